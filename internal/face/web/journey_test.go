package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/rules"
)

const commit = ".submit .primary"

func skirmish(t *testing.T) *site {
	s := newSite(t, "Tyger Pax", "add spark Jazz agility=7 shooting=7", "add spark Prime", "add spark Starscream agility=6 perception=6 shooting=8")
	s.link("Anna")
	s.play("handover Jazz Anna", "battle")
	return s
}

func TestAPlayerRollsAndAnotherBrowserSeesIt(t *testing.T) {
	s := skirmish(t)
	anna, gm := s.browser("Anna", phone), s.browser(owner, desktop)
	gm.fill("#line", "Starscream: att")
	gm.await("#completions button", "attack")

	anna.tap(`[data-sheet=Jazz] [data-action=attack]`)
	anna.tap(".chip", "Starscream")
	anna.await("#form-preview", "Odds", "Critical success", "Shooting", "%")
	anna.tap(commit, "Roll")
	anna.await("#done", "Jazz: attack Starscream shooting")
	assert.LessOrEqual(t, anna.taps, 3)

	attack := s.last()
	require.Equal(t, "Anna", attack.Author)
	gm.await("#timeline .fresh", attack.Headline, attack.ResultLabel)
	assert.Equal(t, "Starscream: att", until[string](gm, `document.getElementById("line").value`), "an update leaves what is being typed")

	gm.tap("#completions button", "attack")
	gm.press("Jazz shooting dice=30")
	gm.await("#form-preview", "Success")
	gm.press(enter)
	gm.await("#done", "Starscream: attack Jazz")

	anna.tap("#mine [data-action=hurt]")
	anna.fill(`[name="a.amount"]`, "30")
	anna.await("#form-preview", "Health 100 → 70")
	anna.tap(commit)
	anna.await("#done", "Health 100 → 70")
	gm.await("[data-sheet=Jazz] [data-key=health]", "70")

	s.server.CloseClientConnections()
	s.play("Prime: hurt 45 # while nobody was connected")
	anna.await("[data-sheet=Prime] [data-key=health]", "55")
}

func TestADisputeIsPreviewedAndRuledOn(t *testing.T) {
	s := skirmish(t)
	shot := s.play("Starscream: attack Jazz shooting mod=4 dice=15")
	s.play("Jazz: hurt 60")
	anna, gm := s.browser("Anna", phone), s.browser(owner, phone)

	anna.tap("#timeline [data-action=dispute]")
	anna.fill("[name=note]", "he had landed")
	anna.tap(commit)
	anna.await("#timeline .entry", shot.Headline, "disputed")
	gm.await("#bar .count", "1")

	gm.tap(`#timeline [data-seq="` + digits(shot.Seq) + `"] [data-action=amend]`)
	gm.fill(`[name="a.mod"]`, "0")
	gm.await("#form-preview .revised", "Jazz takes 60 damage", "Lapsed")
	gm.await("#form-preview", "Health 40 → 100")
	require.EqualValues(t, 40, s.value("Jazz", "health"), "a preview records nothing")
	gm.fill("[name=note]", "he was on the ground")
	gm.tap(commit, "Commit")
	gm.await("#done", "he was on the ground")
	assert.LessOrEqual(t, gm.taps, 4, "the tap on the reason included")
	assert.Equal(t, "amend "+digits(shot.Seq)+" mod=0", s.last().Line)

	anna.await("[data-sheet=Jazz] [data-key=health]", "100/100")
	assert.Equal(t, "line-through", until[string](anna, `getComputedStyle(document.querySelector(".lapsed .line")).textDecorationLine`))

	// A dispute that proposes its ruling takes one button on the desk.
	wound := s.play("Jazz: hurt 20 from=none")
	anna.open(s.base + "/e/" + digits(wound.Seq))
	anna.tap("[data-action=dispute]")
	anna.fill("[name=note]", "a graze")
	anna.tap("#further summary")
	anna.fill(`[name="a.amount"]`, "5")
	anna.tap(commit)
	anna.await("#done", "amount=5", "a graze")
	gm.tap("#bar a", "Desk")
	gm.await("#docket .preview", "Health 80 → 95")
	gm.tap("[data-action=accept]")
	gm.await("#docket .empty")
	assert.EqualValues(t, 95, s.value("Jazz", "health"))

	gm.open(s.base + "/past?view=seen")
	gm.await("[data-sheet=Jazz] [data-key=health]", "95/100")
	until[bool](gm, `(document.querySelector("[type=range]").focus(), true)`)
	gm.press(arrowLeft)
	gm.await("[data-sheet=Jazz] [data-key=health]", "80/100")
	gm.tap(".chip", "As corrected")
	gm.await("[data-sheet=Jazz] [data-key=health]", "95/100")
}

