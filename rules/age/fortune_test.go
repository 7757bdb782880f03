package age_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFortuneChangesInitiative(t *testing.T) {
	tb := newTable(t)
	tb.Play(cast + `
battle Naomi Thug Amos Boss dice=6,6,5,4,4,4,5,5,1,1,2,3
Amos: fortune 3 2
= total=12
? Amos initiative=12 fortune=11
! Amos: fortune 1 6
= error~"one die"
Boss: fortune 1 6
? Boss initiative=11
? Naomi +acting
next
! Naomi: fortune 3 6
Thug: fortune 3 2
? Thug +acting initiative=10
`)
	assert.Equal(t, "Naomi Amos Boss Thug", order(tb))

	tb = newTable(t)
	tb.Play(cast + "battle Naomi Thug Amos dice=6,6,6,5,4,3,4,4,1\nAmos: fortune 3 4")
	assert.Equal(t, "Naomi Amos Thug", order(tb), "the new Drama Die breaks the tie")
}

func TestFortuneChangesATestWithNoTargetNumber(t *testing.T) {
	play(t, cast, `
Amos: test strength dice=1,2,3
Amos: fortune 1 6
= total=11 result=none
? Amos fortune=9
`)
}

func TestFortuneInsideAStunt(t *testing.T) {
	play(t, fight, `
case A lost opposed test is won after all, with the stunt's own dice
Naomi: attack Thug grappling dice=4,4,6
Naomi: stunt takedown dice=2,3,4,3,4,4
? Thug -prone
! Naomi: fortune 1 1
= error~"only a higher face"
Naomi: fortune 1 5 dice=3
= result=success total=12
? Thug +prone +takedown fortune=12
? Naomi +prone fortune=10 sp=4
! Naomi: fortune 2 6
Naomi: damage dice=1

case A face that is not enough is still paid for, and a test that was won stays as it is
Naomi: attack Thug grappling dice=4,4,6
Naomi: stunt pin dice=1,3,4,3,4,4
Naomi: fortune 1 2
= result=failure
? Thug -pinned
? Naomi fortune=13
Naomi: stunt grapple dice=6,6,5,1,2,3
! Naomi: fortune 3 6
! Thug: fortune 1 6

case Fortune meant for a resisting roll does not go to an earlier one
Thug: test strength tn=12 dice=1,2,3
Naomi: attack Thug grappling dice=4,4,6
Naomi: stunt grapple dice=6,6,5,1,2,3
! Thug: fortune 1 6
? Thug fortune=15

case The weapon that was named is the one that breaks
item Thug Axe class=melee
item Thug Club class=melee
Naomi: attack Thug dice=4,4,6
Naomi: stunt disarm weapon=Club dice=2,3,4,3,4,4
Naomi: fortune 1 5 dice=2
= note~"Club"
! Thug: attack Naomi weapon=Club
Thug: attack Naomi weapon=Axe

case Skirmish at a hazard
Naomi: attack Thug dice=4,4,6
Naomi: stunt skirmish sp=3 hazard dice=2,3,4,3,4,4
Naomi: fortune 1 5
= metres=6

case Shock and Awe is held against each witness who stood firm
Naomi: test strength tn=9 dice=4,4,6
Naomi: stunt shock-and-awe Thug Amos Boss dice=1,4,4,1,2,3,3,4,4,6,6,5
? Amos -shock-and-awe
Naomi: fortune 1 4
? Thug +shock-and-awe
? Amos +shock-and-awe
? Boss -shock-and-awe

case The leader and each follower can avert their own crash
pursuit Naomi Thug Boss goal=20
Naomi: chase dice=4,4,6
Naomi: stunt follow-the-leader Thug Boss tn=12 dice=1,4,4,1,5,4,1,2,3
Naomi: fortune 1 4
Thug: fortune 1 3
Boss: fortune 1 6
? Naomi -crashed
? Thug -crashed
? Boss +crashed

case The operator can keep control, but not win back what was lost before
add vehicle Rover
Thug: board Rover operator
Naomi: attack Rover dice=4,4,6
Naomi: stunt off-course dice=1,5,5
Thug: fortune 1 5
? Rover -out-of-control
condition Rover out-of-control
Naomi: stunt disable-drive dice=1,5,5
! Thug: fortune 1 5
`)
}
