package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

var deadSparks = []string{
	"add spark Grunt intellect=3", "add spark Prime strength=7 durability=7 agility=7 perception=7 intellect=7", "add spark Drone",
	"Grunt: attack Drone melee charged dice=10", "Grunt: attack Drone melee charged sacrifice dice=10",
	"Prime: attack Drone melee charged dice=10", "condition Prime dead", "condition Drone dead",
}

func TestTheLadderOfTheDeadStopsWhereTheyDid(t *testing.T) {
	s := newSite(t, "Iacon", deadSparks...)
	assert.Equal(t, []rung{{Cost: 1, Spent: true}, {Cost: 3, Spent: true, Fatal: true}}, s.picture("Grunt").Ladder.Rungs)
	assert.Equal(t, []rung{{Cost: 1, Spent: true}}, s.picture("Prime").Ladder.Rungs, "it was not exhaustion that killed")
	assert.Empty(t, s.picture("Drone").Ladder.Rungs)
	s.play("clear Grunt dead", "adjust Grunt exhaustion=1")
	assert.Equal(t, []rung{{Cost: 1, Spent: true}, {Cost: 3, Next: true, Fatal: true}}, s.picture("Grunt").Ladder.Rungs)
}

func TestThePageOfTheDeadPromisesNoNextPower(t *testing.T) {
	s := newSite(t, "Iacon", deadSparks...)
	b := s.browser(owner, phone)
	b.look("dead-spark", s.base+"/s/2")
	assert.Contains(t, b.await(".ladder .fatal", "death"), "−3")
	for _, sheet := range []string{"2", "3", "4"} {
		b.open(s.base + "/s/" + sheet)
		assert.NotContains(t, b.await("section.card", "The Spark has gone out"), "next")
	}
}
