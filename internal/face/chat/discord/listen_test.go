package discord

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
	"letopis/internal/testkit/discordtest"
)

func TestIntroducesItself(t *testing.T) {
	b := newBot(t)
	b.listen()
	registered := b.discord.Commands()
	require.Len(t, registered, len(chat.Commands()))
	for i, c := range chat.Commands() {
		assert.Equal(t, c.About.In(text.Russian), registered[i].Descriptions["ru"])
		assert.Equal(t, []int{0, 1}, registered[i].Contexts)
	}
	calls := b.discord.Counts().Calls
	b.discord.AskToReconnect()
	assert.Equal(t, chat.Bot{Name: discordtest.BotName, Open: "https://discord.com/users/" + discordtest.BotID,
		Invite: "https://discord.com/oauth2/authorize?client_id=" + discordtest.ApplicationID + "&scope=bot+applications.commands&permissions=274877910016",
	}, next(t, b.connected))
	assert.Equal(t, calls, b.discord.Counts().Calls, "a resume needs no call")
}

func TestHandsOverWhatPeopleSend(t *testing.T) {
	b := newBot(t)
	b.listen()
	thread := b.table.Thread("ambush")
	ids := map[string]bool{}
	expect := func(want chat.Incoming) {
		t.Helper()
		got := b.next()
		assert.False(t, ids[got.ID])
		ids[got.ID] = true
		assert.Equal(t, want.Lang != "", got.Handle != "")
		want.ID, want.Handle, want.From, want.FromName = got.ID, got.Handle, chatstore.AccountID(b.anna.ID), "Anna"
		want.Unseen = got.Handle != "" // others read what is typed, and not what is pressed or run
		assert.Equal(t, want, got)
	}
	b.anna.Run(thread, "/do Анна отдыхает")
	expect(chat.Incoming{Lang: text.Russian, Place: group(thread), Title: "ambush", Command: "do", Text: "Анна отдыхает"})
	b.anna.Run(b.anna.DM, "/waiting")
	expect(chat.Incoming{Lang: text.Russian, Place: private(b.anna), Command: "waiting"})
	b.anna.Type(" /Start\nAbC ")
	expect(chat.Incoming{Place: private(b.anna), Command: "start", Text: "AbC"})

	b.anna.Edit("an edit")
	b.anna.Forward("a forward")
	b.send(chat.Outgoing{Place: private(b.anna), Text: "the bot's own", Buttons: []chat.Button{{Label: "Dodge", Data: "d1"}}})
	b.anna.Type("/ rest")
	expect(chat.Incoming{Place: private(b.anna), Text: "/ rest"})
	b.anna.Press(b.anna.Next(), "Dodge")
	expect(chat.Incoming{Lang: text.Russian, Place: private(b.anna), Button: "d1"})
}

func TestARepeatHasTheSameID(t *testing.T) {
	b := newBot(t)
	b.listen()
	first := b.ask()
	b.discord.DeliverAgain()
	assert.Equal(t, first, b.next())
}

func TestASlowCoreHoldsUpOnlyThatPerson(t *testing.T) {
	b := newBot(t)
	disk := make(chan struct{})
	b.keep = func(ctx context.Context, m chat.Incoming) error {
		if m.Text == "first" {
			select {
			case <-disk:
			case <-ctx.Done():
			}
		}
		return nil
	}
	b.listen()
	b.anna.Run(b.table, "/do first")
	b.anna.Type("second")
	b.anna.Run(b.table, "/do third")
	b.discord.User("Boris", "en-US").Type("other")
	assert.Equal(t, "other", b.next().Text)
	b.discord.AwaitAcknowledged()
	assert.Equal(t, 2, b.discord.Thinking())
	close(disk)
	assert.Equal(t, []string{"first", "second", "third"}, []string{b.next().Text, b.next().Text, b.next().Text})
}

func TestWhatTheCoreCouldNotKeepIsReplayed(t *testing.T) {
	b := newBot(t)
	full, fail := errors.New("the disk is full"), make(chan struct{})
	var failed atomic.Bool
	b.keep = func(_ context.Context, m chat.Incoming) error {
		if m.Text == "first" && !failed.Swap(true) {
			<-fail
			return full
		}
		return nil
	}
	ended := b.listen()
	b.anna.Type("kept")
	b.anna.Type("first")
	b.anna.Type("second")
	assert.Equal(t, "kept", b.next().Text)
	b.discord.User("Boris", "en-US").Type("other")
	assert.Equal(t, "other", b.next().Text)
	close(fail)
	require.ErrorIs(t, next(t, ended), full)
	require.Empty(t, b.received)

	b.listen()
	replayed := map[string][]string{}
	for range 3 {
		m := b.next()
		replayed[m.FromName] = append(replayed[m.FromName], m.Text)
	}
	assert.Equal(t, map[string][]string{"Anna": {"first", "second"}, "Boris": {"other"}}, replayed)
	assert.Equal(t, 1, b.discord.Counts().Identifies)
}

