package telegram

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
	"letopis/internal/testkit/telegramtest"
)

func TestAnAnswer(t *testing.T) {
	tb := newTable(t)
	topic := tb.Forum("Forum").Topic()
	tb.listen()
	tb.anna.Say("/start")
	tb.one()
	asked := tb.anna.Command(topic, "/r 2d6")
	answer := chat.Outgoing{Text: "<b>7</b> &lt; 8", Handle: tb.one().Handle}

	m := tb.send(topic, answer)
	assert.Equal(t, "7 < 8", m.Text)
	assert.Equal(t, []string{"7"}, m.Marked(telegramtest.Bold))
	assert.False(t, m.Preview)
	assert.Equal(t, asked.ID, m.ReplyTo)

	tb.anna.Say("a message with the same id")
	assert.Zero(t, tb.send(tb.anna.Place, answer).ReplyTo)
	asked.Delete()
	assert.Zero(t, tb.send(topic, answer).ReplyTo)
}

func TestLabelsFitAPhone(t *testing.T) {
	tb := newTable(t)
	var m chat.Outgoing
	for i, label := range strings.Split("Уклониться,Блок,Нет,Парировать двуручным мечом,1,2,3,4,5,Take the hit", ",") {
		m.Text, m.Buttons = "Attacked", append(m.Buttons, chat.Button{Label: label, Data: fmt.Sprint(i)})
	}
	assert.Equal(t, "[[{Уклониться 0} {Блок 1}] [{Нет 2}] [{Парировать двуручным мечом 3}] [{1 4} {2 5} {3 6} {4 7} {5 8}] [{Take the hit 9}]]",
		fmt.Sprint(tb.send(tb.group, m).Rows))
}

func TestWhySendingFails(t *testing.T) {
	tb := newTable(t)
	fails := func(p chatstore.Place, text string) chat.Failure {
		return failure(t, tb.bot.Send(t.Context(), chat.Outgoing{Place: p, Text: text}))
	}
	after := func(p *telegramtest.Place, event func(*telegramtest.Place)) chatstore.Place {
		event(p)
		return p.Address()
	}
	boris := tb.User("Boris", "en")
	boris.Say("/start")
	boris.Block()
	for detail, place := range map[string]chatstore.Place{
		"can't initiate":    tb.anna.Address(),
		"blocked":           boris.Address(),
		"chat not found":    {Chat: "-1"},
		"kicked":            after(tb.Group("A"), (*telegramtest.Place).Kick),
		"not enough rights": after(tb.Group("B"), (*telegramtest.Place).Mute),
		"TOPIC_CLOSED":      after(tb.Forum("C").Topic(), (*telegramtest.Place).CloseTopic),
		"thread not found":  after(tb.Forum("D").Topic(), (*telegramtest.Place).DeleteTopic),
	} {
		f := fails(place, "x")
		assert.Equal(t, chat.Shut, f.Kind, detail)
		assert.Contains(t, f.Detail, detail)
	}

	assert.Equal(t, chat.Rejected, fails(tb.Group("E").Address(), "<b>").Kind)
	assert.Len(t, tb.TakeViolations(), 1)

	tb.Throttle("sendMessage", 1, 2)
	f := fails(tb.group.Address(), "x")
	assert.Equal(t, chat.TooFast, f.Kind)
	assert.Equal(t, 2*time.Second, f.Wait)
	assert.Equal(t, "Attacked", tb.send(tb.group, offer).Text, "the next one waits that long by itself")
}

func TestACrowdStaysWithinTheLimits(t *testing.T) {
	tb := newTable(t)
	var places []*telegramtest.Place
	for range 40 {
		places = append(places, tb.Group("Group"))
	}
	forum := tb.Forum("Forum")
	places = append(places, forum, forum.Topic(), forum.Topic(), forum.Topic())
	var all sync.WaitGroup
	for _, p := range places {
		all.Go(func() { assert.NoError(t, tb.bot.Send(t.Context(), chat.Outgoing{Place: p.Address(), Text: "x"})) })
	}
	all.Wait()
	assert.Equal(t, len(places), tb.Calls("sendMessage"))
}

func TestPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := newPace(), time.Now().Add(time.Second) // it begins by waiting
		sentAt := func(place chatstore.Place) (at time.Duration) {
			assert.NoError(t, p.run(t.Context(), place, func() error { at = time.Since(start); return nil }))
			return at
		}
		group, private := chatstore.Place{Chat: "-1"}, chatstore.PrivateWith("1")
		for i := range 20 {
			assert.Equal(t, time.Duration(i)*time.Second, sentAt(group))
		}
		held := make(chan time.Duration, 50)
		for i := range cap(held) {
			go func() { held <- sentAt(chatstore.Place{Chat: group.Chat, Topic: fmt.Sprint(i)}) }()
		}
		synctest.Wait()
		for i := range 25 {
			assert.Equal(t, time.Duration(19+i)*time.Second, sentAt(private), "a full group holds up no other chat")
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		require.ErrorIs(t, p.run(ctx, group, func() error { return nil }), context.DeadlineExceeded)
		for i := range cap(held) {
			assert.Equal(t, time.Duration(1+i/20)*time.Minute+time.Duration(i%20)*time.Second, <-held)
		}

		time.Sleep(time.Minute)
		synctest.Wait()
		assert.Empty(t, p.lanes)
		assert.Empty(t, p.overall)
	})
}
