package journal

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/rules"
)

// Card is the address of a sheet's status card. Unlike a token it is stored as it is, to be shown again.
//
// Cards share the credentials' bucket, which every cluster's permissions cover. Their keys are
// no token's hash, so an address never signs anybody in.
type Card struct {
	Campaign uuid.UUID `json:"campaign"`
	Sheet    rules.ID  `json:"sheet"`
	// Holder is the member whose card it is, or zero for the owner of the data directory.
	Holder uuid.UUID `json:"holder,omitzero"`
	Secret string    `json:"secret"`
}

const (
	cardKeyPrefix = "card-"
	slotLength    = 16
)

var cardToken = regexp.MustCompile(`^[A-Z2-7]{42,64}$`)

// slot gives a sheet one place for a card, and tells a reader nothing of its campaign.
func (c Card) slot() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "card %s %s", c.Campaign, c.Sheet))
	return base32.StdEncoding.EncodeToString(sum[:])[:slotLength]
}

func (c Card) key() string { return cardKeyPrefix + c.slot() }

// Token is the part of the card's address that cannot be guessed.
func (c Card) Token() string { return c.slot() + c.Secret }

// CardAt returns the card with a token, or [ErrNoCredential].
func (j *Journal) CardAt(ctx context.Context, token string) (Card, error) {
	if !cardToken.MatchString(token) {
		return Card{}, ErrNoCredential
	}
	c, _, err := j.findCard(ctx, cardKeyPrefix+token[:slotLength])
	if err == nil && subtle.ConstantTimeCompare([]byte(c.Secret), []byte(token[slotLength:])) != 1 {
		return Card{}, ErrNoCredential
	}
	return c, err
}

// CardOf returns a sheet's card, or [ErrNoCredential].
func (j *Journal) CardOf(ctx context.Context, campaign uuid.UUID, sheet rules.ID) (Card, error) {
	c, _, err := j.findCard(ctx, Card{Campaign: campaign, Sheet: sheet}.key())
	return c, err
}

func (j *Journal) findCard(ctx context.Context, key string) (c Card, revision uint64, err error) {
	data, revision, err := j.findCredential(ctx, key)
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	return c, revision, err
}

// IssueCard gives a sheet a card with a new secret, unless it has one that is good. Callers at once all get the same.
func (j *Journal) IssueCard(ctx context.Context, c Card, good func(Card) bool) (Card, error) {
	c.Secret = rand.Text()
	data, err := json.Marshal(c)
	for err == nil {
		kept, revision, missing := j.findCard(ctx, c.key())
		if !errors.Is(missing, ErrNoCredential) && (missing != nil || good(kept)) {
			return kept, missing
		}
		if err = j.checkWritable(); err != nil {
			return Card{}, err
		}
		_, err = retryUntilLeader(ctx, j, func(ctx context.Context) (uint64, error) {
			return j.credentials.kv.Update(ctx, c.key(), data, revision)
		})
		if err == nil {
			return c, nil
		} else if errors.Is(err, jetstream.ErrKeyExists) {
			err = nil
		}
	}
	return Card{}, writeFailure(ctx, err)
}

// KeepCard stores a card as it is. One that has been revoked or replaced here stays so.
func (j *Journal) KeepCard(ctx context.Context, c Card) error { return j.keep(ctx, c.key(), c) }

// RevokeCard ends a sheet's card, or returns [ErrNoCredential].
func (j *Journal) RevokeCard(ctx context.Context, campaign uuid.UUID, sheet rules.ID) error {
	return j.erase(ctx, Card{Campaign: campaign, Sheet: sheet}.key())
}

// Cards lists them all, oldest first.
func (j *Journal) Cards(ctx context.Context) ([]Card, error) {
	all, err := decodeAll[Card](ctx, j.credentials)
	return slices.DeleteFunc(all, func(c Card) bool { return c.Secret == "" }), err
}
