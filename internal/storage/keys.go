package storage

import (
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/journal"
	"letopis/projections"
)

// Keys makes the dice keys. A seeded test replaces its fields.
type Keys struct {
	Secret  []byte
	Own     journal.OwnSecrets
	NewSalt func() string
}

// Header starts the entry after a campaign's head, and commits to the key of the one after that.
func (k Keys) Header(c *projections.Campaign, command uuid.UUID) events.Header {
	salt := k.NewSalt()
	return events.Header{
		Campaign: c.ID, Seq: c.Head.Seq + 1, Time: time.Now().UTC().Truncate(time.Millisecond), Command: command, Prev: c.Head.Hash,
		Next: events.Commitment{Salt: salt, Key: events.Hash(k.key(c.ID, salt).Hash())},
	}
}

// Next returns the key of the entry after a campaign's head.
func (k Keys) Next(c *projections.Campaign) dice.Key { return k.key(c.ID, c.Next.Salt) }

func (k Keys) key(campaign uuid.UUID, salt string) dice.Key {
	secret := k.Own.Of(campaign)
	if secret == nil {
		secret = k.Secret
	}
	return dice.NewKey(secret, campaign.String(), salt)
}

// canRoll reports whether this server holds the key that a campaign's head commits to.
func (k Keys) canRoll(c *projections.Campaign) bool {
	return events.Hash(k.Next(c).Hash()) == c.Next.Key
}