func TestResumesAfterAnOutage(t *testing.T) {
	b := newBot(t)
	ended := b.listen()
	b.discord.Down()
	require.ErrorContains(t, next(t, ended), "502")
	b.anna.Run(b.table, "/do rest")
	b.discord.Age(time.Minute)
	b.discord.Up()
	b.listen()
	m := b.next()
	b.send(chat.Outgoing{Place: private(b.anna), Handle: m.Handle, Text: "late"})
	assert.Equal(t, "late", b.anna.DM.Next().Text)
	assert.Equal(t, 1, b.discord.Counts().Identifies)
}

func TestReconnectsByItself(t *testing.T) {
	for name, c := range map[string]struct {
		fault      func(*discordtest.Server)
		identifies int
	}{
		"dropped":         {(*discordtest.Server).Drop, 1},
		"asked to":        {(*discordtest.Server).AskToReconnect, 1},
		"unknown error":   {func(d *discordtest.Server) { d.CloseWith(4000) }, 1},
		"timed out":       {func(d *discordtest.Server) { d.CloseWith(4009) }, 2},
		"invalid session": {(*discordtest.Server).EndSessions, 2},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBot(t)
			b.listen()
			c.fault(b.discord)
			next(t, b.connected)
			assert.Equal(t, "rest", b.ask().Text)
			assert.Equal(t, c.identifies, b.discord.Counts().Identifies)
		})
	}
}

func TestStartsAfreshWhenItsSessionHasExpired(t *testing.T) {
	b := newBot(t)
	ended := b.listen()
	b.discord.Down()
	require.Error(t, next(t, ended))
	b.discord.EndSessions()
	b.discord.Up()
	b.listen()
	assert.Equal(t, 2, b.discord.Counts().Identifies)
}

func TestLeavesAConnectionThatIgnoresHeartbeats(t *testing.T) {
	b := newBot(t)
	b.discord.HeartbeatEvery(time.Second)
	b.listen()
	b.discord.Await("heartbeats", func(c discordtest.Counts) bool { return c.Heartbeats >= 2 })
	assert.Zero(t, b.discord.Counts().Resumes)
	b.discord.IgnoreHeartbeats()
	next(t, b.connected)
	assert.Equal(t, 1, b.discord.Counts().Resumes)
}

func TestDoesNotReconnectInALoop(t *testing.T) {
	b := newBot(t)
	b.reconnects.SetLimit(rate.Every(time.Hour))
	ended := b.listen()
	for range b.reconnects.Burst() {
		b.discord.Drop()
		next(t, b.connected)
	}
	b.discord.Drop()
	require.ErrorContains(t, next(t, ended), "gateway")

	ended = b.listen()
	b.reconnects.SetLimit(rate.Inf)
	b.discord.CloseWith(4014)
	require.ErrorContains(t, next(t, ended), "4014")
}

func TestSparesTheDaysSessions(t *testing.T) {
	b := newBot(t)
	b.discord.LeaveSessions(spareSessions)
	assert.Equal(t, 4*time.Hour, failure(t, b.Listen(t.Context(), b), chat.TooFast).Wait)
	assert.Zero(t, b.discord.Counts().Identifies)

	b.discord.LeaveSessions(1000)
	b.discord.SpaceIdentifies(20 * time.Millisecond)
	b.identifyGap = rate.NewLimiter(rate.Every(time.Second), 1)
	b.identifyPace.SetBurst(2)
	ended := b.listen()
	b.discord.EndSessions()
	next(t, b.connected)
	b.discord.EndSessions()
	assert.InDelta(t, 120, failure(t, next(t, ended), chat.TooFast).Wait.Seconds(), 1)
	assert.Equal(t, 2, b.discord.Counts().Identifies)
}

func TestAWrongTokenIsNamedAndNotShown(t *testing.T) {
	b := newBot(t)
	for _, token := range []string{"hunter2", "hunter2\nhunter2"} {
		wrong := New(b.discord.URL+"/api/v10/", token)
		refused := failure(t, wrong.Listen(t.Context(), b), chat.BadToken)
		assert.NotContains(t, refused.Error(), "hunter2")
		failure(t, wrong.Send(t.Context(), chat.Outgoing{Place: group(b.table), Text: "a"}), chat.BadToken)
	}
	ended := b.listen()
	b.discord.CloseWith(4004)
	failure(t, next(t, ended), chat.BadToken)
}

func TestSaysWhenInteractionsGoElsewhere(t *testing.T) {
	b := newBot(t)
	b.discord.SetEndpoint("https://example.test")
	failure(t, b.Listen(t.Context(), b), chat.HasWebhook)
	assert.Empty(t, b.connected)
}

func TestCompletes(t *testing.T) {
	b := newBot(t)
	longest := strings.Repeat("я", 100)
	b.choices = func(_ context.Context, m chat.Incoming) []string {
		if m.Text == "slow" {
			<-t.Context().Done()
		}
		found := []string{m.Command + "/" + m.Text, longest + "я", longest, ""}
		for i := range 30 {
			found = append(found, fmt.Sprint(i))
		}
		return found
	}
	b.listen()
	got := b.anna.Complete(b.table, "/do Anna ")
	require.Len(t, got, 25)
	assert.Equal(t, []string{"do/Anna ", longest, "0"}, got[:3])
	assert.Empty(t, b.anna.Complete(b.table, "/do slow"))
	assert.Empty(t, b.received)
}
