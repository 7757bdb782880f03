package journal

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/base/fault"
)

// bucket is a key-value store whose every read comes from the leader.
type bucket struct {
	journal  *Journal
	kv       syncedValues
	lifetime time.Duration
}

// openBucket makes the bucket if need be. With a lifetime, its values expire.
func (j *Journal) openBucket(ctx context.Context, name string, lifetime time.Duration) (bucket, error) {
	kv, err := retryUntilLeader(ctx, j, func(ctx context.Context) (jetstream.KeyValue, error) {
		kv, err := j.js.KeyValue(ctx, name)
		if errors.Is(err, jetstream.ErrBucketNotFound) {
			return justMade(j.js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: name, TTL: lifetime, Replicas: j.cluster.Replicas}))
		}
		return kv, err
	})
	if err != nil {
		return bucket{}, err
	}
	b := bucket{j, syncedValues{kv, j}, lifetime}
	if err := j.syncStream(b.stream()); err != nil {
		return bucket{}, err
	}
	return b, b.replicate(ctx)
}

// replicate gives a bucket that was made for fewer nodes the replicas that are asked for now,
// or refuses it if this NATS user may not.
func (b bucket) replicate(ctx context.Context) error {
	j := b.journal
	stream, err := retryUntilLeader(ctx, j, func(ctx context.Context) (jetstream.Stream, error) { return justMade(j.js.Stream(ctx, b.stream())) })
	if err != nil {
		return err
	}
	config := stream.CachedInfo().Config
	refusal := j.checkConfig(config, b.changedSettings)
	if !fault.Is(refusal, fault.CodeRefused) {
		return refusal
	}
	config.Replicas = j.cluster.Replicas
	if _, err := retryUntilLeader(ctx, j, func(ctx context.Context) (jetstream.Stream, error) { return j.js.UpdateStream(ctx, config) }); err != nil {
		return refusal
	}
	slog.Info("a bucket has more replicas", "stream", config.Name, "replicas", config.Replicas)
	return nil
}

// changedSettings names the settings that could erase values.
func (b bucket) changedSettings(c jetstream.StreamConfig) []string {
	return unkept(map[string]bool{
		"storage":   c.Storage == jetstream.FileStorage,
		"retention": c.Retention == jetstream.LimitsPolicy,
		"discard":   c.Discard == jetstream.DiscardNew || (c.MaxMsgs <= 0 && c.MaxBytes <= 0),
		"max_age":   c.MaxAge == b.lifetime,
	})
}

func (b bucket) stream() string { return streamOfBucket(b.kv.Bucket()) }

func streamOfBucket(name string) string { return "KV_" + name }

func (b bucket) subject(key string) string { return "$KV." + b.kv.Bucket() + "." + key }

// get returns no value for a key that was never set or has been deleted.
func (b bucket) get(ctx context.Context, key string) (value []byte, revision uint64, err error) {
	kept, err := b.journal.askLeader(ctx, b.stream(), server.JSApiMsgGetRequest{LastFor: b.subject(key)})
	if kept == nil {
		return nil, 0, err
	}
	return kept.Data, kept.Sequence, nil
}

// offer sets a key unless it is set, and returns the value that stands.
func (b bucket) offer(ctx context.Context, key string, value []byte) ([]byte, error) {
	kept, revision, err := b.get(ctx, key)
	if err != nil || revision != 0 {
		return kept, err
	}
	_, err = retryUntilLeader(ctx, b.journal, func(ctx context.Context) (uint64, error) { return b.kv.Update(ctx, key, value, 0) })
	if err != nil && !errors.Is(err, jetstream.ErrKeyExists) {
		return nil, writeFailure(ctx, err)
	}
	kept, _, err = b.get(ctx, key)
	return kept, err
}
