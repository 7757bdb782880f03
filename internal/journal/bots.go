package journal

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/events"
)

// Bot is what a bot's token stands for. The token itself is never stored.
//
// Bots and consents share the credentials' bucket, as cards do. Neither a key nor a field of theirs is a
// credential's: one without a member is the owner's, and a release that knows no bots must not read them so.
type Bot struct {
	ID       uuid.UUID   `json:"bot"`
	Hash     events.Hash `json:"bot_hash"`
	Campaign uuid.UUID   `json:"campaign"`
	Name     string      `json:"name"`
	// Issuer is the GM who was shown the token, or zero for the owner of the data directory.
	Issuer uuid.UUID `json:"issuer,omitzero"`
	Issued time.Time `json:"issued"`
}

// Consent lets a bot act for a member.
type Consent struct {
	Bot      uuid.UUID `json:"bot"`
	Campaign uuid.UUID `json:"campaign"`
	Member   uuid.UUID `json:"acts_for"`
}

// BotTokenPrefix tells a bot's token from a person's.
const BotTokenPrefix = "bot_"

func botKey(hash events.Hash) string { return "bot-" + string(hash) }

func (c Consent) key() string { return fmt.Sprintf("consent-%s-%s", c.Bot, c.Member) }

// IssueBot gives a bot its id and its token, and stores it.
func (j *Journal) IssueBot(ctx context.Context, b Bot) (_ Bot, token string, err error) {
	token = BotTokenPrefix + rand.Text()
	b.ID, b.Hash, b.Issued = uuid.New(), events.HashOf([]byte(token)), time.Now().UTC()
	return b, token, j.KeepBot(ctx, b)
}

// KeepBot stores a bot as it is. One that has been revoked here stays revoked.
func (j *Journal) KeepBot(ctx context.Context, b Bot) error { return j.keep(ctx, botKey(b.Hash), b) }

// Bot looks up the hash of a bot's token, or returns [ErrNoCredential].
func (j *Journal) Bot(ctx context.Context, hash events.Hash) (b Bot, err error) {
	data, _, err := j.findCredential(ctx, botKey(hash))
	if err == nil {
		err = json.Unmarshal(data, &b)
	}
	return b, err
}

// RevokeBot ends a bot's token, if it still works.
func (j *Journal) RevokeBot(ctx context.Context, b Bot) error {
	return j.eraseIfThere(ctx, botKey(b.Hash))
}

// Bots lists them all, oldest first.
func (j *Journal) Bots(ctx context.Context) ([]Bot, error) {
	all, err := decodeAll[Bot](ctx, j.credentials)
	return slices.DeleteFunc(all, func(b Bot) bool { return b.Hash == "" }), err
}

// Consented reports whether a consent stands.
func (j *Journal) Consented(ctx context.Context, c Consent) (bool, error) {
	data, _, err := j.credentials.get(ctx, c.key())
	return len(data) > 0, err
}

// GiveConsent stores a consent, even one that was withdrawn.
func (j *Journal) GiveConsent(ctx context.Context, c Consent) error {
	data, err := json.Marshal(c)
	if err := cmp.Or(err, j.checkWritable()); err != nil {
		return err
	}
	_, err = retryUntilLeader(ctx, j, func(ctx context.Context) (uint64, error) { return j.credentials.kv.Put(ctx, c.key(), data) })
	if err != nil {
		return writeFailure(ctx, err)
	}
	return nil
}

// KeepConsent stores a consent, unless it has been withdrawn here.
func (j *Journal) KeepConsent(ctx context.Context, c Consent) error { return j.keep(ctx, c.key(), c) }

// WithdrawConsent ends a consent, if it stands.
func (j *Journal) WithdrawConsent(ctx context.Context, c Consent) error {
	return j.eraseIfThere(ctx, c.key())
}

// Consents lists them all, oldest first.
func (j *Journal) Consents(ctx context.Context) ([]Consent, error) {
	all, err := decodeAll[Consent](ctx, j.credentials)
	return slices.DeleteFunc(all, func(c Consent) bool { return c.Member == uuid.Nil }), err
}

// eraseIfThere deletes whatever is there by then, so that a value which has just been stored again does not outlive it.
func (j *Journal) eraseIfThere(ctx context.Context, key string) error {
	_, err := retryUntilLeader(ctx, j, func(ctx context.Context) (struct{}, error) { return struct{}{}, j.credentials.kv.Delete(ctx, key) })
	if err != nil {
		return writeFailure(ctx, err)
	}
	return nil
}
