package chatstore

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

func connected(b *Bot) { b.Name, b.State = "TableBot", client.ChatConnected }

func telegramBot(t *testing.T, s *Store) Bot {
	t.Helper()
	b, err := s.Bot(t.Context(), telegram)
	require.NoError(t, err)
	return b
}

func hold(t *testing.T, s *Store, holder string, abandoned uint64, change func(*Bot)) {
	t.Helper()
	_, err := s.Hold(t.Context(), telegram, holder, abandoned, change)
	require.NoError(t, err)
}

func TestALoneServersBotIsOffOnceItsProcessHasDied(t *testing.T) {
	j := newJournal(t)
	died, next := New(j), New(j)
	assert.Equal(t, Bot{State: client.ChatOff}, telegramBot(t, died))
	hold(t, died, "a", 0, func(*Bot) {})
	assert.Equal(t, client.ChatConnecting, telegramBot(t, died).State)
	assert.Empty(t, died.Connected(t.Context()))
	hold(t, died, "a", 0, connected)
	assert.Equal(t, []client.ChatService{telegram}, died.Connected(t.Context()))

	assert.Equal(t, client.ChatOff, telegramBot(t, next).State)
	assert.Equal(t, "TableBot", telegramBot(t, next).Name)
	assert.Empty(t, next.Connected(t.Context()))
	hold(t, next, "b", 0, connected)
	require.NoError(t, next.Release(t.Context(), telegram, "b"))
	assert.Equal(t, client.ChatOff, telegramBot(t, next).State)
}

func TestOneServerOfAClusterHoldsABot(t *testing.T) {
	j, ctx := newJournal(t), t.Context()
	a, b := New(j), New(j)
	a.shared, b.shared = true, true
	hold(t, a, "a", 0, connected)
	assert.Equal(t, []client.ChatService{telegram}, b.Connected(ctx))
	seen, err := b.Hold(ctx, telegram, "b", 0, connected)
	require.ErrorIs(t, err, ErrHeld)
	require.NoError(t, b.Release(ctx, telegram, "b"))

	hold(t, a, "a", 0, func(b *Bot) { b.Beat = b.Beat.Add(-beatTrusted - time.Second) })
	assert.Equal(t, client.ChatOff, telegramBot(t, b).State, "its last beat is old")
	seen, err = b.Hold(ctx, telegram, "b", seen, connected)
	require.ErrorIs(t, err, ErrHeld, "it has written since it was found abandoned")
	hold(t, b, "b", seen, connected)
	_, err = a.Hold(ctx, telegram, "a", 0, connected)
	require.ErrorIs(t, err, ErrHeld)

	require.NoError(t, b.Release(ctx, telegram, "b"))
	hold(t, a, "a", 0, connected)
	assert.Equal(t, "a", telegramBot(t, b).Holder)
}
