package telegram

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
	"letopis/internal/testkit/telegramtest"
)

var errFull = errors.New("the disk is full")

// inbox keeps what it is given, except a message whose text it refuses.
type inbox struct {
	mu      sync.Mutex
	bot     chat.Bot
	got     []chat.Incoming
	moves   [][2]chatstore.ChatID
	refuses string
}

func (i *inbox) Connected(bot chat.Bot) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.bot = bot
}

func (i *inbox) Receive(_ context.Context, m chat.Incoming) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.refuses != "" && m.Text == i.refuses {
		return errFull
	}
	i.got = append(i.got, m)
	return nil
}

func (*inbox) Complete(context.Context, chat.Incoming) []string { return nil }

func (i *inbox) Moved(_ context.Context, from, to chatstore.ChatID) error {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.moves = append(i.moves, [2]chatstore.ChatID{from, to})
	return nil
}

type table struct {
	*telegramtest.Server
	t     *testing.T
	bot   *Service
	inbox *inbox
	anna  *telegramtest.User
	group *telegramtest.Place
}

func newTable(t *testing.T) *table {
	t.Parallel()
	tg := telegramtest.New(t)
	return &table{tg, t, New(tg.URL+"/", " "+telegramtest.Token+"\n"), &inbox{}, tg.User("Анна Ли", "ru"), tg.Group("Table")}
}

// listen returns what will hold the error that ends it.
func (tb *table) listen() <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- tb.bot.Listen(tb.t.Context(), tb.inbox) }()
	return ended
}

// received waits until all is confirmed, and returns what is new.
func (tb *table) received() (got []chat.Incoming) {
	tb.t.Helper()
	tb.AwaitIdle()
	tb.inbox.mu.Lock()
	defer tb.inbox.mu.Unlock()
	got, tb.inbox.got = tb.inbox.got, nil
	return got
}

func (tb *table) one() chat.Incoming {
	tb.t.Helper()
	got := tb.received()
	require.Len(tb.t, got, 1)
	return got[0]
}

func (tb *table) send(p *telegramtest.Place, m chat.Outgoing) telegramtest.Message {
	tb.t.Helper()
	m.Place = p.Address()
	require.NoError(tb.t, tb.bot.Send(tb.t.Context(), m))
	return p.Next()
}

func failure(t *testing.T, err error) chat.Failure {
	t.Helper()
	var f *chat.Failure
	require.ErrorAs(t, err, &f)
	return *f
}

var offer = chat.Outgoing{Text: "Attacked", Buttons: []chat.Button{{Label: "Dodge", Data: "d1"}}}

func TestConnecting(t *testing.T) {
	tb := newTable(t)
	ended := tb.listen()
	tb.AwaitIdle()
	assert.Equal(t, chat.Bot{
		Name: "LetopisTestBot", Open: "https://t.me/LetopisTestBot?start=", TakesCode: true, Invite: "https://t.me/LetopisTestBot?startgroup",
	}, tb.inbox.bot)
	for code, lang := range map[string]text.Lang{"en": text.English, "de": text.English, "ru": text.Russian} {
		var want []telegramtest.Command
		for _, c := range chat.Commands() {
			want = append(want, telegramtest.Command{Name: c.Name, Description: c.About.In(lang)})
		}
		assert.Equal(t, want, tb.Menu(code))
	}

	tb.SetDown(true)
	require.ErrorContains(t, <-ended, "getUpdates")
	tb.anna.Say("meanwhile")
	tb.SetDown(false)
	tb.listen()
	assert.Equal(t, "meanwhile", tb.one().Text)
	assert.Equal(t, 2, tb.Calls("setMyCommands"), "the menu is set once")
}

func TestPlayDoesNotWaitForTheMenu(t *testing.T) {
	tb := newTable(t)
	tb.Throttle("setMyCommands", 1, 900)
	tb.listen()
	tb.anna.Say("/help")
	assert.Equal(t, "help", tb.one().Command)
}

