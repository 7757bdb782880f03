package journal

import (
	"context"
	"crypto/rand"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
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

// openSecret offers a new secret, so servers that start together all take the same one.
func (j *Journal) openSecret(ctx context.Context) (secret []byte, err error) {
	if j.secrets, err = j.openBucket(ctx, secretsBucket, 0); err != nil {
		return nil, err
	}
	if j.cluster.Log != "" { // a new one could not be this directory's, and would hide the loss from the other servers
		secret, _, err = j.secrets.get(ctx, diceSecret)
		return secret, err
	}
	fresh := make([]byte, secretSize)
	rand.Read(fresh)
	secret, err = j.secrets.offer(ctx, diceSecret, fresh)
	if err == nil && len(secret) != secretSize {
		return nil, fault.Corrupt(badSecret, len(secret), secretSize)
	}
	return secret, err
}
