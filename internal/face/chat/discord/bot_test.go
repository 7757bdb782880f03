package discord

import (
	"context"
	"crypto/rand"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
	"letopis/internal/testkit/discordtest"
)

// bot is the adapter between a stand-in for Discord and a core that only takes notes.
type bot struct {
	*Service
	t       *testing.T
	discord *discordtest.Server
	anna    *discordtest.User
	table   *discordtest.Channel

	connected chan chat.Bot
	received  chan chat.Incoming
	// These are set before listening. keep runs before a message counts as received.
	keep    func(context.Context, chat.Incoming) error
	choices func(context.Context, chat.Incoming) []string
}

func newBot(t *testing.T) *bot {
	t.Parallel()
	d := discordtest.New(t)
	b := &bot{Service: New(d.URL, d.Token+"\n"), t: t, discord: d, anna: d.User("Anna", "ru"), table: d.Channel("table"),
		connected: make(chan chat.Bot, 100), received: make(chan chat.Incoming, 100),
		keep: func(context.Context, chat.Incoming) error { return nil }}
	b.identifyGap.SetLimit(rate.Inf)
	return b
}

func (b *bot) Connected(who chat.Bot) { b.connected <- who }

func (b *bot) Receive(ctx context.Context, m chat.Incoming) error {
	err := b.keep(ctx, m)
	if err == nil {
		b.received <- m
	}
	return err
}

func (b *bot) Complete(ctx context.Context, m chat.Incoming) []string { return b.choices(ctx, m) }

func (b *bot) Moved(context.Context, chatstore.ChatID, chatstore.ChatID) error {
	b.t.Error("no channel moves in Discord")
	return nil
}

// listen returns once the bot is connected. The channel gets what Listen ends with.
func (b *bot) listen() <-chan error {
	ended := make(chan error, 1)
	go func() {
		ended <- b.Listen(b.t.Context(), b)
		close(ended)
	}()
	b.t.Cleanup(func() {
		for range ended { // a test that cares how it ends has read that
		}
	})
	next(b.t, b.connected)
	return ended
}

func next[T any](t *testing.T, c <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-c:
	case <-time.After(30 * time.Second):
		t.Fatalf("no %T came", value)
	}
	return value
}

func (b *bot) next() chat.Incoming {
	b.t.Helper()
	return next(b.t, b.received)
}

// ask has Anna run a command at the table.
func (b *bot) ask() chat.Incoming {
	b.anna.Run(b.table, "/do rest")
	return b.next()
}

func (b *bot) try(m chat.Outgoing) error {
	if m.ID == "" {
		m.ID = rand.Text()[:25]
	}
	return b.Send(b.t.Context(), m)
}

func (b *bot) send(m chat.Outgoing) {
	b.t.Helper()
	require.NoError(b.t, b.try(m))
}

func group(c *discordtest.Channel) chatstore.Place {
	return chatstore.Place{Chat: chatstore.ChatID(c.ID)}
}

func private(u *discordtest.User) chatstore.Place {
	return chatstore.PrivateWith(chatstore.AccountID(u.ID))
}

func texts(messages []discordtest.Message) (all []string) {
	for _, m := range messages {
		all = append(all, m.Text)
	}
	return all
}

func failure(t *testing.T, err error, kind chat.FailureKind) chat.Failure {
	t.Helper()
	var f *chat.Failure
	require.ErrorAs(t, err, &f)
	require.Equal(t, kind, f.Kind)
	return *f
}
