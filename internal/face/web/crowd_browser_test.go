package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func swarm(t *testing.T) *site {
	s := newSite(t, "Iacon")
	s.link("Anna")
	s.play("add spark Jazz", "handover Jazz Anna", "add spark Drone", "copy Drone 2", "add spark Unicron offstage")
	return s
}

func TestTickedCardsActAsACrowd(t *testing.T) {
	s := swarm(t)
	s.play("battle")
	gm := s.browser(owner, phone)
	gm.open(s.base)
	gm.await("#waiting", "the GM", "3 sheets")
	gm.tap(`[data-sheet="Drone"] [data-tick]`)
	gm.tap(`[data-sheet="Drone-3"] [data-tick]`)
	s.play("Jazz: hurt 7") // the ticks outlast the update
	gm.await(`[data-sheet="Jazz"]`, "93")
	gm.fits("crowd")
	gm.tap(".crowd button")
	gm.await("h1", "Drone, Drone-3")
	gm.tap(`[data-action="hurt"]`)
	gm.fill(`[name="a.amount"]`, "15")
	gm.await("#form-preview", "Each of Drone and Drone-3")
	gm.fits("crowd-form")
	gm.tap(`.submit [value="record"]`)
	gm.await("#timeline", "Each of Drone and Drone-3")
	assert.Equal(t, []int64{85, 100, 85}, []int64{s.value("Drone", "health"), s.value("Drone-2", "health"), s.value("Drone-3", "health")})
}

func TestARewindsFormKeepsTheTickedEntries(t *testing.T) {
	s := swarm(t)
	start := s.last()
	s.play("Jazz: hurt 30", "adjust Jazz shooting=8", "Jazz: hurt 5")
	gm := s.browser(owner, phone)
	gm.open(s.base + "/do?action=rewind&entry=" + digits(start.Seq))
	gm.tap("#field-keep label", "edits Jazz")
	gm.await("#form-preview", "keeping")
	gm.fill(`[name="note"]`, "replayed")
	gm.fits("rewind")
	gm.tap(`.submit [value="record"]`)
	gm.await("#timeline", "keeping")
	assert.Equal(t, []int64{100, 8}, []int64{s.value("Jazz", "health"), s.value("Jazz", "shooting")})
}

func TestAnAmbushAppearsOnAnOpenPage(t *testing.T) {
	s := swarm(t)
	anna, gm := s.browser("Anna", phone), s.guest(owner)
	anna.open(s.base)
	assert.NotContains(t, anna.await("main", "behind the screen"), "Unicron")
	require.Equal(t, http.StatusOK, gm.submit(gm.get(s.base+"/do?actor=Unicron&action=enter")).status)
	anna.await(`[data-sheet="Unicron"]`)
}

func TestAGuestActsFromItsHostScene(t *testing.T) {
	s := swarm(t)
	s.play("battle Jazz Drone", "scene Flashback Drone-2", "scene Flashback Jazz guest")
	anna := s.browser("Anna", phone)
	anna.open(s.base)
	anna.fits("guest")
	anna.tap(`[data-guest="Jazz"] [data-action="guest"]`)
	anna.tap(`.verbs [data-action="check"]`) // the table has such a button too
	anna.tap("#field-skill label", "Intellect")
	anna.await("#form-preview", "Odds")
	anna.tap(`.submit [value="record"]`)
	anna.await("#timeline", "Intellect")
	assert.Equal(t, "Flashback", s.last().Scene)

	s.play("scene Flashback close")
	gm := s.guest(owner)
	assert.Contains(t, gm.get(s.base).text(), "closed")
	gm.submit(gm.get(s.base + "/do?action=scene&a.name=Flashback&a.reopen=yes"))
	assert.Equal(t, "scene Flashback reopen", s.last().Line)
}

func TestACrowdsEntryIsCorrectedInItsForm(t *testing.T) {
	s := swarm(t)
	volley := s.play("Drone*: attack Jazz melee dice=30,31,32")
	anna, gm := s.guest("Anna"), s.guest(owner)
	gm.submit(gm.get(s.base+"/do?action=amend&a.mod=2&entry="+digits(volley.Seq)), "note", "high ground")
	assert.Equal(t, "amend "+digits(volley.Seq)+" mod=2", s.last().Line)

	anna.submit(anna.get(s.base+"/do?line=Jazz:+hurt+from%3D"+digits(volley.Seq)+"/2"), "a.amount", "5")
	assert.Equal(t, "Jazz: hurt 5 from="+digits(volley.Seq)+"/2", s.last().Line)
}

func TestACrowdsPreviewsAndAnswersTellItsSheetsApart(t *testing.T) {
	s := swarm(t)
	gm := s.guest(owner)
	odds := gm.get(s.base + "/do?line=Drone*:+attack+Jazz+melee").text()
	assert.Equal(t, 1, strings.Count(odds, "Critical failure"), "equal odds are told once")

	volley := s.play("Drone*: attack Jazz melee dice=30,31,2")
	assert.Regexp(t, `Dodge \(Drone\).*Dodge \(Drone-2\)`, gm.get(s.base+"/e/"+digits(volley.Seq)).text())
	assert.Regexp(t, `Before Drone: success, total 30.*After Drone: failure, total 15`,
		gm.get(s.base+"/do?action=amend&a.mod=-15&entry="+digits(volley.Seq)).text())

	typed := gm.post(s.base+"/line", url.Values{"line": {"rewind 3"}, "do": {"preview"}})
	assert.Contains(t, typed.buttons(), "keep")
}

func TestAGuestInABattleIsOfferedOnlyWhatItMayDoThere(t *testing.T) {
	s := swarm(t)
	s.play("battle Jazz Drone", "scene Flashback Drone-2", "scene Flashback Jazz guest")
	buttons := s.guest("Anna").get(s.base + "/actions?actor=Jazz&scene=Flashback").buttons()
	assert.Contains(t, buttons, "check")
	assert.NotContains(t, buttons, "warcry")
}
