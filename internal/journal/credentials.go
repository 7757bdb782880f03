package journal

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/events"
)

const credentialsBucket = "letopis-credentials"

// Credential is what a token stands for. The token itself is never stored.
type Credential struct {
	Hash events.Hash `json:"hash"`
	// Campaign and Member are zero for the owner of the data directory.
	Campaign uuid.UUID `json:"campaign,omitzero"`
	Member   uuid.UUID `json:"member,omitzero"`
	// Link marks the token of a sign-in link, which a browser trades for one of its own.
	Link   bool      `json:"link,omitempty"`
	Label  string    `json:"label,omitempty"`
	Issued time.Time `json:"issued"`
}

// ErrNoCredential means that a token was never issued, or has been revoked.
var ErrNoCredential = errors.New("no such credential")

// Issue makes a token for a credential. It has 130 random bits, so a plain hash protects it.
func (j *Journal) Issue(ctx context.Context, c Credential) (token string, err error) {
	token = rand.Text()
	c.Hash, c.Issued = events.HashOf([]byte(token)), time.Now().UTC()
	return token, j.Keep(ctx, c)
}

// Keep stores a credential as it is. One that has been revoked here stays revoked.
func (j *Journal) Keep(ctx context.Context, c Credential) error {
	return j.keep(ctx, string(c.Hash), c)
}

func (j *Journal) keep(ctx context.Context, key string, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		err = j.checkWritable()
	}
	if err != nil {
		return err
	}
	_, err = j.credentials.offer(ctx, key, data)
	return err
}

// Credential looks up the hash of a token.
func (j *Journal) Credential(ctx context.Context, hash events.Hash) (c Credential, err error) {
	if !j.Shared() { // on a cluster, another server may have revoked it
		j.revoking.RLock()
		defer j.revoking.RUnlock()
		if known, ok := j.known.Load(hash); ok {
			return known.(Credential), nil
		}
	}
	data, _, err := j.findCredential(ctx, string(hash))
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	if err == nil && !j.Shared() {
		j.known.Store(hash, c)
	}
	return c, err
}

// forget waits for the lookups that may have read the credential before it was revoked.
func (j *Journal) forget(hash events.Hash) {
	j.revoking.Lock()
	defer j.revoking.Unlock()
	j.known.Delete(hash)
}

func (j *Journal) findCredential(ctx context.Context, key string) (data []byte, revision uint64, err error) {
	data, revision, err = j.credentials.get(ctx, key)
	if err == nil && len(data) == 0 {
		err = ErrNoCredential
	}
	return data, revision, err
}

// Revoke ends a credential. Of several callers at most one succeeds, so a link is redeemed once.
func (j *Journal) Revoke(ctx context.Context, hash events.Hash) error {
	defer j.forget(hash)
	return j.erase(ctx, string(hash))
}

func (j *Journal) erase(ctx context.Context, key string) error {
	_, err := retryUntilLeader(ctx, j, func(bounded context.Context) (struct{}, error) {
		_, revision, err := j.findCredential(ctx, key)
		if err == nil {
			err = j.credentials.kv.Delete(bounded, key, jetstream.LastRevision(revision))
		}
		return struct{}{}, err
	})
	switch {
	case errors.Is(err, jetstream.ErrKeyExists), errors.Is(err, ErrNoCredential):
		return ErrNoCredential
	case err != nil:
		return writeFailure(ctx, err)
	default:
		return nil
	}
}

// Credentials lists them all, oldest first.
func (j *Journal) Credentials(ctx context.Context) ([]Credential, error) {
	all, err := decodeAll[Credential](ctx, j.credentials)
	return slices.DeleteFunc(all, func(c Credential) bool { return c.Hash == "" }), err // a card has none
}

func decodeAll[T any](ctx context.Context, b bucket) ([]T, error) {
	values, err := b.journal.valuesOf(ctx, b.kv.Bucket(), b.lifetime)
	values = slices.DeleteFunc(values, func(v Value) bool { return len(v.Data) == 0 })
	all := make([]T, len(values))
	for i := 0; i < len(values) && err == nil; i++ {
		err = json.Unmarshal(values[i].Data, &all[i])
	}
	return all, err
}
