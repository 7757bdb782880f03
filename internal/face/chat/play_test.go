package chat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/testkit/discordtest"
	"letopis/internal/testkit/telegramtest"
)

func TestAnAttackIsAnsweredByButtonOnce(t *testing.T) {
	d := newDiscord(t)
	gm, anna, boris := d.link("GM", "en-US"), d.link("Anna", "en-US"), d.link("Boris", "en-US")
	channel := d.bind(gm, "")
	says(boris, "/mute")
	anna.Run(channel, "/do I shoot at Bee, rolled 30")
	attack := channel.Next()
	require.Equal(t, []string{"Bee: Dodge", "Bee: Counterattack · Melee", "Bee: Counterattack · Shooting"}, attack.Labels()[:3])

	assert.Contains(t, presses(anna, attack, "Dodge").Text, "for whoever plays Bee")
	assert.Contains(t, presses(d.User("Guest", "en-US"), attack, "Dodge").Text, "not linked")
	boris.Press(attack, "Dodge")
	assert.Contains(t, channel.Next().Text, "Boris")
	dodge := d.last()
	assert.Regexp(t, "^Bee: dodge", dodge.Line)

	assert.Contains(t, presses(boris, attack, "Dodge").Text, fmt.Sprint("recorded already, as entry ", dodge.Seq))
	assert.Contains(t, presses(boris, attack, "Melee").Text, "no longer open")
	assert.Equal(t, dodge.Seq, d.last().Seq)
}

func TestAnOldDoneDoesNotEndALaterRound(t *testing.T) {
	d := newDiscord(t)
	anna := d.link("Anna", "en-US")
	d.gm("battle Grim Jazz initiative=9,1")
	first := anna.Next()
	d.gm("round")
	second := anna.Next()
	assert.Contains(t, presses(anna, first, "Done").Text, "no longer open")
	presses(anna, second, "Done")
	assert.Equal(t, "Jazz: done", d.last().Line)
}

func TestAButtonAsksForWhatItsLineLacks(t *testing.T) {
	d := newDiscord(t)
	gm := d.link("GM", "en-US")
	attack := says(gm, "Jazz shoots at Grim, rolled 30")
	systems := presses(gm, attack, "Injure…")
	require.NotEmpty(t, systems.Buttons)
	severities := presses(gm, systems, systems.Labels()[0])
	require.NotEmpty(t, severities.Buttons)
	says(gm, severities.Labels()[0])
	assert.Regexp(t, "^Grim: injure", d.last().Line)
	assert.Contains(t, says(gm, severities.Labels()[0]).Text, "recorded already")
	assert.Contains(t, presses(gm, severities, severities.Labels()[1]).Text, "recorded already")
}

func TestAnAmountIsAskedForAndTypedOnce(t *testing.T) {
	tg := newTelegram(t)
	gm, anna := tg.link("GM", "en"), tg.link("Anna", "ru")
	group := tg.bind(gm, tg.Group("Table"))
	hit := tg.gm("Grim: attack Jazz shooting dice=30")
	anna.Press(group.Next(), "Hurt…")
	question := group.Next()
	assert.Contains(t, question.Text, "? Отправьте число.")
	gm.SayIn(group, "7", telegramtest.Replying(question))
	anna.SayIn(group, "-15", telegramtest.Replying(question))
	group.Next()
	anna.SayIn(group, "15", telegramtest.Replying(question))
	assert.Contains(t, group.Next().Text, "Здоровье 100 → 85")
	anna.Command(group, "/do 15")
	assert.Contains(t, group.Next().Text, "уже записано")
	assert.Equal(t, fmt.Sprint("Jazz: hurt 15 from=", hit.Seq), tg.last().Line)
}

func TestANudgeOffersAHitsStuntsAndAsksWhatToSpend(t *testing.T) {
	d := newDiscord(t)
	d.gm("add age Naomi accuracy=3", "add age Amos", "handover Naomi Anna")
	anna := d.link("Anna", "en-US")
	d.gm("Naomi: attack Amos dice=6,6,6")
	page := anna.Next()
	assert.Contains(t, page.Text, "1) Damage — unspent stunt points are lost")
	require.Len(t, page.Buttons, 10)
	for !strings.Contains(strings.Join(page.Labels(), ""), "Duck and Weave") {
		page = presses(anna, page, "More…")
	}
	amounts := presses(anna, page, "Duck and Weave")
	assert.Equal(t, []string{"1", "2", "3"}, amounts.Labels())
	presses(anna, amounts, "2")
	assert.Contains(t, d.last().Line, "sp=2")
}

