package chatstore

import (
	"context"
	"errors"
	"slices"
	"time"

	"letopis/api/client"
	"letopis/internal/journal"
)

// Identity is the account that a bot's token belongs to.
type Identity struct {
	Name string `json:"name,omitempty"`
	// Open is the address of a private chat with it. If TakesCode is set, a code is added at its end.
	Open      string `json:"open,omitempty"`
	TakesCode bool   `json:"takes_code,omitempty"`
	// Invite is the address that adds it to a group.
	Invite string `json:"invite,omitempty"`
}

// Bot is how a service's bot stands, as the server that holds it last said.
type Bot struct {
	// Identity outlasts the connection, so that a link can be made while the server is down.
	Identity
	State client.ChatState `json:"state"`
	// Holder names the process that runs it, or is empty. On a cluster that rewrites Beat to show that it lives.
	Holder string    `json:"holder,omitempty"`
	Beat   time.Time `json:"beat,omitzero"`
}

// beatTrusted leaves room for servers whose clocks differ.
const beatTrusted = 30 * time.Second

// Shared reports that other servers may want the same bot.
func (s *Store) Shared() bool { return s.shared }

// Bot returns how a bot stands. One whose server has died is off.
func (s *Store) Bot(ctx context.Context, service client.ChatService) (b Bot, err error) {
	kept, err := s.bots.Get(ctx, string(service))
	if kept.Value != nil {
		b = *kept.Value
	}
	if _, here := s.running.Load(service); b.Holder == "" || (!here && (!s.shared || time.Since(b.Beat) > beatTrusted)) {
		b.State = client.ChatOff
	}
	return b, err
}

// Connected lists the services whose bots answer, as far as can be read. A lone server with no bot reads nothing for that.
func (s *Store) Connected(ctx context.Context) []client.ChatService {
	return slices.DeleteFunc(Services(), func(service client.ChatService) bool {
		if _, here := s.running.Load(service); !here && !s.shared {
			return true
		}
		b, err := s.Bot(ctx, service)
		return err != nil || b.State != client.ChatConnected
	})
}

// ErrHeld means that another server holds the bot.
var ErrHeld = errors.New("another server holds the bot")

// Hold takes a bot for a process, or says again that it has it, and changes what is known of it. Another's is taken
// only if its record still has the revision that the caller has found abandoned. ErrHeld comes with the present one.
func (s *Store) Hold(ctx context.Context, service client.ChatService, holder string, abandoned uint64, change func(*Bot)) (revision uint64, err error) {
	err = s.bots.Change(ctx, string(service), func(kept journal.Kept[Bot]) (*Bot, error) {
		b := kept.Value
		if revision = kept.Revision; b == nil {
			b = &Bot{State: client.ChatConnecting}
		}
		if s.shared && b.Holder != "" && b.Holder != holder && revision != abandoned {
			return nil, ErrHeld
		}
		if b.Holder = holder; s.shared {
			b.Beat = time.Now().UTC()
		}
		change(b)
		return b, nil
	})
	if err == nil {
		s.running.Store(service, true)
	}
	return revision, err
}

// Release lets another server take a bot at once.
func (s *Store) Release(ctx context.Context, service client.ChatService, holder string) error {
	s.running.Delete(service)
	return update(ctx, s.bots, string(service), func(b *Bot) bool {
		if b.Holder == holder {
			b.Holder = ""
		}
		return true
	})
}
