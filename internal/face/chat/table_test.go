package chat_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/face/chat"
	"letopis/internal/face/chat/discord"
	"letopis/internal/face/chat/telegram"
	"letopis/internal/game/games"
	"letopis/internal/testkit/discordtest"
	"letopis/internal/testkit/telegramtest"
)

const origin = "https://table.example"

// table is a campaign in which Anna plays Jazz and Boris plays Bee, and the GM has Grim.
type table struct {
	t      *testing.T
	engine *campaign.Engine
	id     uuid.UUID
	// seats has the campaign as each member has it on the web. The owner is "GM".
	seats map[string]*campaign.Campaign
}

func newTable(t *testing.T) *table {
	t.Parallel()
	engine, err := campaign.Open(t.Context(), t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, engine.Close()) })
	return found(t, engine, "Iacon")
}

func found(t *testing.T, engine *campaign.Engine, name string) *table {
	made, err := engine.CreateCampaign(t.Context(), access.Owner(text.English), name, uuid.Nil)
	require.NoError(t, err)
	tb := &table{t: t, engine: engine, id: uuid.MustParse(made.ID), seats: map[string]*campaign.Campaign{}}
	tb.seat("GM", uuid.Nil)
	tb.gm("add spark Jazz agility=6 perception=6 shooting=8", "add spark Bee agility=6", "add spark Grim durability=8 perception=6 shooting=8")
	tb.invite("Anna", "player")
	tb.invite("Boris", "player")
	tb.gm("handover Jazz Anna", "handover Bee Boris", "permit entered-dice=yes")
	return tb
}

func (tb *table) seat(name string, member uuid.UUID) {
	c, err := tb.engine.Campaign(tb.t.Context(), access.Linked(tb.id, member, text.English), tb.id.String())
	require.NoError(tb.t, err)
	tb.seats[name] = c
}

func (tb *table) invite(name, role string) {
	invited, err := tb.seats["GM"].Invite(tb.t.Context(), name, role, uuid.Nil)
	require.NoError(tb.t, err)
	tb.seat(name, invited.Member.ID)
}

// as plays lines outside the chat, and returns the last entry.
func (tb *table) as(member string, lines ...string) (e client.Entry) {
	tb.t.Helper()
	for _, line := range lines {
		var err error
		e, err = tb.seats[member].Do(tb.t.Context(), campaign.Request{Typed: line})
		require.NoError(tb.t, err, line)
	}
	return e
}

func (tb *table) gm(lines ...string) client.Entry { tb.t.Helper(); return tb.as("GM", lines...) }

func (tb *table) last() client.Entry {
	info, err := tb.seats["GM"].Info(tb.t.Context())
	require.NoError(tb.t, err)
	e, err := tb.seats["GM"].Entry(tb.t.Context(), info.Head.Seq)
	require.NoError(tb.t, err)
	return e
}

func (tb *table) code(member string) string {
	link, err := tb.seats[member].ChatLink(tb.t.Context())
	require.NoError(tb.t, err)
	return link.Code
}

func (tb *table) start(s chat.Service) (stop func()) {
	stop = chat.Start(tb.t.Context(), tb.engine, origin, s)
	tb.t.Cleanup(stop)
	return stop
}

// inTelegram is a table with its bot running.
type inTelegram struct {
	*table
	*telegramtest.Server
}

func newTelegram(t *testing.T) inTelegram {
	tg := inTelegram{newTable(t), telegramtest.New(t)}
	tg.start(telegram.New(tg.URL, telegramtest.Token))
	return tg
}

func (tg inTelegram) link(member, lang string) *telegramtest.User {
	tg.t.Helper()
	u := tg.User(member, lang)
	u.Say("/start " + tg.code(member))
	require.Contains(tg.t, u.Next().Text, "Iacon")
	return u
}

func (tg inTelegram) bind(gm *telegramtest.User, group *telegramtest.Place) *telegramtest.Place {
	tg.t.Helper()
	gm.Command(group, "/here")
	require.Contains(tg.t, group.Next().Text, "now follows")
	return group
}

// inDiscord is another, for tests of many messages, which Discord takes faster.
type inDiscord struct {
	*table
	*discordtest.Server
}

func newDiscord(t *testing.T) inDiscord {
	d := inDiscord{newTable(t), discordtest.New(t)}
	d.Limit(50, time.Second)
	d.start(discord.New(d.URL, d.Token))
	d.AwaitBot()
	return d
}

func (d inDiscord) link(member, locale string) *discordtest.User {
	d.t.Helper()
	u := d.User(member, locale)
	u.Run(u.DM, "/start "+d.code(member))
	require.Contains(d.t, u.Next().Text, "Iacon")
	return u
}

func (d inDiscord) bind(gm *discordtest.User, scene string) *discordtest.Channel {
	d.t.Helper()
	channel := d.Channel("table")
	gm.Run(channel, strings.TrimSpace("/here "+scene))
	require.Contains(d.t, channel.Next().Text, "now follows")
	return channel
}

// says returns the next thing that a person is told after they type something in private.
func says(u *discordtest.User, typed string) discordtest.Message {
	if strings.HasPrefix(typed, "/") {
		u.Run(u.DM, typed)
	} else {
		u.Type(typed)
	}
	return u.Next()
}

func presses(u *discordtest.User, m discordtest.Message, label string) discordtest.Message {
	u.Press(m, label)
	return u.Next()
}
