package journal

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"
)

// Value is one key of one bucket, as it is stored.
type Value struct {
	Bucket   string
	Lifetime time.Duration
	Key      string
	// Data is empty for a key that has been deleted, which keeps a backup from bringing it back.
	Data []byte
}

// IsAccess reports a token, a card's address, a bot or a consent.
func (v Value) IsAccess() bool { return v.Bucket == credentialsBucket }

// Credential returns the person's token that a value is, if it is one.
func (v Value) Credential() (c Credential, ok bool) {
	ok = v.IsAccess() && json.Unmarshal(v.Data, &c) == nil && c.Hash != ""
	return c, ok
}

// Values returns every key of every bucket, the dice secret among them.
func (j *Journal) Values(ctx context.Context) (all []Value, err error) {
	buckets := j.js.KeyValueStores(ctx)
	for status := range buckets.Status() {
		if err == nil { // the list is read to its end, or its sender would wait for ever
			var values []Value
			values, err = j.valuesOf(ctx, status.Bucket(), status.TTL())
			all = append(all, values...)
		}
	}
	if err == nil && buckets.Error() != nil {
		err = failure(ctx, buckets.Error())
	}
	return all, err
}

// valuesOf returns a bucket's, oldest first.
func (j *Journal) valuesOf(ctx context.Context, bucket string, lifetime time.Duration) (all []Value, err error) {
	prefix := "$KV." + bucket + "."
	for next := uint64(1); ; {
		kept, err := j.askLeader(ctx, streamOfBucket(bucket), server.JSApiMsgGetRequest{Seq: next, NextFor: prefix + ">"})
		if kept == nil {
			return all, err
		}
		all, next = append(all, Value{bucket, lifetime, strings.TrimPrefix(kept.Subject, prefix), kept.Data}), kept.Sequence+1
	}
}

// SetValues writes them over any that are there. A new dice secret counts from the next [Open].
func (j *Journal) SetValues(ctx context.Context, values []Value) (err error) {
	buckets := map[string]bucket{}
	for _, v := range values {
		b, opened := buckets[v.Bucket]
		if !opened {
			if b, err = j.openBucket(ctx, v.Bucket, v.Lifetime); err != nil {
				return err
			}
			buckets[v.Bucket] = b
		}
		if len(v.Data) == 0 {
			err = b.kv.Delete(ctx, v.Key)
		} else {
			_, err = b.kv.Put(ctx, v.Key, v.Data)
		}
		if err != nil {
			return writeFailure(ctx, err)
		}
	}
	return nil
}

// SecretIsNewer reports that the dice secret is newer than all that the log has of a campaign, and so may replace one that was lost.
func (j *Journal) SecretIsNewer(ctx context.Context, campaign uuid.UUID) (bool, error) {
	secret, err := j.askLeader(ctx, j.secrets.stream(), server.JSApiMsgGetRequest{LastFor: j.secrets.subject(diceSecret)})
	if secret == nil {
		return false, err
	}
	last, err := j.askLeader(ctx, streamName, server.JSApiMsgGetRequest{LastFor: subjectOf(campaign)})
	return last == nil || secret.Time.After(last.Time), err
}
