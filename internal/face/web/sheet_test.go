package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// follow opens the first link that has an attribute.
func (g *guest) follow(from reply, name, value string) reply {
	for _, a := range elements(from.root, "a") {
		if attr(a, name) == value {
			return g.get(attr(a, "href"))
		}
	}
	require.FailNow(g.t, "no such link", "%s=%s in %s", name, value, from.text())
	return reply{}
}

func TestANumberOnAPastSheetIsExplainedAsItWas(t *testing.T) {
	s := skirmish(t)
	first := digits(s.play("Jazz: hurt 30").Seq)
	s.play("Jazz: hurt 15", "amend "+first+" amount=20 # a graze")
	anna := s.guest("Anna")
	why := func(query string) string {
		return anna.follow(anna.get(s.base+"/s/Jazz"+query), "data-key", "health").text()
	}
	assert.Contains(t, why(""), "Health: 65")
	assert.Contains(t, why("?view=seen&at="+first), "Health: 70")
	corrected := why("?at=" + first)
	assert.Contains(t, corrected, "Health: 80")
	assert.Contains(t, corrected, "takes 20 damage")
	assert.NotContains(t, corrected, "takes 15 damage")
}

func TestAShotStartsFromTheLastOne(t *testing.T) {
	s := newSite(t, "Solaris", "add mech Atlas structure=80", "add mech Locust structure=80", "add pilot Ivan machine=Atlas",
		"item Atlas Laser range=5 damage=1 segment=la", "item Atlas Cannon range=5 damage=1 segment=ra")
	s.link("Anna")
	s.play("handover Ivan Anna")
	anna := s.guest("Anna")
	shot := func() []string {
		form := anna.follow(anna.get(s.base), "data-action", "shoot").form()
		return []string{form.Get("a.target"), form.Get("a.weapon"), form.Get("a.distance"), form.Get("a.mod")}
	}
	assert.Equal(t, []string{"Locust", "", "", ""}, shot(), "a pilot's own machine is no opponent")
	s.play("Ivan: shoot Locust Laser distance=3", "Ivan: shoot Locust Cannon distance=6 mod=1")
	assert.Equal(t, []string{"Locust", "Cannon", "6", ""}, shot())
	assert.Contains(t, anna.follow(anna.get(s.base), "data-action", "shoot").text(), "Roll · success")
	s.play("item Atlas Cannon 0")
	assert.Equal(t, []string{"Locust", "Laser", "6", ""}, shot())
}

func TestATradersGoodsShowTheirPriceUnfolded(t *testing.T) {
	s := newSite(t, "Solaris", "add trader Depot")
	gm := s.guest(owner)
	page := gm.follow(gm.get(s.base+"/s/Depot"), "data-action", "item")
	assert.Regexp(t, "Price .* More options", page.text())
	gm.submit(page, "a.name", "Laser", "a.price", "1000")
	assert.Equal(t, "item Depot Laser price=1000", s.last().Line)
}

func TestARepairOffersOnlyWhatIsDamaged(t *testing.T) {
	s := newSite(t, "Solaris", "add mech Atlas structure=80", "add pilot Ivan machine=Atlas", "damage Atlas 10 segment=la",
		"add frame Wasp grid=5 cpu=2 engines=2 psi=2 capacity=6", "add pilot Olga machine=Wasp", "damage Wasp 1 thermal", "Wasp: place grid 2")
	gm := s.guest(owner)
	for pilot, damaged := range map[string][]string{"Ivan": {"la"}, "Olga": {"grid", "grid.2"}} {
		var offered []string
		for _, input := range elements(gm.get(s.base+"/do?action=repair&actor="+pilot).root, "input") {
			if attr(input, "name") == "a.parts" {
				offered = append(offered, attr(input, "value"))
			}
		}
		assert.Equal(t, damaged, offered)
	}
}