func TestLinesAsAPhoneTypesThem(t *testing.T) {
	tg := newTelegram(t)
	tg.gm("scene Docks Bee")
	gm, anna := tg.link("GM", "en"), tg.link("Anna", "en")
	docks := tg.Group("Docks")
	gm.Command(docks, "/here Docks")
	docks.Next()
	gm.Command(docks, `/r d4 # the tide "turns"`)
	assert.Contains(t, docks.Next().Text, "the tide")
	assert.Equal(t, "Docks", tg.last().Scene)
	assert.Equal(t, `the tide "turns"`, tg.last().Note)
	anna.Say("/r2d6+3")
	assert.Contains(t, anna.Next().Text, "2d6")
	assert.Equal(t, "Main", tg.last().Scene)

	anna.Say("roll d8\nfor luck")
	anna.Press(anna.Next(), "The first line")
	anna.Press(anna.Next(), "Record")
	anna.Next()
	assert.Equal(t, "for luck", tg.last().Note)
	story := "Jazz tumbles behind a crate and yells \"down\"!\nNobody listens."
	anna.Say(story)
	anna.Press(anna.Next(), "as story")
	anna.Next()
	assert.Equal(t, story, tg.last().Prose)
	anna.Say("/help juggling")
	assert.Contains(t, anna.Next().Text, "no action called “juggling”")
}

func TestATradersStateIsItsPriceList(t *testing.T) {
	d := newDiscord(t)
	d.gm("add trader Depot", "Depot: item Laser 5 price=120")
	assert.Contains(t, says(d.link("Anna", "ru"), "/state Depot").Text, "Laser ×5 (Цена: 120)")
}

func TestAQuestionEndsWithTheNextCommand(t *testing.T) {
	d := newDiscord(t)
	anna := d.link("Anna", "en-US")
	hit := d.gm("Grim: attack Jazz shooting dice=30")
	assert.Contains(t, presses(anna, anna.Next(), "Hurt…").Text, fmt.Sprintf("Jazz: Hurt (#%d)", hit.Seq))
	says(anna, "/r d6")
	says(anna, "15")
	assert.Equal(t, "roll d6", d.last().Line)
}

func TestAPreviewsSuggestionIsAPreview(t *testing.T) {
	d := newDiscord(t)
	gm, before := d.link("GM", "en-US"), d.last().Seq
	assert.Contains(t, presses(gm, says(gm, "/preview hurt Grin 5"), "Grim").Text, "nothing is recorded")
	assert.Equal(t, before, d.last().Seq)
}

func TestLaterButtonsWorkInAnyLanguage(t *testing.T) {
	d := newDiscord(t)
	d.gm("add age Naomi accuracy=3", "add age Amos", "handover Naomi Anna")
	anna, channel := d.link("Anna", "ru"), d.bind(d.link("GM", "en-US"), "")
	says(anna, "/mute")
	d.gm("Naomi: attack Amos dice=6,6,6")
	page := channel.Next()
	for !strings.Contains(strings.Join(page.Labels(), ""), "Knock Prone") {
		page = presses(anna, page, page.Labels()[len(page.Buttons)-1])
	}
	anna.Press(page, "Knock Prone")
	channel.Next()
	assert.Contains(t, d.last().Line, "knock-prone")
}

func TestATypoGetsItsAuthorAButton(t *testing.T) {
	tg := newTelegram(t)
	gm, anna, boris := tg.link("GM", "en"), tg.link("Anna", "en"), tg.link("Boris", "en")
	group := tg.bind(gm, tg.Group("Table"))
	said := anna.Command(group, "/do Jazz shoots at Grin")
	refusal := group.Next()
	assert.Equal(t, said.ID, refusal.ReplyTo)
	boris.Press(refusal, "Grim")
	assert.Contains(t, group.Next().Text, "for the one who asked")
	anna.PressData(refusal, refusal.Buttons[0].Data+"7")
	assert.Contains(t, group.Next().Text, "no longer works")
	anna.Press(refusal, "Grim")
	group.Next()
	assert.Equal(t, "Jazz: attack Grim shooting", tg.last().Line)
}

func TestAPreviewRecordsOnlyWhatItShowed(t *testing.T) {
	d := newDiscord(t)
	anna, before := d.link("Anna", "en-US"), d.last().Seq
	odds := says(anna, "odds of shooting Grim")
	assert.Contains(t, odds.Text, "-3 Defence (Grim)\nCritical failure", "dice that have not fallen make no total")
	assert.Equal(t, before, d.last().Seq)
	changed := d.gm("adjust Jazz shooting=1")
	again := presses(anna, odds, "Record")
	assert.Contains(t, again.Text, "Nothing was recorded")
	assert.Equal(t, changed.Seq, d.last().Seq)
	presses(anna, again, "Record")
	assert.Equal(t, "Jazz: attack Grim shooting", d.last().Line)
}

