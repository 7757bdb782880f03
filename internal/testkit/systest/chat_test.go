package systest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/testkit/discordtest"
	"letopis/internal/testkit/telegramtest"
)

// chats are stand-ins for both services. A server gets both addresses, so that neither default is ever in use.
type chats struct {
	tg *telegramtest.Server
	dc *discordtest.Server
}

func newChats(t *testing.T) chats {
	t.Parallel()
	return chats{telegramtest.New(t), discordtest.New(t)}
}

func (c chats) launch(d dataDir, args ...string) *server {
	cmd := d.command(append(serving("--telegram-api", c.tg.URL, "--discord-api", c.dc.URL), args...)...)
	cmd.Env = append(cmd.Env, "LETOPIS_TELEGRAM_TOKEN="+telegramtest.Token+"\n", "LETOPIS_DISCORD_TOKEN="+c.dc.Token)
	s := &server{process: start(d.t, cmd), dir: d}
	d.t.Cleanup(func() {
		_, secret, _ := strings.Cut(telegramtest.Token, ":")
		assert.NotContains(d.t, s.said(), secret)
		assert.NotContains(d.t, s.said(), c.dc.Token)
	})
	return s
}

// seatAnna founds Iacon, where Anna plays Jazz, and returns her token.
func (s *server) seatAnna() string {
	s.found("Iacon", "add spark Jazz", "add spark Grim perception=6 shooting=8")
	invited, err := s.Campaign("Iacon").Invite(s.t.Context(), "Anna", "player")
	require.NoError(s.t, err)
	s.do("Iacon", "handover Jazz Anna")
	return invited.Token
}

// chatLink is what the command line gives a member.
func (s *server) chatLink(token string) client.ChatLink {
	return decoded[client.ChatLink](s.t, s.dir.must("--server", s.URL, "--token", token, "chat", "link"))
}

func (c chats) inTelegram(s *server, name, token string) *telegramtest.User {
	u := c.tg.User(name, "en")
	u.Say("/start " + s.chatLink(token).Code)
	require.Contains(s.t, u.Next().Text, "Iacon")
	return u
}

func (s *server) awaitBot(service client.ChatService, state client.ChatState) {
	s.t.Helper()
	await(s.t, fmt.Sprint(service, " to be ", state), func() bool {
		told, err := s.Campaign("Iacon").Chat(s.t.Context())
		require.NoError(s.t, err)
		return slices.ContainsFunc(told.Bots, func(b client.ChatBot) bool { return b.Service == service && b.State == state })
	})
}

func (s *server) awaitLog(part string) {
	s.t.Helper()
	await(s.t, "the log to say "+part, func() bool { return strings.Contains(s.said(), part) })
}

func (s *server) notes() (notes []string) {
	for _, e := range s.recorded("Iacon") {
		if e.Body.Note != "" {
			notes = append(notes, e.Body.Note)
		}
	}
	return notes
}

func TestAnEveningInBothChats(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	token := s.seatAnna()
	s.awaitBot(client.TelegramChat, client.ChatConnected)
	s.awaitBot(client.DiscordChat, client.ChatConnected)
	link := s.chatLink(token)
	assert.Equal(t, "https://t.me/"+telegramtest.BotName+"?start="+link.Code, link.Link)

	anna, gm, channel := c.inTelegram(s, "Anna", token), c.dc.User("GM", "en-US"), c.dc.Channel("table")
	gm.Run(channel, "/start "+s.chatLink(s.Token).Code)
	gm.NextWith("Iacon")
	gm.Run(channel, "/here")
	channel.NextWith("now follows")
	assert.Contains(t, gm.Complete(channel, "/do Grim: attack J"), "Grim: attack Jazz")
	gm.Run(channel, "/do Grim shoots at Jazz +4, rolled 17")
	assert.Contains(t, channel.Next().Labels(), "Jazz: Dodge")
	anna.Press(anna.NextWith("waits for you"), "Dodge")
	anna.NextWith("Anna")
	anna.Say(`dispute 6 "correct 6 mod=-20" # it was dark`)
	gm.Press(gm.NextWith("If you accept"), "Accept")
	assert.Contains(t, anna.NextWith("has accepted").Text, "failure")
	channel.NextWith("→ failure")
	assert.Len(t, s.recorded("Iacon"), 9)

	require.NoError(t, s.cmd.Process.Signal(os.Interrupt))
	s.requireCleanExit()
	assert.NotContains(t, s.said(), `"level":"ERROR"`)
	assert.NotContains(t, s.said(), link.Code)
}

func TestAKillBetweenRecordingAndConfirmingRollsOnce(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	anna := c.inTelegram(s, "Anna", s.seatAnna())
	c.tg.AwaitIdle()
	c.tg.SetDelay("sendMessage", time.Hour)
	hold := c.tg.HoldConfirmation()
	anna.Say("/r 2d6 # once")
	hold.Await()
	await(t, "the roll", func() bool { return s.notes() != nil })
	s.do("Iacon", "Grim: attack Jazz shooting dice=30")
	s.kill()
	hold.Drop()
	c.tg.SetDelay("sendMessage", 0)
	require.Equal(t, 1, c.tg.Unconfirmed())

	s = c.launch(s.dir).ready()
	anna.NextWith("once")
	anna.NextWith("waits for you")
	c.tg.AwaitIdle()
	assert.Equal(t, []string{"once"}, s.notes())
}

