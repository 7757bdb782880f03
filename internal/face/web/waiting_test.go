package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// part is the first element with an attribute's value, as a page of its own. Without one it is an empty page.
func (r reply) part(name, value string) reply {
	for _, n := range elements(r.root, "*") {
		if attr(n, name) == value {
			return reply{root: n}
		}
	}
	return reply{root: &html.Node{}}
}

// folded empties the folds of a part, which leaves what a reader sees before any tap.
func (r reply) folded() reply {
	for _, details := range elements(r.root, "details") {
		for summary := elements(details, "summary")[0]; summary.NextSibling != nil; {
			details.RemoveChild(summary.NextSibling)
		}
	}
	return r
}

// marked lists the values that an attribute has within a part.
func (r reply) marked(name string) (values []string) {
	for _, n := range elements(r.root, "*") {
		if value := attr(n, name); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// buttons lists the actions that a part leads to.
func (r reply) buttons() []string { return r.marked("data-action") }

func TestWhatTheTableWaitsForIsGroupedByScene(t *testing.T) {
	s := skirmish(t)
	shot := s.play("Starscream: attack Jazz shooting dice=30")
	assert.Equal(t, fmt.Sprintf("The table waits for An answer to an attack: Jazz (Anna) #%d A post: Jazz (Anna), the GM (2 sheets) Prime, Starscream", shot.Seq),
		s.guest(owner).get(s.base).part("id", "waiting").text(), "the only scene needs no heading")

	s.link("Boris")
	s.play("scene Docks", "add age Thug scene=Docks", "copy Thug 8", "add age Mira scene=Docks", "handover Mira Boris", "battle scene=Docks initiative=9,9,9,9,9,9,9,9,9,1")
	page := s.guest("Boris").get(s.base)
	assert.Less(t, strings.Index(page.body, `id="waiting"`), strings.Index(page.body, `data-sheet=`))
	assert.Contains(t, page.part("id", "mine").text(), "Mira · A post")
	assert.Contains(t, page.part("id", "waiting").text(), "Thug-9", "the fold has the rest")
	assert.Regexp(t, `^The table waits for Docks A post: the GM \(9 sheets\) Main An answer`, page.part("id", "waiting").folded().text())
	assert.Contains(t, s.guest(owner).get(s.base).part("id", "waiting").folded().text(), "Docks A post: Mira (Boris), the GM (9 sheets)",
		"a player is never lost among the GM's sheets")
}

func TestManyScenesAndManyTasksAreFolded(t *testing.T) {
	s := newSite(t, "Iacon")
	for _, name := range []string{"A", "B", "C", "D", "E", "F"} {
		s.play("scene Hall"+name, "add spark Guard"+name+" scene=Hall"+name, "add spark Thief"+name+" scene=Hall"+name, "battle scene=Hall"+name,
			"Thief"+name+": attack Guard"+name+" melee dice=30")
	}
	page := s.guest(owner).get(s.base)
	assert.Contains(t, page.part("id", "mine").text(), "GuardF")
	assert.Regexp(t, `GuardC · .* 3 more$`, page.part("id", "mine").folded().text())
	assert.Regexp(t, `HallC A post: the GM \(2 sheets\) 3 more scenes$`, page.part("id", "waiting").folded().text())
}

func TestDoneIsOnTheActingSheetForWhoeverMayPressIt(t *testing.T) {
	s := skirmish(t)
	anna, boris, gm := s.guest("Anna"), s.guest("Boris"), s.guest(owner)
	onCard := func(g *guest, sheet string) []string { return g.get(s.base).part("data-sheet", sheet).buttons() }
	onPage := func(g *guest, sheet string) []string { return g.get(s.base + "/s/" + sheet).buttons() }
	for _, g := range []*guest{anna, gm} {
		assert.Contains(t, onCard(g, "Jazz"), "done")
		assert.Contains(t, g.get(s.base+"/").part("data-sheet", "Jazz").buttons(), "done")
		assert.Contains(t, onPage(g, "Jazz"), "done")
	}
	assert.Empty(t, onCard(boris, "Jazz"))
	assert.NotContains(t, onPage(boris, "Jazz"), "done")
	assert.NotContains(t, onPage(gm, "Jazz?at="+digits(s.last().Seq)), "done")
	assert.Equal(t, []string{"attack", "check"}, onCard(gm, "Prime"))
	assert.Contains(t, onPage(gm, "Prime"), "done", "on a forum, posts come in any order")

	s.play("Jazz: done")
	assert.NotContains(t, onCard(anna, "Jazz"), "done")
	assert.NotContains(t, onPage(anna, "Jazz"), "done")
	page := gm.get(s.base)
	assert.Contains(t, page.part("data-sheet", "Jazz").text(), "Jazz ✓ done")
	assert.NotContains(t, page.part("id", "party").text(), "to act")
	assert.Contains(t, attr(page.part("data-action", "next").root, "class"), "primary")

	s.play("next")
	require.Contains(t, onCard(gm, "Prime"), "done")
	s.play("Prime: hurt 100")
	assert.NotContains(t, onCard(gm, "Prime"), "done", "no round waits for one who is out")
}

func TestTheConfirmationSaysThatARoundHasBegun(t *testing.T) {
	s := skirmish(t)
	gm := s.guest(owner)
	receipt := func(l string) reply { return gm.get(s.base + "?done=" + digits(s.play(l).Seq)) }
	news := func(l string) string { return receipt(l).part("id", "new-round").text() }
	assert.Empty(t, news("next"))
	assert.Empty(t, news("next"))
	assert.Equal(t, "Round 2 has begun. The first turn: Jazz.", news("next"))
	assert.Equal(t, "Round 3 has begun. The first turn: Jazz.", news("round"))

	s.play("set auto-round=yes", "condition Prime Dazzled agility=-1 rounds=1")
	early := s.play("Jazz: done")
	assert.Empty(t, news("Prime: done"))
	last := receipt("Starscream: done")
	assert.Equal(t, "Everyone is done. Round 4 has begun. The first turn: Jazz.", last.part("id", "new-round").text())
	assert.Contains(t, last.part("id", "done").text(), "Dazzled", "with what the new round changed")
	assert.Empty(t, gm.get(s.base+"?done="+digits(early.Seq)).part("id", "new-round").text())

	s.play("scene Docks", "Prime: done", "Starscream: done")
	hit := s.play("Jazz: hurt 100")
	require.NotNil(t, hit.Then)
	again := s.base + "?done=" + digits(hit.Seq)
	assert.Equal(t, "Все закончили. В сцене «Основная» начался раунд 5. Первый ход: Prime.", gm.get(again+"&lang=ru").part("id", "new-round").text())
	s.play("void " + digits(hit.Then.Seq) + " # too soon")
	assert.Empty(t, gm.get(again).part("id", "new-round").text())
}

func TestAPlayerEndsTheRoundFromTheirCard(t *testing.T) {
	s := skirmish(t)
	s.play("set auto-round=yes", "Prime: done", "add spark Shockwave secret", "join Shockwave initiative=-1", "Starscream: done", "Shockwave: done")
	anna := s.browser("Anna", phone)
	anna.tap("[data-sheet=Jazz] [data-action=done]")
	anna.tap(commit)
	anna.await("#new-round", "Round 2 has begun")
	anna.await("[data-sheet=Jazz]", "to act")
	anna.fits("new-round")
}
