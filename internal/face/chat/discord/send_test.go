package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/face/chat"
	"letopis/internal/testkit/discordtest"
)

func TestPingsNobodyAndUnfoldsNothing(t *testing.T) {
	b := newBot(t)
	b.listen()
	m := chat.Outgoing{Place: group(b.table), Text: "@everyone <@1> <@&2> https://example.test"}
	for i := range chat.MaxButtons {
		m.Buttons = append(m.Buttons, chat.Button{Label: "Go", Data: fmt.Sprint(i)})
	}
	b.send(m)
	m.Handle, m.Aside = b.ask().Handle, true
	b.send(m)
	for _, got := range []discordtest.Message{b.table.Next(), b.anna.Next()} {
		assert.Len(t, got.Mentions, 3)
		assert.Empty(t, got.Pings)
		assert.False(t, got.Embeds)
		assert.Len(t, got.Buttons, chat.MaxButtons)
	}
}

func TestAnswersAtTheTable(t *testing.T) {
	type step = chat.Outgoing
	public, both, aside, secret := step{Text: "public"}, step{Text: "public", AlsoPrivate: true}, step{Text: "aside", Aside: true}, step{Text: "secret"}
	for name, steps := range map[string][]step{
		"public": {public}, "in two parts": {public, public}, "private": {secret, secret}, "aside": {aside},
		"public first": {both, secret}, "private first": {secret, both}, "aside first": {aside, public}, "private unforeseen": {public, secret},
	} {
		for _, restart := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", restarts ", restart), func(t *testing.T) {
				b := newBot(t)
				b.listen()
				asked := b.ask()
				var all, own []string
				for _, m := range steps {
					if m.Handle, m.Place = asked.Handle, asked.Place; m.Text == "secret" {
						m.Place = private(b.anna)
					}
					sender := b.Service
					if restart {
						b.discord.AwaitAcknowledged()
						sender = New(b.discord.URL, b.discord.Token)
					}
					require.NoError(t, sender.Send(t.Context(), m))
					if m.Text == "public" {
						all = append(all, m.Text)
					} else {
						own = append(own, m.Text)
					}
				}
				assert.Equal(t, all, texts(b.table.Messages()))
				assert.Equal(t, own, texts(b.anna.Messages()))
				assert.Empty(t, b.anna.DM.Messages())
				assert.Zero(t, b.discord.Thinking())
			})
		}
	}
}

func TestAnAnswerWaitsForTheAcknowledgement(t *testing.T) {
	b := newBot(t)
	b.keep = func(ctx context.Context, m chat.Incoming) error {
		return b.Send(ctx, chat.Outgoing{Place: private(b.anna), Handle: m.Handle, Text: "secret"})
	}
	b.listen()
	b.ask()
	assert.True(t, b.anna.Next().Ephemeral)
}

func TestAnswersInPrivate(t *testing.T) {
	b := newBot(t)
	b.listen()
	b.anna.Run(b.anna.DM, "/do rest")
	handle := b.next().Handle
	b.send(chat.Outgoing{Place: group(b.table), Handle: handle, Text: "news"})
	b.send(chat.Outgoing{Place: private(b.anna), Handle: handle, Text: "done"})
	assert.Equal(t, []string{"news"}, texts(b.table.Messages()))
	assert.Equal(t, []string{"done"}, texts(b.anna.DM.Messages()))
	assert.Zero(t, b.discord.Thinking())
}

func TestAnotherPersonsMessageNeverGoesToTheAsker(t *testing.T) {
	b := newBot(t)
	b.listen()
	gm := b.discord.User("GM", "en-GB")
	b.send(chat.Outgoing{Place: private(gm), Handle: b.ask().Handle, Text: "secret"})
	assert.Equal(t, "secret", gm.Next().Text)
	assert.Empty(t, b.anna.Messages())
}

func TestALateAnswerIsADirectMessage(t *testing.T) {
	b := newBot(t)
	b.listen()
	asked := b.ask()
	b.discord.AwaitAcknowledged()
	b.discord.Age(16 * time.Minute)
	secret := chat.Outgoing{Place: private(b.anna), Handle: asked.Handle, Text: "secret"}
	aside := chat.Outgoing{Place: asked.Place, Handle: asked.Handle, Text: "aside", Aside: true}
	b.send(secret)
	calls := b.discord.Counts().Calls
	b.send(aside)
	assert.Equal(t, calls+1, b.discord.Counts().Calls, "neither the token is tried nor the chat opened again")
	assert.Equal(t, []string{"secret", "aside"}, texts(b.anna.DM.Messages()))

	b.anna.RefuseDMs()
	failure(t, b.try(secret), chat.Shut)
	b.send(aside)
	assert.Equal(t, []string{"aside"}, texts(b.table.Messages()))
}

