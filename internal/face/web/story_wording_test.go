package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheLedgerTellsDealsInSentences(t *testing.T) {
	s := newSite(t, "Iacon", "add pilot Ivan money=500", "add trader Depot", "item Depot Laser 2 price=100", "Ivan: buy Depot Laser")
	gm := s.guest(owner)
	for _, page := range []string{"/ledger", "/workshop?sheet=Ivan"} {
		assert.Contains(t, gm.get(s.base+page).text(), "Ivan buys Laser from Depot for 100", page)
	}
	assert.NotContains(t, gm.get(s.base+"/log").text(), "Pilot's gain")
}

func TestTheEndOfABattleSaysEachThingOnce(t *testing.T) {
	s := newSite(t, "Iacon", "add mech Atlas structure=80", "add pilot Ivan machine=Atlas", "add age Amos fortune=20", "adjust Amos fortune-=5",
		"battle Ivan Amos initiative=2,1", "damage Atlas 60 segment=la", "damage Atlas 60 segment=ra", "end")
	gm := s.guest(owner)
	page := strings.ToLower(gm.get(fmt.Sprint(s.base, "/e/", s.last().Seq)).text())
	for _, once := range []string{"round 1", "counts for repair", "copy the battle report"} {
		assert.Equal(t, 1, strings.Count(page, once), once)
	}
	assert.Contains(t, gm.get(s.base+"/log").text(), "Amos · Recovery")
}

func TestALongLineIsFolded(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	var names []string
	for i := range 12 {
		names = append(names, fmt.Sprint("Guardian-of-the-gate-", i))
	}
	long := s.play("encounters danger " + strings.Join(names, ","))
	b := s.browser(owner, phone)
	b.open(fmt.Sprint(s.base, "/e/", long.Seq))
	const whole = `document.querySelector(".long-line > .as-typed")`
	assert.Equal(t, "folded", until[string](b, whole+`.checkVisibility() ? "shown" : "folded"`))
	b.fits("story-long-line")
	b.tap(".long-line summary")
	assert.Equal(t, long.Line, until[string](b, whole+".checkVisibility() && "+whole+".textContent"))
}