func TestKillsAtAnyMomentLoseAndRepeatNoRoll(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	anna, random := c.inTelegram(s, "Anna", s.seatAnna()), rand.New(rand.NewPCG(17, 0))
	var sent []string
	for range 6 {
		c.tg.AwaitIdle()
		for range 2 {
			sent = append(sent, fmt.Sprint("roll ", len(sent), "!"))
			anna.Say("/r d6 # " + sent[len(sent)-1])
		}
		time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
		s.kill()
		s = c.launch(s.dir).ready()
	}
	for _, note := range sent {
		anna.NextWith(note)
	}
	assert.Equal(t, sent, s.notes())
}

func TestAChatThatIsDownOrSlowHoldsUpNoWriteAndLosesNoNudge(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	anna := c.inTelegram(s, "Anna", s.seatAnna())

	// These writes could never finish if they waited for the chat.
	c.tg.SetDelay("sendMessage", time.Hour)
	anna.Say("/r d6 # first")
	anna.Say("/r d6 # second")
	await(t, "both rolls", func() bool { return len(s.notes()) == 2 })
	c.tg.SetDown(true)
	c.dc.Down()
	s.do("Iacon", "Grim: attack Jazz shooting dice=30")
	s.awaitBot(client.TelegramChat, client.ChatUnreachable)
	s.awaitBot(client.DiscordChat, client.ChatUnreachable)

	c.tg.SetDelay("sendMessage", 0)
	c.tg.Throttle("sendMessage", 1, 2)
	c.tg.SetDown(false)
	for _, part := range []string{"first", "second", "waits for you"} {
		assert.Contains(t, anna.Next().Text, part)
	}
	s.awaitBot(client.TelegramChat, client.ChatConnected)
}

func TestAWrongTokenOrASecondPollerIsSaidOnceAndNotHammered(t *testing.T) {
	for state, trouble := range map[client.ChatState]struct {
		set    func(*telegramtest.Server, bool)
		logged string
	}{
		client.ChatBadToken:     {(*telegramtest.Server).SetRevoked, "token is wrong"},
		client.ChatSecondPoller: {(*telegramtest.Server).SetRival, "another program polls"},
		client.ChatWebhook:      {(*telegramtest.Server).SetWebhook, "has a webhook: delete"},
	} {
		t.Run(string(state), func(t *testing.T) {
			c := newChats(t)
			trouble.set(c.tg, true)
			began, s := time.Now(), c.launch(newDataDir(t)).ready()
			s.seatAnna()
			s.awaitBot(client.TelegramChat, state)
			s.awaitBot(client.DiscordChat, client.ChatConnected)
			time.Sleep(time.Second)
			s.awaitLog(trouble.logged)
			assert.LessOrEqual(t, c.tg.Calls("getMe")+c.tg.Calls("getUpdates"), 3*(1+int(time.Since(began)/(5*time.Second))))
		})
	}
}

func TestABlockedBotWaitsAndAMigratedGroupIsFollowed(t *testing.T) {
	c := newChats(t)
	s := c.launch(newDataDir(t)).ready()
	anna := c.inTelegram(s, "Anna", s.seatAnna())
	gm, group := c.inTelegram(s, "GM", s.Token), c.tg.Group("Table")
	gm.Command(group, "/here")
	group.Next()

	anna.Block()
	group.MigrateUnseen()
	s.do("Iacon", "Grim: attack Jazz shooting dice=30 # ambush")
	assert.Contains(t, group.Next().Text, "ambush")
	s.awaitLog("has a new id")
	s.awaitLog("may not write to a chat")
	calls := c.tg.Calls("sendMessage")
	s.do("Iacon", "Grim: attack Jazz shooting dice=31 # again")
	assert.Contains(t, group.Next().Text, "again")
	assert.Equal(t, calls+1, c.tg.Calls("sendMessage"))

	anna.Say("/state")
	anna.NextWith("ambush")
	anna.NextWith("again")
}

func TestOneServerOfAClusterHoldsEachBot(t *testing.T) {
	c := newChats(t)
	nats := newCluster(t, 1)
	servers := []*server{c.launch(newDataDir(t), nats.flags()...), c.launch(newDataDir(t), nats.flags()...)}
	anna := c.inTelegram(servers[1].ready(), "Anna", servers[0].ready().seatAnna())
	c.dc.AwaitBot()
	holds := func(s *server) bool {
		return strings.Contains(s.said(), `"msg":"the chat bot is connected","service":"telegram"`)
	}
	if holds(servers[1]) {
		slices.Reverse(servers)
	}
	holder, other := servers[0], servers[1]
	require.False(t, holds(other))
	other.awaitBot(client.TelegramChat, client.ChatConnected)
	other.do("Iacon", "Grim: attack Jazz shooting dice=30 # elsewhere")
	nudge := anna.NextWith("elsewhere")
	anna.Say("/state")
	anna.NextWith("Health")

	c.tg.AwaitIdle()
	hold := c.tg.HoldConfirmation()
	anna.Say("/r d6 # once")
	hold.Await()
	await(t, "the roll", func() bool { return len(other.notes()) == 2 })
	holder.kill()
	hold.Drop()
	anna.Press(nudge, "Dodge")
	anna.NextWith("once")
	anna.NextWith("dodge")
	assert.Equal(t, []string{"elsewhere", "once"}, other.notes())
	assert.Len(t, slices.DeleteFunc(anna.All(), func(m telegramtest.Message) bool { return !strings.Contains(m.Text, "elsewhere") }), 1)
	assert.Zero(t, c.tg.Conflicts())
	assert.Equal(t, 1, c.dc.Counts().MostConnected)
}