func TestWhatIsHandedOver(t *testing.T) {
	tb := newTable(t)
	anna, group := tb.anna, tb.group
	group.MakeAdmin()
	anna.Say("/r 1d6").Edit("/r 1d20") // before the first poll has left edits out
	tb.listen()
	first := tb.one()
	assert.Equal(t, chat.Incoming{
		ID: "7000000001." + string(anna.Account()) + ".1", From: anna.Account(), FromName: "Анна Ли", Lang: text.Russian,
		Place: chatstore.PrivateWith(anna.Account()), Command: "r", Text: "1d6",
	}, first)

	ids := []string{first.ID}
	for _, c := range []struct {
		in                   *telegramtest.Place
		typed, command, text string
		manners              []telegramtest.Manner
	}{
		{anna.Place, "/start a-B_9", "start", "a-B_9", nil},
		{anna.Place, "бью Бориса", "", "бью Бориса", nil},
		{anna.Place, "/ход", "", "/ход", nil},
		{anna.Place, "/do rest", "do", "rest", []telegramtest.Manner{telegramtest.AsCode}},
		{anna.Place, "", "", "", []telegramtest.Manner{telegramtest.WithoutText}},
		{group, "/DO@letopistestBOT  Rest 🎲", "do", "Rest 🎲", nil},
		{group, "/do\nrest\nround", "do", "rest\nround", nil},
		{group, "/do\u00a0rest", "do", "rest", nil},
		{group, "/waiting@LetopisTestBot", "waiting", "", nil},
	} {
		anna.SayIn(c.in, c.typed, c.manners...)
		got := tb.one()
		assert.Equal(t, []string{c.command, c.text}, []string{got.Command, got.Text}, c.typed)
		assert.Equal(t, c.in.Address(), got.Place)
		assert.NotContains(t, ids, got.ID)
		ids = append(ids, got.ID)
	}

	anna.Command(group, "/here", telegramtest.Anonymously)
	got := tb.one()
	assert.Equal(t, []string{"here", "Table", "", ""}, []string{got.Command, got.Title, string(got.From), got.FromName})

	for _, typed := range []string{"hello", "try /do rest", "/do@AnotherBot rest", "/do@LetopisTestBot2 rest", "/usr/bin"} {
		anna.SayIn(group, typed)
	}
	for _, manner := range []telegramtest.Manner{telegramtest.Forwarded, telegramtest.ByABot, telegramtest.ThroughABot} {
		anna.Command(group, "/do rest", manner)
		anna.Say("rest", manner)
	}
	anna.Command(group, "/do rest", telegramtest.AsCode)
	anna.SayIn(group, "", telegramtest.WithoutText)
	anna.Say("/do@AnotherBot rest")
	anna.Say("", telegramtest.Pinning(tb.send(anna.Place, offer)))
	assert.Empty(t, tb.received())
}

func TestATopicIsAPlaceAndAChainOfRepliesIsNot(t *testing.T) {
	tb := newTable(t)
	general := tb.Forum("Forum")
	topic := general.Topic()
	tb.listen()
	tb.anna.Command(topic, "/here")
	assert.Equal(t, chatstore.Place{Chat: general.Address().Chat, Topic: "1"}, tb.one().Place)
	tb.anna.SayIn(general, "/here", telegramtest.Replying(tb.send(general, offer)))
	assert.Equal(t, general.Address(), tb.one().Place)
}

func TestOnlyWhatIsReceivedIsConfirmed(t *testing.T) {
	tb := newTable(t)
	tb.inbox.refuses = "two"
	for _, line := range []string{"one", "two", "three"} {
		tb.anna.Say(line)
	}
	require.ErrorIs(t, <-tb.listen(), errFull)
	assert.Equal(t, 3, tb.Unconfirmed())
	require.Len(t, tb.inbox.got, 1, "nothing overtakes the message that failed")

	tb.inbox.refuses = ""
	hold := tb.HoldConfirmation()
	ended := tb.listen()
	hold.Await()
	before := slices.Clone(tb.inbox.got)
	require.Len(t, before, 4)
	hold.Drop()
	require.Error(t, <-ended)

	tb.bot = New(tb.URL, telegramtest.Token)
	tb.listen()
	assert.Equal(t, before[1:], tb.received()[4:], "they come again with the same ids")
}

