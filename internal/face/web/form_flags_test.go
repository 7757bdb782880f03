package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUntickingAHouseRuleThatIsOnByDefaultTurnsItOff(t *testing.T) {
	s := newSite(t, "Hangar", "add frame Wasp grid=1 cpu=2 engines=2 psi=2 capacity=6")
	gm := s.guest(owner)
	gm.confirm(gm.get(s.base+"/do?action=set"), "a.battle-repair", "")
	assert.Equal(t, "set battle-repair=no", s.last().Line)
}
