package chat_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/face/chat"
	"letopis/internal/testkit/telegramtest"
)

func TestACodeLinksOneAccountOnce(t *testing.T) {
	d := newDiscord(t)
	anna, thief, code := d.User("Anna", "ru"), d.User("Thief", "en-US"), d.code("Anna")
	assert.Contains(t, says(anna, "/r 2d6").Text, "не привязан")
	assert.Contains(t, says(anna, "/start "+code).Text, "Вы — Anna в кампании «Iacon»")
	assert.Contains(t, says(thief, code).Text, "has been used")
	assert.Contains(t, says(anna, "/r 2d6+3").Text, "Anna")
	assert.Equal(t, "roll 2d6+3", d.last().Line)

	assert.Contains(t, says(thief, d.code("Anna")).Text, "You are Anna", "a bare code links too")
	assert.Contains(t, says(anna, "/state").Text, "не привязан", "and shuts the earlier account out")
	assert.Contains(t, says(thief, "/stop").Text, "no longer linked")
	assert.Contains(t, says(thief, "status").Text, "not linked")
}

func TestACodeThatAGroupHasReadIsSpent(t *testing.T) {
	tg := newTelegram(t)
	anna, group, code := tg.User("Anna", "en"), tg.Group("Friends"), tg.code("Anna")
	anna.Command(group, "/start "+code)
	assert.Contains(t, group.Next().Text, "no longer works")
	anna.Say("/start " + code)
	assert.Contains(t, anna.Next().Text, "has been used")
}

func TestNobodyReadsASlashCommandSoItLinksInAChannel(t *testing.T) {
	d := newDiscord(t)
	anna, channel := d.User("Anna", "en-US"), d.Channel("table")
	anna.Run(channel, "/start "+d.code("Anna"))
	assert.Contains(t, anna.Next().Text, "You are Anna")
	d.AwaitAnswered()
	assert.Empty(t, channel.Messages())
	assert.Len(t, anna.Messages(), 1)
}

func TestOneAccountInTwoCampaigns(t *testing.T) {
	d := newDiscord(t)
	anna, kaon := d.link("Anna", "en-US"), found(t, d.engine, "Kaon")
	assert.Contains(t, says(anna, "/start "+kaon.code("Boris")).Text, "You are Boris in “Kaon”")
	assert.Regexp(t, "^Kaon", says(anna, "/r d4").Text)
	assert.Equal(t, "Boris", kaon.last().Author)

	d.gm("Grim: attack Jazz shooting dice=30")
	nudge := anna.Next()
	assert.Regexp(t, "^Iacon", nudge.Text)
	assert.Contains(t, presses(anna, nudge, "Switch").Text, "now goes to “Iacon”")
	assert.Regexp(t, "^Iacon", says(anna, "/r d8").Text)
	assert.Equal(t, []string{"Kaon"}, says(anna, "/use").Labels())
	assert.Contains(t, says(anna, "/use Vos").Text, "yours are: Iacon, Kaon")
	assert.Contains(t, says(anna, "/stop iacon").Text, "no longer linked to “Iacon”")
	says(anna, "/r d10")
	assert.Equal(t, "roll d10", kaon.last().Line)
}

func TestNoLineGoesToACampaignThatWasNotChosen(t *testing.T) {
	d := newDiscord(t)
	gm, kaon := d.link("GM", "en-US"), found(t, d.engine, "Kaon")
	says(gm, kaon.code("GM"))
	d.gm("Jazz: attack Grim shooting dice=30")
	presses(gm, gm.Next(), "Hurt…")
	assert.Regexp(t, "^Iacon", says(gm, "20").Text)
	d.gm("Jazz: attack Grim shooting dice=30")
	gm.NextWith("waits for you")
	says(gm, "/state") // by which the nudge has been noted
	presses(gm, says(gm, "/waiting"), "Iacon")

	linked, err := d.seats["GM"].Chat(t.Context())
	require.NoError(t, err)
	require.NoError(t, d.seats["GM"].UnlinkChat(t.Context(), linked.Accounts[0].ID))
	before := kaon.last().Seq
	assert.Contains(t, says(gm, "roll d6").Text, "Choose another")
	presses(gm, says(gm, "/use"), "Kaon")
	says(gm, "roll d6")
	assert.Equal(t, before+1, kaon.last().Seq)
}