func TestUpdateIDsMayStartAnew(t *testing.T) {
	tb := newTable(t)
	tb.listen()
	tb.anna.Say("rest")
	first := tb.one()
	tb.IdleWeek()
	tb.anna.Say("rest")
	assert.NotEqual(t, first.ID, tb.one().ID)
}

func TestPresses(t *testing.T) {
	tb := newTable(t)
	topic := tb.Forum("Forum").Topic()
	m := tb.send(topic, offer)
	late := tb.anna.Press(m, "Dodge")
	late.Expire()
	tb.listen()
	first := tb.one()
	late.AwaitAnswer()
	assert.Equal(t, chat.Incoming{
		ID: first.ID, From: tb.anna.Account(), FromName: "Анна Ли", Lang: text.Russian,
		Place: topic.Address(), Title: "Forum", Button: "d1", Handle: first.Handle,
	}, first)

	tb.anna.Press(m, "Dodge").AwaitAnswer()
	assert.NotEqual(t, first.ID, tb.one().ID)

	m.Delete()
	tb.anna.Press(m, "Dodge").AwaitAnswer()
	gone := tb.one()
	assert.Equal(t, []string{"d1", ""}, []string{gone.Button, gone.Handle})
}

func TestASlowAnswerDoesNotHoldUpPolling(t *testing.T) {
	tb := newTable(t)
	m := tb.send(tb.group, offer)
	tb.SetDelay("answerCallbackQuery", time.Hour)
	tb.Patience = callTimeout / 2
	tb.listen()
	pressed := tb.anna.Press(m, "Dodge")
	assert.Equal(t, "d1", tb.one().Button)
	tb.SetDelay("answerCallbackQuery", 0)
	pressed.AwaitAnswer()
}

func TestAMigratedGroup(t *testing.T) {
	tb := newTable(t)
	tb.listen()
	tb.anna.Command(tb.group, "/waiting")
	asked := tb.one()
	tb.group.Migrate()
	assert.Empty(t, tb.received())
	assert.Equal(t, [][2]chatstore.ChatID{{asked.Place.Chat, tb.group.Address().Chat}}, tb.inbox.moves)

	answer := chat.Outgoing{Place: asked.Place, Text: "Nothing", Handle: asked.Handle}
	f := failure(t, tb.bot.Send(t.Context(), answer))
	assert.Equal(t, chat.Moved, f.Kind)
	assert.Equal(t, tb.group.Address().Chat, f.To)
	assert.Zero(t, tb.send(tb.group, answer).ReplyTo, "the same id is another message there")
}

func TestWhyListeningEnds(t *testing.T) {
	tb := newTable(t)
	tb.SetWebhook(true)
	assert.Equal(t, chat.HasWebhook, failure(t, <-tb.listen()).Kind)
	assert.Empty(t, tb.Menu("en"), "the bot may be somebody else's")
	assert.Zero(t, tb.inbox.bot)
	tb.SetWebhook(false)

	for kind, set := range map[chat.FailureKind]func(bool){
		chat.HasWebhook: tb.SetWebhook, chat.SecondPoller: tb.SetRival, chat.BadToken: tb.SetRevoked,
	} {
		ended := tb.listen()
		tb.AwaitIdle()
		set(true)
		assert.Equal(t, kind, failure(t, <-ended).Kind)
		set(false)
	}

	tb.Throttle("getUpdates", 1, 7)
	assert.Equal(t, chat.Failure{Kind: chat.TooFast, Wait: 7 * time.Second, Detail: "Too Many Requests: retry after 7"}, failure(t, <-tb.listen()))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, tb.bot.Listen(ctx, tb.inbox), context.Canceled)
}
