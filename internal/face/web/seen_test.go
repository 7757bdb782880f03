package web

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const notShown = "this is not what you were shown"

// refused presses the form's button, and expects to be shown something new in place of an entry.
func (b *browser) refused(words ...string) {
	b.t.Helper()
	head := b.last().Seq
	b.tap(commit)
	b.await("#form-preview", append(words, notShown)...)
	require.Equal(b.t, head, b.last().Seq)
}

// replaceAndSend changes a field and sends its form before any preview can follow.
func (b *browser) replaceAndSend(selector, value string) {
	b.t.Helper()
	until[bool](b, `(e => {
		e.value = `+quoted(value)+`;
		e.dispatchEvent(new Event("input", {bubbles: true}));
		e.form.requestSubmit(e.form.querySelector("[value=record]"));
		return true;
	})(`+finder(selector, nil)+`)`)
}

func TestAFormIsRefusedWhenItsPreviewHasGoneStale(t *testing.T) {
	s := skirmish(t)
	s.play("add mech Atlas structure=80", "add pilot Ivan money=5000 machine=Atlas", "add trader Depot", "item Depot Laser 2 price=333",
		"scene Town Atlas Ivan Depot", "damage Atlas 20 segment=la", "handover Ivan Anna")
	anna := s.browser("Anna", phone)

	anna.open(withQuery(s.base+"/do", "line", "Ivan: buy Depot Laser"))
	anna.await("#form-preview", "Money 5000 → 4667")
	s.play("item Depot Laser price=3000")
	anna.refused("Money 5000 → 2000")
	assert.True(t, until[bool](anna, `(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector("#form-preview .notice").getBoundingClientRect())`))
	anna.tap(commit)
	anna.await("#done", "Money 5000 → 2000")

	anna.open(withQuery(s.base+"/do", "line", "Ivan: repair paid"))
	anna.await("#form-preview", "Money 2000 → 1980")
	s.play("damage Atlas 30 segment=lt")
	anna.refused("Money 2000 → 1950")

	anna.open(s.base)
	anna.tap("#mine [data-action=done]")
	anna.await("#form-preview", "in round 1")
	s.play("round")
	anna.refused("in round 2")

	anna.open(withQuery(s.base+"/do", "line", "Jazz: attack Prime shooting"))
	anna.await("#form-preview", "Odds")
	s.play("condition Jazz Rust shooting=-4")
	anna.refused("Rust")
	s.play("roll 1d6 scene=Town # changes nothing that is shown")
	anna.tap(commit)
	anna.await("#done", "Jazz: attack Prime")
}

func TestTakeBackMeansTheEntryThatItStandsUnder(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	gm := s.browser(owner, phone)
	gm.replaceAndSend("#line", "Jazz: hurt 10")
	gm.tap("#done [data-action=undo]")
	gm.await("#form-preview", "void 3")
	s.play("Jazz: hurt 20")
	gm.tap(commit)
	gm.await("[role=alert]", "only their own last entry")
	assert.EqualValues(t, 70, s.value("Jazz", "health"))

	gm.open(s.base + "/do?action=undo")
	gm.await("#form-preview", "void 4")
	s.play("Jazz: hurt 30")
	gm.refused("void 5")
}

func TestWhatReplacesAPreviewedLineIsNotRecordedUnseen(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 1")
	gm := s.browser(owner, phone)
	gm.open(s.base + "/do?action=insert&a.before=3")
	gm.fill("[name=note]", "forgotten")
	gm.fill(`[name="a.line"]`, "Jazz: check melee")
	gm.await("#form-preview", "Odds")
	gm.replaceAndSend(`[name="a.line"]`, "Jazz: hurt 99")
	gm.await("#form-preview", notShown, "Health 99 → 0")
	require.EqualValues(t, 3, s.last().Seq)

	gm.open(s.base)
	gm.fill("#line", "reroll 3")
	gm.await("#form-preview", "no dice")
	gm.fill("#line", "Jazz: check melee")
	gm.await("#form-preview", "Odds")
	gm.replaceAndSend("#line", "void 3 # unseen")
	gm.await("#commit", "Commit the ruling")
	require.EqualValues(t, 3, s.last().Seq)

	// A line of play says what it does, so it needs no preview on a page that is up to date.
	gm.open(s.base)
	s.play("Jazz: hurt 2")
	gm.await("[data-sheet=Jazz] [data-key=health]", "97")
	gm.fill("#line", "Jazz: hurt 1")
	gm.await("#form-preview", "Health 97 → 96")
	gm.replaceAndSend("#line", "Jazz: hurt 10")
	gm.await("#done", "Health 97 → 87")
}

