package journal

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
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

// OwnSecrets are the dice secrets of the campaigns that have been removed from this log. If one is imported
// again, the keys that its export discloses are then not this server's, so a part of it cannot pass for the whole.
type OwnSecrets map[string][]byte

func ownSecretKey(campaign uuid.UUID) string {
	return diceSecret + "-" + string(events.HashOf(campaign[:]))
}

// Of returns a campaign's, or nil.
func (s OwnSecrets) Of(campaign uuid.UUID) []byte {
	if len(s) == 0 {
		return nil
	}
	return s[ownSecretKey(campaign)]
}

// NewOwnSecret makes one for a campaign that is being removed.
func NewOwnSecret(campaign uuid.UUID) Value {
	return Value{Bucket: secretsBucket, Key: ownSecretKey(campaign), Data: newSecret()}
}

// OwnSecrets returns those that there were when the journal was opened. Nothing is removed from a cluster.
func (j *Journal) OwnSecrets() OwnSecrets { return j.ownSecrets }

func (j *Journal) readOwnSecrets(ctx context.Context) error {
	values, err := j.valuesOf(ctx, secretsBucket, 0)
	j.ownSecrets = OwnSecrets{}
	for _, v := range values {
		if v.Key != diceSecret {
			j.ownSecrets[v.Key] = v.Data
		}
	}
	return err
}

func newSecret() []byte {
	secret := make([]byte, secretSize)
	rand.Read(secret)
	return secret
}

// openSecret offers a new secret, so servers that start together all take the same one.
func (j *Journal) openSecret(ctx context.Context) (secret []byte, err error) {
	if j.secrets, err = j.openBucket(ctx, secretsBucket, 0); err != nil {
		return nil, err
	}
	if j.cluster.Log != "" { // a new one could not be this directory's, and would hide the loss from the other servers
		secret, _, err = j.secrets.get(ctx, diceSecret)
		return secret, err
	}
	secret, err = j.secrets.offer(ctx, diceSecret, newSecret())
	if err == nil && len(secret) != secretSize {
		return nil, fault.Corrupt(badSecret, len(secret), secretSize)
	}
	return secret, err
}
