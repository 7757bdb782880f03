package age_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Each case of a stunt begins with the stunt's id. TestEveryStuntHasItsCase holds them to that.

const stab = fight + `
item Naomi Knife class=melee damage=1d6
@stab Naomi: attack Thug dice=4,4,6
`

func TestGeneralStunts(t *testing.T) { play(t, stab, generalCases) }

const generalCases = `
case adrenaline-rush
adjust Naomi fortune=10
Naomi: stunt adrenaline-rush sp=3
? Naomi fortune=13 sp=3

case adrenaline-rush stops at the maximum
adjust Naomi fortune=14
Naomi: stunt adrenaline-rush sp=3
? Naomi fortune=15

case momentum moves the seat but not the turn, and gives no second turn
next
next
Amos: attack Boss dice=4,4,6
Amos: stunt momentum sp=2
? Amos initiative=16 +acting
next
? Boss +acting
next
next
? Amos +acting

case duck-and-weave
Naomi: stunt duck-and-weave sp=3
Thug: attack Naomi dice=3,4,5
= result=failure note~"Duck and Weave +3"
next
next
next
? Naomi defense=13
next
? Naomi defense=10

case take-cover
Naomi: stunt take-cover sp=3
? Naomi cover=3
Thug: attack Naomi dice=4,4,6
Thug: stunt take-cover sp=3 max=2
? Thug cover=2

case guardian-angel
adjust Amos constitution=1
adjust Naomi constitution=5
Naomi: stunt guardian-angel Amos sp=4
Amos: suffer 4
? Amos fortune=15
? Naomi fortune=12
Amos: suffer 4
? Amos fortune=13 -guardian-angel
? Naomi fortune=11

case guardian-angel ends with the guardian's next turn
Naomi: stunt guardian-angel Amos sp=4
round
Amos: suffer 4
? Amos fortune=11

case skirmish
! Naomi: stunt skirmish Amos
! Naomi: stunt skirmish Naomi hazard
Naomi: stunt skirmish sp=3
= metres=6 note~"Thug moves" faces=none

case skirmish into a hazard meets the better of two skills
adjust Thug strength=2 dexterity=1 focuses=acrobatics
Naomi: stunt skirmish hazard dice=4,4,4,3,3,4
= result=failure metres=none mod:acrobatics=2 mod:strength=0 sp=5
Amos: attack Boss dice=4,4,6
Amos: stunt skirmish hazard dice=4,4,4,3,3,4
= result=success metres=2

case whatevers-handy
! Naomi: attack Thug improvised
Naomi: stunt whatevers-handy
Naomi: attack Thug improvised dice=3,4,5
Naomi: damage dice=6
? Thug fortune=9
end
! Naomi: attack Thug improvised

case group-tactics
! Naomi: stunt group-tactics Amos sp=3
= error~"steps of 2"
Naomi: stunt group-tactics Amos sp=4
= metres=4 note~"Amos moves"

case double-team
! Naomi: stunt double-team Thug
@call Naomi: stunt double-team Amos
! Amos: attack Boss from=@call
Amos: attack Thug dice=4,4,6
= from=@call result=success sp=0
Amos: damage dice=2
? Thug fortune=13
? Amos -open:extra-attack

case double-team is lost if not taken
Naomi: stunt double-team Amos
round
? Amos -open:extra-attack

case injure
adjust Thug fortune=7 constitution=2
Naomi: stunt injure
? Thug -injured
Naomi: damage dice=3
? Thug +injured fortune=6

case injure tests Fortune as it was before the damage
adjust Thug fortune=8
Naomi: stunt injure
Naomi: damage dice=6
= note~"more than half"
? Thug -injured fortune=2

case injure tests Toughness after other stunts
adjust Thug fortune=7 constitution=3
Naomi: stunt injure
Naomi: stunt overcome-toughness
Naomi: damage dice=2
? Thug +injured

case injure needs more than Toughness
adjust Thug fortune=7 constitution=3
Naomi: stunt injure
Naomi: damage dice=3
= note~wasted
? Thug -injured

case injure absorbs nothing
adjust Thug fortune=2
Naomi: stunt injure
Naomi: damage dice=4,2
? Thug +wounded -taken-out

case knock-prone
Naomi: stunt knock-prone
? Thug +prone

case overcome-toughness rounds down, for one hit
adjust Thug constitution=5
Naomi: stunt overcome-toughness
Naomi: damage dice=6
= note~"Overcome Toughness +3"
? Thug fortune=11 toughness=5

case taunt
adjust Naomi communication=1 focuses=deception
adjust Amos willpower=2 focuses=self-discipline
Naomi: stunt taunt Amos dice=4,4,4,3,3,3
= result=success total=15 mod:willpower=2 mod:self-discipline=2
next
next
? Amos +taunt note~"Must attack"
Amos: attack Boss
= note~"oppose Naomi"
next
? Amos -taunt

case taunt that fails still costs
Naomi: stunt taunt dice=1,2,3,4,4,4
? Thug -taunt sp=0
? Naomi sp=4

case vicious-blow
Naomi: stunt vicious-blow
Naomi: damage dice=1,5
? Thug fortune=9

case blockade
adjust Naomi dexterity=3
Naomi: stunt blockade Amos
= metres=3
! Thug: attack Amos
= error~Blockade
Thug: attack Boss
Thug: break-through dice=3,4,5
= result=failure tn=13
Thug: break-through dexterity dice=4,4,5 force
Thug: attack Amos
! Thug: break-through

case blockade of another foe ends with the next turn
Naomi: stunt blockade Amos foe=Boss
? Boss +blockade
round
? Boss -blockade

case expose
Boss: cover 3
Naomi: stunt expose Boss
? Boss cover=0

case lightning-attack
@quick Naomi: stunt lightning-attack
Naomi: attack Boss dice=5,5,5
= from=@quick sp=0
Naomi: stunt knock-prone
= from=@stab
Naomi: damage dice=2
Naomi: damage dice=3
? Boss fortune=13
? Thug fortune=12 +prone

case lightning-attack ends with the turn
Naomi: stunt lightning-attack
next
? Naomi -open:extra-attack

case lightning-attack gives points if the house says so
set extra-attack-points=yes
Naomi: stunt lightning-attack
Naomi: attack Boss dice=5,5,5
= sp=5

case shock-and-awe after a takedown
adjust Thug fortune=0
adjust Boss focuses=morale
Naomi: damage dice=6,1,1
? Thug +taken-out
! Naomi: stunt adrenaline-rush
Naomi: stunt shock-and-awe Boss Amos dice=4,4,4,3,3,3,6,6,6
= result=success mod:morale=2
? Naomi sp=0
? Amos -shock-and-awe
Amos: attack Boss dice=2,3,4
= result=failure
Naomi: attack Boss dice=2,3,4
= result=success tn=9
Naomi: attack Boss dice=2,3,4
= result=failure

case shock-and-awe after a physical test
Amos: test intelligence tn=10 dice=4,4,4
! Amos: stunt shock-and-awe Boss
Amos: test strength tn=10 dice=4,4,4
Amos: stunt shock-and-awe Boss dice=4,4,4,3,3,3
Boss: contest Naomi strength
= mod:shock-and-awe=0
Amos: contest Boss strength
= mod:shock-and-awe=-1
? Boss -shock-and-awe

case knock-out
adjust Thug fortune=7
Naomi: stunt knock-out
Naomi: damage dice=1
? Thug +unconscious +prone fortune=6

case knock-out spares the lucky
Naomi: stunt knock-out
Naomi: damage dice=1
? Thug -unconscious

case seize-the-initiative brings a turn forward, and gives no second one
Boss: attack Thug dice=4,4,6
Boss: stunt seize-the-initiative
? Naomi +acting
next
? Boss +acting
next
next
next
? Boss +acting +seize-the-initiative
end
? Boss -seize-the-initiative

case lethal-blow
Naomi: stunt lethal-blow
Naomi: damage dice=1,5,6
? Thug fortune=3

case wound
adjust Thug fortune=7
Naomi: stunt wound
Naomi: damage dice=3
? Thug +wounded fortune=4

case wound on the wounded makes dying
adjust Thug fortune=7
condition Thug wounded
Naomi: stunt wound
Naomi: damage dice=3
? Thug +dying
`

func TestTheTopPlaceLastsUntilAnotherSeizesIt(t *testing.T) {
	tb := newTable(t)
	tb.Play(stab + `
Boss: attack Thug dice=4,4,6
Boss: stunt seize-the-initiative
Boss: stunt momentum sp=2
Naomi: stunt momentum sp=3
next
add age Alex
join Alex initiative=40
`)
	assert.Equal(t, "Boss Alex Naomi Thug Amos", order(tb))
	tb.Play(`
next
? Alex +acting
Amos: attack Thug dice=4,4,6
Amos: stunt seize-the-initiative
? Boss initiative=11
`)
	assert.Equal(t, "Amos Alex Naomi Thug Boss", order(tb))
}