func TestABindingDoesNotComeBackWithItsGM(t *testing.T) {
	d := newDiscord(t)
	d.invite("Vera", "gm")
	vera := d.link("Vera", "en-US")
	channel := d.bind(vera, "")
	for _, role := range []string{"player", "gm"} {
		d.gm("role Vera " + role)
		vera.Run(channel, "/state")
		assert.Contains(t, vera.Next().Text, "follows no campaign")
	}
}

func TestAStrangerCannotFillAGroup(t *testing.T) {
	tg := newTelegram(t)
	gm, guest := tg.link("GM", "en"), tg.User("Guest", "en")
	group := tg.bind(gm, tg.Group("Table"))
	tg.SetDelay("sendMessage", time.Hour)
	for range 30 {
		guest.Command(group, "/start")
		tg.AwaitIdle()
	}
	gm.Command(group, "/r d6 # at last")
	tg.SetDelay("sendMessage", 0)
	group.NextWith("at last")
	assert.Less(t, len(group.All()), 20, "which is a minute's worth")
}

func TestADismissedMemberIsOutOfTheChatToo(t *testing.T) {
	d := newDiscord(t)
	d.invite("Vera", "gm")
	vera, anna := d.link("Vera", "en-US"), d.link("Anna", "en-US")
	channel := d.bind(vera, "")
	dismissed := d.gm("dismiss Vera")
	assert.Contains(t, says(vera, "/r d6").Text, "no longer a member")
	anna.Run(channel, "/r d6")
	assert.Contains(t, anna.Next().Text, "follows no campaign")
	assert.Equal(t, dismissed.Seq, d.last().Seq)
}

func TestOnlyTheCampaignsGMBindsAndUnbinds(t *testing.T) {
	d := newDiscord(t)
	gm, anna, rival := d.link("GM", "en-US"), d.link("Anna", "en-US"), d.User("Rival", "en-US")
	kaon := found(t, d.engine, "Kaon")
	says(rival, kaon.code("GM"))
	anna.Run(d.Channel("other"), "/here")
	assert.Contains(t, anna.Next().Text, "Only a GM")
	assert.Contains(t, says(gm, "/here").Text, "in the group")

	channel := d.bind(gm, "")
	for _, command := range []string{"/here", "/stop"} {
		anna.Run(channel, command)
		assert.Contains(t, anna.Next().Text, "only a GM of that one")
		rival.Run(channel, command)
		assert.Contains(t, rival.Next().Text, "only a GM of that one")
	}
	gm.Run(channel, "/here Nowhere")
	assert.Contains(t, gm.Next().Text, "no scene")
	gm.Run(channel, "/stop")
	assert.Contains(t, channel.Next().Text, "no longer follows “Iacon”")
	rival.Run(channel, "/here")
	assert.Contains(t, channel.Next().Text, "now follows “Kaon”")
}

func TestThoseWithNoSeatMayOnlyLook(t *testing.T) {
	tg := newTelegram(t)
	gm, guest := tg.link("GM", "en"), tg.User("Guest", "en")
	group, before := tg.bind(gm, tg.Group("Table")), tg.last().Seq
	guest.Command(group, "/weather")
	guest.Command(group, "/state Jazz")
	assert.Contains(t, group.Next().Text, "Health 100/100", "and another bot's command gets no answer")
	guest.Command(group, "/r d6")
	assert.Contains(t, group.Next().Text, "not linked")
	gm.Command(group, "/r d6", telegramtest.Anonymously)
	assert.Contains(t, group.Next().Text, "anonymously")
	assert.Equal(t, before, tg.last().Seq)
}

func TestHelpListsEveryCommandInTheReadersLanguage(t *testing.T) {
	tg := newTelegram(t)
	anna := tg.link("Anna", "en")
	anna.Say("/lang ru")
	assert.Equal(t, "Буду писать вам по-русски.", anna.Next().Text)
	anna.Say("/help")
	help := anna.Next()
	require.NotEmpty(t, chat.Commands())
	for _, c := range chat.Commands() {
		assert.Contains(t, help.Marked(telegramtest.BotCommand), "/"+c.Name)
	}
	anna.Press(help, "Что я могу")
	assert.Contains(t, anna.Next().Text, "уклонение")
}
