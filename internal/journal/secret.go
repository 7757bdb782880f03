package journal

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/fault"
	"letopis/internal/text"
)

const (
	secretsBucket = "letopis-secrets"
	diceSecret    = "dice"
	secretSize    = 32
)

var badSecret = text.Say(
	"the dice secret is damaged: it has {1} {1|byte|bytes}, not {2}",
	"секрет кубиков повреждён: в нём {1} {1|байт|байта|байт} вместо {2}")

// Secret returns the secret from which dice keys derive. It never enters the stream.
func (j *Journal) Secret() []byte { return slices.Clone(j.secret) }

func (j *Journal) openBucket(ctx context.Context, name string) (jetstream.KeyValue, error) {
	bucket, err := j.js.KeyValue(ctx, name)
	if errors.Is(err, jetstream.ErrBucketNotFound) {
		return j.js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: name})
	}
	return bucket, err
}

func (j *Journal) openSecret(ctx context.Context) ([]byte, error) {
	bucket, err := j.openBucket(ctx, secretsBucket)
	if err != nil {
		return nil, err
	}
	kept, err := bucket.Get(ctx, diceSecret)
	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		secret := make([]byte, secretSize)
		rand.Read(secret)
		_, err = bucket.Create(ctx, diceSecret, secret)
		return secret, err
	case err != nil:
		return nil, err
	case len(kept.Value()) != secretSize:
		return nil, fault.Corrupt(badSecret, len(kept.Value()), secretSize)
	default:
		return kept.Value(), nil
	}
}