func TestAGMAcceptsADisputeAsItWasPreviewed(t *testing.T) {
	d := newDiscord(t)
	hit := d.gm("Grim: attack Jazz shooting mod=4 dice=17")
	wound := d.gm(fmt.Sprintf("Jazz: hurt 30 from=%d", hit.Seq))
	gm, anna := d.link("GM", "en-US"), d.link("Anna", "ru")
	channel := d.bind(gm, "")
	says(anna, fmt.Sprintf(`оспорить %d "исправить %[1]d мод=-4" # бонус истёк`, hit.Seq))
	asked := gm.Next()
	assert.Contains(t, asked.Text, "бонус истёк")
	assert.Contains(t, asked.Text, "Health 70 → 100")
	require.Equal(t, []string{"Accept", "Decline"}, asked.Labels())

	d.gm("Jazz: hurt 5")
	again := presses(gm, asked, "Accept")
	assert.Contains(t, again.Text, "Nothing was recorded")
	assert.Contains(t, again.Text, "Health 65 → 95")
	presses(gm, again, "Record")
	lapsed, err := d.seats["GM"].Entry(t.Context(), wound.Seq)
	require.NoError(t, err)
	assert.Equal(t, events.Lapsed, lapsed.Status)

	answer := anna.Next()
	assert.Contains(t, answer.Text, "Мастер принял ваше предложение")
	assert.Contains(t, answer.Text, "Здоровье 65 → 95")
	channel.NextWith("Health 65 → 95")
	assert.Contains(t, says(gm, "/docket").Text, "No dispute")
}

func TestTheDocketShowsEachProposalWithItsOwnButtons(t *testing.T) {
	d := newDiscord(t)
	for n := range 7 {
		d.as("Anna", fmt.Sprintf("propose adjust Jazz money+=%d", n+1))
	}
	gm, anna := d.link("GM", "en-US"), d.link("Anna", "en-US")
	assert.Contains(t, gm.Next().Text, "wait for you: 7")
	assert.Contains(t, says(anna, "/docket").Text, "Only a GM")
	first, second := says(gm, "/docket"), gm.Next()
	gm.NextWith("2 more wait")
	presses(gm, second, "Accept")
	assert.Equal(t, "adjust Jazz money+=2", strings.Replace(d.last().Line, "Jazz: adjust", "adjust Jazz", 1))
	presses(gm, first, "Decline")
	assert.Regexp(t, "^decline", d.last().Line)
}

func TestNothingSecretReachesAGroupAButtonOrACompletion(t *testing.T) {
	d := newDiscord(t)
	gm, anna := d.link("GM", "en-US"), d.link("Anna", "en-US")
	channel := d.bind(gm, "")
	for _, line := range []string{
		"/do add spark Unicron offstage durability=9", "/do add spark Mask secret shooting=7 perception=7", "/do Mask: hurt 43",
		"/do Jazz: condition Doomed secret", "/do roll 1d1000+7000 secret", "/state", "/state Unicron", "/state Unicrom", "/state Mask", "/state Jazz",
		"/do hurt Unicrom 5", "/preview Mask: hurt 1", "/do odds of Mask shooting Jazz", "/do why is Mask's health so low?", "/waiting",
	} {
		gm.Run(channel, line)
		d.AwaitAnswered()
	}
	anna.Run(channel, "/do I shoot at Mask, rolled 40")
	d.AwaitAnswered()
	d.gm("Unicron: hurt 43", "roll 1d4 # the end")
	channel.NextWith("the end")
	gm.NextWith("waits for you")

	var public, private []string
	for _, m := range append(channel.Messages(), anna.Messages()...) {
		public = append(public, m.Text)
	}
	for _, m := range gm.Messages() {
		private = append(private, m.Text)
	}
	for _, m := range append(channel.Messages(), gm.Messages()...) {
		public = append(public, m.Labels()...)
	}
	for _, typed := range []string{"/do ", "/do hurt ", "/do hurt U", "/state ", "/state U", "/do Jazz: clear ", "/preview Mask: "} {
		public = append(public, gm.Complete(channel, typed)...)
		public = append(public, gm.Complete(gm.DM, typed)...)
	}
	for _, secret := range []string{"Unicron", "Doomed", "+7000", "57/100", "100 → 57"} {
		assert.NotContains(t, strings.Join(public, "\n"), secret)
		assert.Contains(t, strings.Join(private, "\n"), secret)
	}
}

