package chatstore

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/journal"
	"letopis/rules"
)

// Lifetime is how long a button works, and how long a message is known to have come before.
const Lifetime = 30 * 24 * time.Hour

const (
	lastingShelf, passingShelf = "letopis-chats", "letopis-chat-queue"
	accountKind, groupKind     = "account", "group"
)

// Store is what the chats keep. Links and bindings last, and all that passes is on a shelf that forgets.
type Store struct {
	Accounts journal.Records[Account]
	Groups   journal.Records[Group]
	// Passing is for the chat core's own records.
	Passing *journal.Shelf

	codes  journal.Records[codes]
	bots   journal.Records[Bot]
	shared bool
	// running has the services whose bots this process holds.
	running sync.Map
}

// New keeps them in a journal's key-value store.
func New(j *journal.Journal) *Store {
	lasting, passing := j.Shelf(lastingShelf, 0), j.Shelf(passingShelf, Lifetime)
	return &Store{
		Accounts: journal.RecordsOn[Account](lasting, accountKind), Groups: journal.RecordsOn[Group](lasting, groupKind),
		bots: journal.RecordsOn[Bot](lasting, "bot"), codes: journal.RecordsOn[codes](passing, "code"),
		Passing: passing, shared: j.Shared(),
	}
}

// Services lists them all.
func Services() []client.ChatService {
	return []client.ChatService{client.TelegramChat, client.DiscordChat}
}

// TokenVariable names the environment variable that holds a service's token.
func TokenVariable(service client.ChatService) string {
	return "LETOPIS_" + strings.ToUpper(string(service)) + "_TOKEN"
}

// Backup is all that a backup holds of the chats.
type Backup struct {
	Accounts []Account `json:"accounts,omitempty"`
	Groups   []Group   `json:"groups,omitempty"`
}

// Backup reads the links and the bindings.
func (s *Store) Backup(ctx context.Context) (b Backup, err error) {
	if b.Accounts, err = s.Accounts.All(ctx); err == nil {
		b.Groups, err = s.Groups.All(ctx)
	}
	return b, err
}

// Restore stores them as they are. One that has been changed or undone here stays so.
func (s *Store) Restore(ctx context.Context, b Backup) error {
	for _, a := range b.Accounts {
		if err := s.Accounts.Offer(ctx, a.Key(), a); err != nil {
			return err
		}
	}
	for _, g := range b.Groups {
		if err := s.Groups.Offer(ctx, g.Key(), g); err != nil {
			return err
		}
	}
	return nil
}

// Overlay puts later links and bindings over a restored backup's. Its campaigns reach only so far, and there are no others.
func (s *Store) Overlay(ctx context.Context, later Backup, reached map[uuid.UUID]rules.Seq) error {
	for _, a := range later.Accounts {
		for _, seat := range slices.Clone(a.Seats) {
			if last := reached[seat.Campaign]; last == 0 {
				a.Leave(seat.Campaign)
			} else {
				a.SeatIn(seat.Campaign).Seen = min(seat.Seen, last)
			}
		}
		kept := &a
		if len(a.Seats) == 0 {
			kept = nil
		}
		if err := s.Accounts.Put(ctx, a.Key(), kept); err != nil {
			return err
		}
	}
	for _, g := range later.Groups {
		last, kept := reached[g.By.Campaign], &g
		if g.Told, g.Answered = min(g.Told, last), nil; last == 0 {
			kept = nil
		}
		if err := s.Groups.Put(ctx, g.Key(), kept); err != nil {
			return err
		}
	}
	return nil
}

// update changes a record if there is one. It is deleted unless the function keeps it.
func update[T any](ctx context.Context, records journal.Records[T], id string, change func(*T) (keep bool)) error {
	return records.Change(ctx, id, func(kept journal.Kept[T]) (*T, error) {
		if kept.Value == nil || !change(kept.Value) {
			return nil, nil
		}
		return kept.Value, nil
	})
}