func TestTellsTheAskerWhenItMayNotPost(t *testing.T) {
	b := newBot(t)
	b.discord.Limit(100, time.Second)
	b.listen()
	for _, why := range []discordtest.Barrier{discordtest.Deleted, discordtest.Hidden, discordtest.ReadOnly, discordtest.Archived, discordtest.Locked} {
		b.table.Bar(why)
		f := failure(t, b.try(chat.Outgoing{Place: group(b.table), Handle: b.ask().Handle, Text: "rolled 7"}), chat.Shut)
		assert.Contains(t, f.Detail, fmt.Sprint(why))
		assert.Contains(t, b.anna.Next().Text, "Боту нельзя сюда писать")
		assert.Equal(t, "rolled 7", b.anna.Next().Text)
	}
	b.table.Bar(discordtest.AutoModerated)
	failure(t, b.try(chat.Outgoing{Place: group(b.table), Handle: b.ask().Handle, Text: "rude"}), chat.Rejected)
	assert.Contains(t, b.anna.Next().Text, "не пропустил")
	b.anna.DM.Bar(discordtest.NoMutualGuild)
	failure(t, b.try(chat.Outgoing{Place: private(b.anna), Text: "a"}), chat.Shut)
}

func TestARetryPostsOnce(t *testing.T) {
	b := newBot(t)
	m := chat.Outgoing{ID: "a1", Place: group(b.table), Text: "once"}
	b.discord.LoseReply()
	err := b.try(m)
	require.Error(t, err)
	assert.Empty(t, kindOf(err))
	b.send(m)
	assert.Len(t, b.table.Messages(), 1)
}

// The stand-in fails these two tests for any call that comes too soon.
func TestKeepsToTheLimits(t *testing.T) {
	b := newBot(t)
	b.discord.Limit(2, 100*time.Millisecond)
	var all sync.WaitGroup
	for i := range 55 {
		to := b.table
		if i >= 7 {
			to = b.discord.Channel("another")
		}
		all.Go(func() { assert.NoError(t, b.try(chat.Outgoing{Place: group(to), Text: "a"})) })
	}
	all.Wait()
	assert.Len(t, b.table.Messages(), 7)
}

func TestHonours429(t *testing.T) {
	b := newBot(t)
	m, other := chat.Outgoing{Place: group(b.table), Text: "a"}, chat.Outgoing{Place: private(b.anna), Text: "a"}
	b.discord.TooFast(1, 150*time.Millisecond, false)
	assert.Equal(t, 150*time.Millisecond, failure(t, b.try(m), chat.TooFast).Wait)
	b.send(m)

	b.discord.TooFast(1, time.Hour, false)
	failure(t, b.try(m), chat.TooFast)
	assert.Greater(t, failure(t, b.try(m), chat.TooFast).Wait, 59*time.Minute)
	b.send(other)

	b.discord.TooFast(1, time.Hour, true)
	failure(t, b.try(other), chat.TooFast)
	calls := b.discord.Counts().Calls
	failure(t, b.try(chat.Outgoing{Place: group(b.discord.Channel("third")), Text: "a"}), chat.TooFast)
	assert.Equal(t, calls, b.discord.Counts().Calls)
}

func TestASlowChannelHoldsUpNoOther(t *testing.T) {
	b := newBot(t)
	b.table.Slow(time.Hour)
	ctx, cancel := context.WithCancel(t.Context())
	slow := make(chan error, 1)
	go func() { slow <- b.Send(ctx, chat.Outgoing{Place: group(b.table), Text: "a"}) }()
	b.discord.Await("the slow call", func(c discordtest.Counts) bool { return c.Calls == 1 })
	b.send(chat.Outgoing{Place: private(b.anna), Text: "b"})
	cancel()
	require.ErrorIs(t, next(t, slow), context.Canceled)
}

func TestOddAnswersShowNoToken(t *testing.T) {
	echo := func(r *http.Request) string { return r.URL.Path + r.Header.Get("Authorization") }
	answering := func(status int, format string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", "/moved")
			w.WriteHeader(status)
			fmt.Fprintf(w, format, echo(r))
		}
	}
	for name, c := range map[string]struct {
		serve http.HandlerFunc
		says  string
		kind  chat.FailureKind
	}{
		"a proxy's page": {answering(403, "<html>%s"), "HTTP 403", ""},
		"a proxy's JSON": {answering(404, `{"message":%q}`), "TOKEN", ""},
		"a proxy's 429":  {answering(429, "%s"), "slow down", chat.TooFast},
		"a redirect":     {answering(307, "%s"), "HTTP 307", ""},
		"too many DMs":   {answering(400, `{"code":40003,"message":%q}`), "40003", chat.TooFast},
		"not HTTP": {func(w http.ResponseWriter, r *http.Request) {
			if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
				fmt.Fprintf(conn, "%s\r\n\r\n", echo(r))
				conn.Close()
			}
		}, "malformed HTTP", ""},
	} {
		t.Run(name, func(t *testing.T) {
			server := httptest.NewServer(c.serve)
			defer server.Close()
			s := New(server.URL, "hunter2-bot\n")
			asked := interaction{ID: "1", Application: "2", Token: "hunter2-interaction", User: user{ID: "3"}}.incoming()
			for _, err := range []error{
				s.Send(t.Context(), chat.Outgoing{Place: asked.Place, Handle: asked.Handle, Text: "a"}),
				s.Send(t.Context(), chat.Outgoing{Place: asked.Place, Text: "a"}),
				s.Listen(t.Context(), nil),
			} {
				require.ErrorContains(t, err, c.says)
				assert.NotContains(t, err.Error(), "hunter2")
				assert.Equal(t, c.kind, kindOf(err))
			}
		})
	}
}
