package journal

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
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

// Keep stores a credential as it is.
func (j *Journal) Keep(ctx context.Context, c Credential) error {
	data, err := json.Marshal(c)
	if err == nil {
		_, err = j.credentials.Put(ctx, string(c.Hash), data)
	}
	if err != nil {
		return failure(ctx, err)
	}
	return nil
}

// Credential looks up the hash of a token.
func (j *Journal) Credential(ctx context.Context, hash events.Hash) (c Credential, err error) {
	kept, err := j.findCredential(ctx, hash)
	if err != nil {
		return c, err
	}
	err = json.Unmarshal(kept.Value(), &c)
	return c, err
}

func (j *Journal) findCredential(ctx context.Context, hash events.Hash) (jetstream.KeyValueEntry, error) {
	kept, err := j.credentials.Get(ctx, string(hash))
	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		return nil, ErrNoCredential
	case err != nil:
		return nil, failure(ctx, err)
	default:
		return kept, nil
	}
}

// Revoke ends a credential. Of several callers just one succeeds, so a link is redeemed once.
func (j *Journal) Revoke(ctx context.Context, hash events.Hash) error {
	kept, err := j.findCredential(ctx, hash)
	if err != nil {
		return err
	}
	switch err := j.credentials.Delete(ctx, string(hash), jetstream.LastRevision(kept.Revision())); {
	case errors.Is(err, jetstream.ErrKeyExists):
		return ErrNoCredential
	case err != nil:
		return failure(ctx, err)
	default:
		return nil
	}
}

// Credentials lists them all, oldest first.
func (j *Journal) Credentials(ctx context.Context) (all []Credential, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	watcher, err := j.credentials.WatchAll(ctx, jetstream.IgnoreDeletes())
	if err != nil {
		return nil, failure(ctx, err)
	}
	defer func() { _ = watcher.Stop() }() // the server drops an idle watcher anyway
	for kept := range watcher.Updates() {
		if kept == nil { // what was stored has all come
			return all, nil
		}
		var c Credential
		if err := json.Unmarshal(kept.Value(), &c); err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	return nil, failure(ctx, context.DeadlineExceeded)
}
