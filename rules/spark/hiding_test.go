package spark_test

import "testing"

func TestTheChoiceOfObserversGainsNothing(t *testing.T) {
	play(t, "add spark Jazz\nadd spark Foe perception=9", `
case No sneak attack on one who would have spoilt the roll
Jazz: hide dice=24
! Jazz: attack Foe melee sneak
= error~"did not hide from Foe"
Jazz: attack Foe melee sneak force dice=10
= total=15 waived~"did not hide from Foe"
case A roll that would have passed anyway
Jazz: hide dice=25
Jazz: attack Foe melee sneak dice=10
Jazz: hide mod=-30 dice=36
Jazz: attack Foe melee sneak dice=10
= total=15
case An observer counts once against a search, named or not
Jazz: hide Foe dice=30
Foe: spot Jazz dice=6
= opposing=26
Jazz: hide dice=30
Foe: spot Jazz dice=6
= opposing=26
case The unconscious neither help nor hinder
adjust Foe perception=1 health=0
Jazz: hide Foe dice=20
= total=20
`)
}
