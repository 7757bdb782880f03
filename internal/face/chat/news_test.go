package chat_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/face/chat"
	"letopis/internal/face/chat/telegram"
	"letopis/internal/testkit/telegramtest"
)

func TestAMemberIsToldOnceInTheirLanguage(t *testing.T) {
	tb, tg := newTable(t), telegramtest.New(t)
	stop := tb.start(telegram.New(tg.URL, telegramtest.Token))
	anna := inTelegram{tb, tg}.link("Anna", "ru")
	hit := tb.gm("Grim: attack Jazz shooting dice=30")
	nudge := anna.Next()
	assert.Contains(t, nudge.Text, fmt.Sprintf("Стол ждёт вас:\n\nJazz · Ответ на атаку (#%d)", hit.Seq))

	stop()
	second := tb.gm("roll d6", "Grim: attack Jazz shooting dice=31")
	tb.start(telegram.New(tg.URL, telegramtest.Token))
	next := anna.Next().Text
	assert.Contains(t, next, fmt.Sprintf("(#%d)", second.Seq))
	assert.NotContains(t, next, fmt.Sprintf("(#%d)", hit.Seq))
	anna.Press(nudge, "Уклонение")
	anna.Next()
	assert.Equal(t, fmt.Sprint("Jazz: dodge from=", hit.Seq), tb.last().Line, "a button outlasts a restart")
}

func TestARulingThatLeavesAnAnswerOwingIsANudge(t *testing.T) {
	d := newDiscord(t)
	shot := d.gm("Grim: attack Bee shooting dice=30")
	anna := d.link("Anna", "en-US")
	d.gm(fmt.Sprintf("correct %d target=Jazz # the wrong one", shot.Seq))
	assert.Contains(t, anna.Next().Text, fmt.Sprintf("Jazz · An answer to an attack (#%d)", shot.Seq))
}

func TestAPlayerIsToldWhenTheTurnComesToThem(t *testing.T) {
	d := newDiscord(t)
	anna := d.link("Anna", "en-US")
	d.gm("battle Grim Jazz initiative=9,1")
	assert.NotContains(t, anna.Next().Text, "your turn")
	d.gm("next")
	assert.Contains(t, anna.Next().Text, "your turn")
}

func TestTheGMIsToldWhenThePlayersAreDone(t *testing.T) {
	d := newDiscord(t)
	gm := d.link("GM", "en-US")
	d.gm("battle Jazz Bee")
	d.as("Anna", "done")
	d.as("Boris", "done")
	done := gm.Next()
	assert.Contains(t, done.Text, "the players are done with round 1")
	hit := d.gm("Bee: attack Jazz shooting dice=30")
	assert.NotContains(t, says(gm, fmt.Sprint("close ", hit.Seq)).Text, "players are done")
	assert.Contains(t, presses(gm, done, done.Labels()[0]).Text, "Round 2")
}

func TestAHitThatNeedsNoAnswerIsToldToo(t *testing.T) {
	d := newDiscord(t)
	d.gm("add age Naomi", "add age Thug", "handover Naomi Anna")
	anna := d.link("Anna", "en-US")
	d.gm("Thug: attack Naomi dice=6,5,4", "Thug: damage")
	assert.Contains(t, anna.Next().Text, "Naomi: Fortune")
	d.gm("add mech Atlas structure=80", "add pilot Ivan machine=Atlas", "handover Ivan Anna", "add mech Locust structure=90",
		"item Locust Laser range=9 damage=12 segment=ra", "add pilot Raider gunnery=17 machine=Locust", "Raider: shoot Ivan Laser distance=3 dice=3,3,3,3,4")
	assert.Contains(t, anna.Next().Text, "80 → 68", "though nobody plays the machine")
}

func TestWhatAReplyOffersIsNotNudgedAgain(t *testing.T) {
	d := newDiscord(t)
	anna := d.link("Anna", "en-US")
	hit := d.gm("Grim: attack Jazz shooting dice=30")
	anna.Next()
	assert.Contains(t, says(anna, fmt.Sprintf("Jazz: dodge from=%d dice=10", hit.Seq)).Labels(), "Hurt…")
	d.gm("battle Jazz")
	assert.NotContains(t, anna.Next().Labels(), "Hurt…")
}

func TestMutingAndQuietHoursPutNudgesOff(t *testing.T) {
	d := newDiscord(t)
	anna, boris := d.link("Anna", "en-US"), d.link("Boris", "en-US")
	hour := time.Now().UTC().Hour()
	for off, on := range map[string]string{"/mute": "/unmute", fmt.Sprintf("/quiet %d-%d UTC", hour, (hour+2)%24): "/quiet off"} {
		says(anna, off)
		hit := d.gm("Grim: attack Jazz shooting dice=30")
		for range 2 { // by the second, Anna's news has been looked at too
			d.gm("Grim: attack Bee shooting dice=30")
			boris.Next()
		}
		assert.Contains(t, says(anna, on).Text, "Reminders are on")
		assert.Contains(t, anna.Next().Text, fmt.Sprintf("(#%d)", hit.Seq))
	}
	assert.Contains(t, says(anna, "/quiet at night").Text, "look like 23-8")
}

