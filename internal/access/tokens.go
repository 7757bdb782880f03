package access

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"

	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

// Tokens are the sign-in links and devices of a data directory.
type Tokens struct {
	// Chats has the accounts and groups that are linked in Telegram and Discord.
	Chats   *chatstore.Store
	storage *storage.Storage
	// cardLookups keeps anonymous readers from crowding the journal, which writes need too.
	cardLookups *semaphore.Weighted
}

const maxCardLookups = 4

// NewTokens keeps them in the storage's journal.
func NewTokens(s *storage.Storage) *Tokens {
	return &Tokens{Chats: chatstore.New(s.Journal), storage: s, cardLookups: semaphore.NewWeighted(maxCardLookups)}
}

// ErrNoToken does not say whether a token was ever valid.
var ErrNoToken = fault.Forbidden(text.Say("the token is missing or not valid", "токен не указан или недействителен"))

// Authenticate is the one place where a person's stored token becomes a viewer.
func (t *Tokens) Authenticate(ctx context.Context, token string, lang text.Lang) (Viewer, error) {
	c, err := t.credential(ctx, events.HashOf([]byte(token)))
	if err != nil {
		return Visitor(lang), err
	}
	return Viewer{Lang: lang, owner: c.Member == uuid.Nil, campaign: c.Campaign, member: c.Member, device: c.Hash}, nil
}

// Recheck fails once the token that made a viewer is no longer good.
func (t *Tokens) Recheck(ctx context.Context, v Viewer) (err error) {
	if v.bot.ID != uuid.Nil {
		return t.recheckBot(ctx, v)
	}
	if v.device != "" {
		_, err = t.credential(ctx, v.device)
	}
	return err
}

// credential treats a dismissed member's tokens as revoked.
func (t *Tokens) credential(ctx context.Context, hash events.Hash) (journal.Credential, error) {
	c, err := t.storage.Journal.Credential(ctx, hash)
	if errors.Is(err, journal.ErrNoCredential) {
		return c, ErrNoToken
	}
	if err != nil || c.Member == uuid.Nil {
		return c, err
	}
	campaign, err := t.storage.Find(ctx, c.Campaign.String())
	if err == nil && (campaign == nil || campaign.Roster.Member(c.Member).Role == "") {
		err = ErrNoToken
	}
	return c, err
}