func TestTheCommandBoxIsHeldToItsPreviewThoughThePageIsLive(t *testing.T) {
	s := newSite(t, "Solaris", "add pilot Ivan money=5000", "add trader Depot", "item Depot Laser price=333")
	gm := s.browser(owner, phone)
	gm.fill("#line", "Ivan: buy Depot Laser")
	gm.await("#form-preview", "Money 5000 → 4667")
	s.play("item Depot Laser price=3000")
	gm.await("#timeline .fresh", "Laser at 3000")
	gm.press(enter)
	gm.await("#form-preview", notShown, "Money 5000 → 2000")
	assert.EqualValues(t, 5000, s.value("Ivan", "money"))
}

func TestChoicesAreSentInTheOrderOfTheTaps(t *testing.T) {
	s := newSite(t, "Hangar", "add frame Wasp grid=5 cpu=2 engines=2 psi=2 capacity=6", "add spark Jazz", "add spark Prime", "damage Wasp 3 thermal")
	gm := s.browser(owner, phone)
	gm.open(s.base + "/do?actor=Wasp&action=place&a.parameter=grid")
	for _, slot := range []string{"2", "5", "2", "1"} {
		gm.tap(`[name="a.slots"][value="` + slot + `"]`)
	}
	gm.await("#form-preview .line", "5 1")
	gm.tap(commit)
	gm.await("#done")
	assert.EqualValues(t, 0, s.value("Wasp", "grid.5"))
	assert.EqualValues(t, 1, s.value("Wasp", "grid.1"))

	gm.open(s.base + "/do?action=battle")
	gm.tap(".chip", "Prime")
	gm.tap(".chip", "Jazz")
	gm.fill(`[name="a.initiative"]`, "15, 10")
	gm.await("#form-preview .line", "battle Prime Jazz initiative=15,10")
	gm.tap(commit)
	gm.await(".round", "Prime to act")
}

func TestAnArmedAttackStartsFromItsWeapon(t *testing.T) {
	s := skirmish(t)
	s.play("item Jazz Ration", "item Jazz Knife skill=melee bonus=1", "item Jazz Blaster skill=shooting bonus=3")
	anna := s.browser("Anna", phone)
	anna.tap("[data-sheet=Jazz] [data-action=attack]")
	anna.tap(".chip", "Prime")
	anna.await("#form-preview", "Blaster", "+3")
	anna.tap(commit)
	anna.await("#done", "weapon=Blaster")
	assert.Equal(t, 3, anna.taps)

	anna.open(s.base + "/do?actor=Jazz&action=attack&a.target=Prime&a.skill=melee")
	anna.await("#form-preview .line", "Jazz: attack Prime melee weapon=Knife")
	anna.tap(".chip", "Not on the sheet")
	anna.await("#form-preview .line", "Jazz: attack Prime melee weapon=none")

	unscripted := s.guest("Anna")
	attack := func() (weapon, skill string) {
		form := unscripted.get(s.base + "/do?actor=Jazz&action=attack").form()
		return form.Get("a.weapon"), form.Get("a.skill")
	}
	s.play("round", "Jazz: attack Prime weapon=Knife dice=20")
	weapon, skill := attack()
	assert.Equal(t, []string{"Knife", ""}, []string{weapon, skill}, "the last one used")
	s.play("item Jazz Knife 0", "item Jazz Blaster skill=none")
	weapon, skill = attack()
	assert.Equal(t, []string{"Blaster", "shooting"}, []string{weapon, skill}, "a weapon that names no skill")
}

func TestAFormWithNoPreviewIsHeldToItsPage(t *testing.T) {
	s := skirmish(t)
	shot := digits(s.play("Starscream: attack Jazz shooting mod=4 dice=15").Seq)
	gm, anna := s.guest(owner), s.guest("Anna")
	for name, c := range map[string]struct {
		who              *guest
		query, meanwhile string
		typed            []string
	}{
		"an action":       {anna, "actor=Jazz&action=hurt", "Jazz: hurt 1 from=none", []string{"a.amount", "5"}},
		"the field edits": {gm, "actor=Prime&action=adjust", "adjust Prime strength=7", []string{"a.strength", "9"}},
		"a dispute":       {anna, "action=dispute&entry=" + shot, "amend " + shot + " mod=5 # closer", []string{"note", "he had landed"}},
	} {
		page := c.who.get(s.base + "/do?" + c.query)
		head := s.play(c.meanwhile).Seq
		again := c.who.submit(page, c.typed...)
		assert.Equal(t, http.StatusConflict, again.status, name)
		assert.Contains(t, again.text(), notShown, name)
		require.Equal(t, head, s.last().Seq, name)
		for range 2 {
			assert.Equal(t, digits(head+1), c.who.submit(again).at.Query().Get("done"), "%s: a double tap is no change", name)
		}
	}
}