func digits(seq rules.Seq) string { return rules.ID{Entry: seq}.String() }

func TestARepairAndTradeRun(t *testing.T) {
	s := newSite(t, "Solaris", "add mech Atlas structure=80", "add pilot Ivan repair=12 trade=13 money=50000 machine=Atlas",
		"add trader Depot trade=12", "item Depot Laser price=1000 qty=2")
	s.link("Anna")
	s.play("handover Ivan Anna", "battle Ivan", "damage Atlas 70 segment=la", "damage Atlas 70 segment=lt", "end")
	anna := s.browser("Anna", phone)
	record := func(words ...string) {
		before := s.last().Seq
		anna.await("#form-preview .preview", words...)
		anna.tap(commit)
		anna.await(`#done [data-seq="` + digits(before+1) + `"]`)
		anna.await("#workshop")
	}

	anna.tap("#bar a", "Workshop")
	anna.await("#workshop", "Battle report")
	anna.await(".segment.la.poor", "10/80")
	anna.tap("#next .offer", "free")
	record("Odds")
	anna.tap("#next .offer", "costs")
	record("Money 50000 →")
	anna.await(".segment.la.plain", "80/80")
	assert.EqualValues(t, 80, s.value("Atlas", "structure.lt"))

	funds := s.value("Ivan", rules.Money)
	anna.tap("[data-action=haggle]")
	record("Odds")
	percent := s.last().Facts["percent"]
	anna.tap("[data-action=buy]")
	record("Laser")
	assert.Equal(t, funds-(1000-10*percent), s.value("Ivan", rules.Money))
	assert.Contains(t, strings.Split(anna.await("#ledger li"), "\n")[0], "Ivan buys Laser from Depot")
}

func TestAnAttackInAGETakesThreeTapsAndOffersItsStunts(t *testing.T) {
	s := newSite(t, "Ceres", "add age Naomi accuracy=2", "add age Amos", "add age Thug", "item Naomi Pistol class=pistol damage=2d6")
	s.link("Anna")
	s.play("handover Naomi Anna", "battle initiative=15,10,5")
	anna := s.browser("Anna", phone)
	anna.tap("[data-sheet=Naomi] [data-action=attack]")
	anna.tap(".chip", "Thug")
	anna.await("#form-preview", "Odds")
	anna.tap(commit)
	anna.await("#done", "Naomi: attack Thug")
	assert.LessOrEqual(t, anna.taps, 3)

	s.play("amend " + digits(s.last().Seq) + " dice=4,4,6 # a roll with doubles")
	anna.await("#timeline .ruling")
	anna.tap("#mine .fold summary", "Stunt")
	anna.tap("#mine .offer", "Knock Prone")
	anna.tap(commit)
	anna.await("#done", "Stunt points 6 → 4")
}

func TestTappingASlotPlacesDamage(t *testing.T) {
	s := newSite(t, "Hangar", "add frame Wasp grid=5 cpu=2 engines=2 psi=2 capacity=6", "damage Wasp 2 thermal")
	gm := s.browser(owner, phone)
	gm.tap("[data-sheet=Wasp] h3 a")
	gm.tap(`[data-slot="grid.2"]`)
	gm.tap(commit)
	gm.await(`[data-slot="grid.2"].bad`)
	assert.EqualValues(t, 4, s.value("Wasp", "grid"))

	gm.tap("#done [data-action=undo]")
	gm.tap(commit)
	gm.await(`[data-slot="grid.2"].plain.open`)
}