func TestADebtThatComesBackWhileMutedIsToldAnew(t *testing.T) {
	d := newDiscord(t)
	anna := d.link("Anna", "en-US")
	hit := d.gm("Grim: attack Jazz shooting dice=30")
	anna.Next()
	told := func(n int) func() bool {
		return func() bool {
			all, err := d.engine.Chats.Accounts.All(t.Context())
			return err == nil && len(all[0].Seats[0].Told) == n
		}
	}
	says(anna, "/mute")
	require.Eventually(t, told(1), time.Minute, 10*time.Millisecond)
	closed := d.gm(fmt.Sprint("close ", hit.Seq))
	require.Eventually(t, told(0), time.Minute, 10*time.Millisecond)
	d.gm(fmt.Sprintf("void %d # too soon", closed.Seq))
	says(anna, "/unmute")
	assert.Contains(t, anna.Next().Text, fmt.Sprintf("(#%d)", hit.Seq))
}

// prudish refuses a word, as a server's automatic moderator does.
type prudish struct{ chat.Service }

func (p prudish) Send(ctx context.Context, m chat.Outgoing) error {
	if strings.Contains(m.Text, "slag") {
		return &chat.Failure{Kind: chat.Rejected}
	}
	return p.Service.Send(ctx, m)
}

func TestAGroupHearsThatItsNewsWasRefused(t *testing.T) {
	tg := inTelegram{newTable(t), telegramtest.New(t)}
	tg.start(prudish{telegram.New(tg.URL, telegramtest.Token)})
	group := tg.bind(tg.link("GM", "en"), tg.Group("Table"))
	tg.gm("roll d6 # slag")
	assert.Contains(t, group.Next().Text, "look at the chronicle")
}

func TestNewsGetsItsTurnInABusyGroup(t *testing.T) {
	d := newDiscord(t)
	gm := d.link("GM", "en-US")
	channel := d.bind(gm, "")
	channel.Slow(time.Second)
	for range 40 {
		gm.Run(channel, "/state")
	}
	d.gm("roll d6 # meanwhile")
	channel.NextWith("meanwhile")
	assert.Less(t, len(channel.Messages()), 40)
}

func TestADeadlineIsRemindedOfAndThenKept(t *testing.T) {
	d := newDiscord(t)
	t.Cleanup(d.engine.StartMaintenance(t.Context()))
	gm, anna := d.link("GM", "en-US"), d.link("Anna", "en-US")
	channel := d.bind(gm, "")
	d.gm("deadline 16s", "battle Jazz")
	assert.Contains(t, anna.Next().Text, "time left")
	assert.Contains(t, anna.Next().Text, "Time is running out")
	assert.Contains(t, channel.NextWith("Time is running out").Text, "Jazz · A post")
	assert.Contains(t, gm.Next().Text, "Jazz misses the deadline")
	presses(anna, anna.NextWith("away"), "I'm back")
	assert.Equal(t, "Anna", d.last().Author)
	assert.Contains(t, d.last().Line, "back")
}

func TestAGroupIsToldOfWhatIsPlayedElsewhereAndOnlyThat(t *testing.T) {
	d := newDiscord(t)
	d.gm("scene Docks", "add spark Ratchet scene=Docks")
	gm, anna := d.link("GM", "en-US"), d.link("Anna", "en-US")
	all, docks := d.bind(gm, ""), d.bind(gm, "Docks")
	anna.Run(all, "/do Jazz: roll d6 # played here")
	all.NextWith("played here")
	d.gm("Ratchet: hurt 7")
	assert.Contains(t, docks.Next().Text, "Health 100 → 93")
	news := all.Next().Text
	assert.Contains(t, news, "Health 100 → 93")
	assert.NotContains(t, news+docks.Messages()[1].Text, "played here")
}

func TestALongRunIsGatheredAndItsRulingsAreToldInFull(t *testing.T) {
	tg := newTelegram(t)
	group := tg.bind(tg.link("GM", "en"), tg.Forum("Table").Topic())
	tg.SetDown(true)
	wound := tg.gm("Jazz: hurt 30")
	tg.gm(fmt.Sprintf("correct %d amount=10 # armour", wound.Seq))
	for n := range 60 {
		tg.gm(fmt.Sprint("roll d6 # number ", n))
	}
	tg.SetDown(false)
	group.NextWith("number 59")
	var told string
	for _, m := range group.All() {
		told += m.Text
	}
	assert.Contains(t, told, "Health 70 → 90")
	assert.Contains(t, told, "only in the chronicle")
	require.Less(t, len(group.All()), 6)
}
