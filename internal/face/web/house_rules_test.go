package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// games lists those that a part shows or offers.
func (r reply) games() []string { return r.marked("data-game") }

func TestHouseRulesAreThoseOfTheGamesInPlay(t *testing.T) {
	s := newSite(t, "Iacon")
	gm, anna := s.guest(owner), s.guest("Anna")
	rules := func(g *guest, query string) reply { return g.get(s.base + "/rules" + query) }
	assert.Equal(t, []string{"table"}, rules(gm, "").games())
	assert.Equal(t, []string{"age", "table"}, rules(gm, "?game=age").games(), "a game that is about to be played")
	assert.Equal(t, []string{"table"}, rules(gm, "?game=chess").games())

	s.play("add spark Jazz", "add trader Depot", "set least-attacks=2")
	page := rules(anna, "")
	assert.Equal(t, []string{"spark", "pilot", "table"}, page.games())
	assert.Regexp(t, `^Spark .* 2 rule changed `, page.part("data-game", "spark").text())
	assert.Regexp(t, `^For every game Automatic rounds`, page.part("data-game", "table").text())
	assert.NotContains(t, page.buttons(), "set")

	s.play("archive Jazz")
	page = rules(gm, "")
	assert.Equal(t, []string{"pilot", "table"}, page.games())
	others := page.part("id", "other-games")
	assert.Contains(t, others.text(), "Spark 1 changed AGE Frames")
	assert.Regexp(t, `^Spark not in play .* 2 rule changed `, gm.get(attr(elements(others.root, "a")[0], "href")).part("data-game", "spark").text())
}