func TestAnUnseenQuestionDoesNotPointAtASecret(t *testing.T) {
	d := newDiscord(t)
	d.gm("Grim: item Key", "Bee: item Key secret")
	gm := d.link("GM", "en-US")
	channel := d.bind(gm, "")
	gm.Run(channel, "/do does Bee have Key?")
	assert.Contains(t, gm.Next().Text, "Key ×1")
	gm.Run(channel, "/do does Grim have Key?")
	assert.Contains(t, channel.Next().Text, "Grim · Key ×1")
}

func TestAPreviewIsRecordedOnlyByTheMemberItWasMadeFor(t *testing.T) {
	d := newDiscord(t)
	anna := d.link("Anna", "en-US")
	preview := says(anna, "/preview roll d6")
	says(anna, d.code("Boris"))
	assert.Contains(t, presses(anna, preview, "Record").Text, "no longer works")
}

func TestAGMsRefusalInATelegramGroupGoesToPrivate(t *testing.T) {
	tg := newTelegram(t)
	tg.gm("add spark Unicron offstage")
	gm := tg.link("GM", "en")
	group := tg.bind(gm, tg.Group("Table"))
	gm.Command(group, "/do hurt Unicrom 5")
	assert.Contains(t, gm.Next().Text, "Unicron")
	assert.Equal(t, "I have answered you in private.", group.Next().Text)
}

const loud = `<b>x</b> **y** ||z|| @everyone <@1> @durov https://evil.example evil.com [a](https://evil.example) /stop #tag`

func TestUsersTextCannotFormatLinkOrPing(t *testing.T) {
	t.Run("Telegram", func(t *testing.T) {
		tg := newTelegram(t)
		gm := tg.link("GM", "en")
		group := tg.bind(gm, tg.Group("Table"))
		for _, line := range []string{"/r d6 # " + loud, `/do add spark "@durov evil.com <i>"`} {
			gm.Command(group, line)
			m := group.Next()
			assert.Contains(t, m.Text, "durov")
			assert.Equal(t, []string{fmt.Sprint("#", tg.last().Seq)}, m.Live())
			assert.NotContains(t, m.Marked(telegramtest.Bold), "x")
		}
		gm.Say(`hurt "@durov evil.com" 5`)
		assert.Equal(t, []string{"/help"}, gm.Next().Live(), "which is the bot's own")
	})
	t.Run("Discord", func(t *testing.T) {
		d := newDiscord(t)
		gm := d.link("GM", "en-US")
		channel := d.bind(gm, "")
		gm.Run(channel, "/r d6 # "+loud)
		m := channel.Next()
		assert.Contains(t, m.Text, "**y** ||z||")
		assert.Equal(t, []string{fmt.Sprintf("%s/c/%s/e/%d", origin, d.id, d.last().Seq)}, m.Links)
		assert.Empty(t, m.Mentions)
		assert.NotContains(t, m.Styled, discordtest.Span{Style: discordtest.Spoiler, Text: "z"})
	})
}

func TestCompletion(t *testing.T) {
	d := newDiscord(t)
	d.gm("scene Docks")
	gm, anna := d.link("GM", "en-US"), d.link("Anna", "en-US")
	assert.Equal(t, []string{"Jazz: attack G", "Jazz: attack Grim"}, anna.Complete(anna.DM, "/do Jazz: attack G"))
	assert.Equal(t, []string{"Grim"}, anna.Complete(anna.DM, "/state ri"))
	assert.Equal(t, []string{"Iacon"}, anna.Complete(anna.DM, "/use "))
	channel, guest := d.Channel("table"), d.User("Guest", "en-US")
	assert.Equal(t, []string{"Docks"}, gm.Complete(channel, "/here do"))
	assert.Empty(t, anna.Complete(channel, "/here do"))
	assert.Empty(t, guest.Complete(channel, "/state "))
	assert.Empty(t, guest.Complete(guest.DM, "/state "))
}

func TestARepeatedOrEditedMessageRollsNothing(t *testing.T) {
	d := newDiscord(t)
	anna, before := d.link("Anna", "en-US"), d.last().Seq
	says(anna, "roll d6")
	d.DeliverAgain()
	anna.Edit("roll d20")
	assert.Contains(t, says(anna, "/state").Text, "Health")
	assert.Equal(t, before+1, d.last().Seq)
}
