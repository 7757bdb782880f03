package age_test

import "testing"

func TestAFailedRollIsNotRepeatedInItsRound(t *testing.T) {
	play(t, fight+"add vehicle Rover\nitem Naomi Cuffs restraint\n", `
case An attack
Naomi: attack Thug dice=1,2,3
! Naomi: attack Amos
= error~"has missed with this round's attack"
leave Naomi
join Naomi initiative=20
! Naomi: attack Thug
Naomi: attack Thug force dice=1,2,3
round
Naomi: attack Thug dice=3,4,5

case Another attack after a hit is pointed out
Naomi: attack Thug dice=3,4,5
Naomi: attack Thug dice=1,2,3
= note~"has already attacked in this round"
! Naomi: attack Thug

case A miss that Fortune turned is a hit
Naomi: attack Thug dice=1,2,5
Naomi: fortune 1 3
Naomi: attack Thug dice=3,4,5

case A miss of an extra attack is not the round's own
Naomi: attack Thug dice=4,4,6
Naomi: stunt double-team Amos
Amos: attack Thug dice=1,2,3
Amos: attack Thug dice=3,4,5

case A bystander has no more tries than the others
add age Sniper
Sniper: attack Thug dice=1,2,3
! Sniper: attack Thug
end
Sniper: attack Thug dice=1,2,3
Sniper: attack Thug dice=1,2,3

case Escape
Naomi: attack Thug grappling dice=5,5,5
Naomi: stunt restrain dice=6,6,5,1,2,3
Thug: escape dice=1,2,3
! Thug: escape
= error~"has had this round's try at: Escape"
round
Thug: escape dice=4,5,6
? Thug -restrained

case Breaking through
Naomi: attack Thug dice=4,4,6
Naomi: stunt blockade Amos
Thug: break-through dice=1,2,3
! Thug: break-through
= error~"this round's try"

case First aid, sabotage, repair and a chase
condition Boss dying
Amos: first-aid Boss dice=1,2,3
! Amos: first-aid Boss
= error~"this round's try"
Thug: sabotage Rover dice=5,5,5
Thug: stunt system-damage system=sensors
! Thug: sabotage Rover
= error~"this round's try"
Naomi: repair Rover dice=6,6,1
! Naomi: repair Rover sensors
= error~"this round's try"
pursuit Naomi Thug goal=12
Naomi: chase dice=5,4,6
! Naomi: chase
= error~"this round's try"

case Passengers do not try for the operator
Thug: board Rover operator
Boss: board Rover
Naomi: attack Rover dice=4,4,6
Naomi: stunt off-course dice=1,2,3
Thug: control dice=1,2,3
! Boss: control Rover
= error~"is at the controls"
condition Thug unconscious
Boss: control Rover dice=5,5,6
? Rover -out-of-control
`)
}

func TestStancesFromBeforeABattleEndWithItsStart(t *testing.T) {
	play(t, cast, `
case Aim and defend
Naomi: aim
Thug: defend
Thug: cover 1
battle Naomi Thug initiative=20,10
= note~"does not count from before the battle"
? Thug defense=10 cover=1
Naomi: attack Thug dice=3,3,4
= total=10
`)
}

func TestOnlyThoseWhoCanActDo(t *testing.T) {
	play(t, fight+"add vehicle Rover\nitem Naomi Cuffs restraint\nitem Thug Gun class=pistol capacity=1\nreward Thug 5\n", `
case The restrained
Thug: attack Naomi dice=5,5,5
Thug: stunt rapid-reload
Thug: stunt lightning-attack
Thug: attack Naomi dice=1,2,3
Naomi: attack Thug grappling dice=5,5,5
Naomi: stunt restrain dice=6,6,5,1,2,3
! Thug: board Rover operator
= error~"can only try to escape"
! Thug: reload
= error~"can only try to escape"
! Thug: stunt adrenaline-rush
= error~"can only try to escape"
! Thug: pay Boss 5
= error~"can only try to escape"
Thug: board Rover force
! Thug: board

case The held stay where they are
Naomi: attack Thug grappling dice=5,5,5
Naomi: stunt grapple dice=6,6,5,1,2,3
! Thug: board Rover
= error~"has Speed 0"
! Thug: cover 2
Thug: cover 0

case The unconscious give nothing away until the battle is over
condition Thug unconscious
! Thug: board Rover
! Thug: give Boss Gun
= error~"cannot act"
end
Thug: give Naomi Gun

case A gift reloads nothing
Thug: attack Naomi dice=1,2,3
! Thug: give Boss Gun
= error~"must reload"
Thug: give Boss Gun force
`)
}

func TestTheOrderOfLinesChangesNoFinisher(t *testing.T) {
	play(t, cast+`
adjust Thug max-fortune=20 fortune=12
item Naomi Knife class=melee damage=1d6
`, `
case A later attack's damage does not count, though it is written first
Naomi: attack Thug dice=5,5,5
Naomi: stunt injure
Naomi: stunt lightning-attack
Naomi: attack Thug dice=3,4,5
Naomi: damage dice=3
Naomi: damage dice=3
? Thug fortune=6 -injured

case An earlier attack's does
@first Naomi: attack Thug dice=3,4,5
Amos: attack Thug dice=5,5,5
Amos: stunt injure
Naomi: damage dice=3
Amos: damage dice=3
? Thug fortune=6 +injured

case Fortune regained while the damage waits saves nobody
adjust Thug fortune=10
Naomi: attack Thug dice=5,5,5
Naomi: stunt injure
Thug: attack Amos dice=4,4,3
Thug: stunt adrenaline-rush sp=3
Naomi: damage dice=3
? Thug fortune=10 +injured
`)
}

func TestEfficientGunnerHelpsTheCheckOfALongBurstThatMissed(t *testing.T) {
	play(t, fight+`
item Naomi SMG class=automatic damage=2d6 capacity=4
Naomi: attack Thug dice=4,4,4
Naomi: stunt efficient-gunner sp=2
Naomi: stunt long-burst
`, `
case A miss
Naomi: attack Thug dice=1,2,3,4
? Naomi -empty -efficient-gunner

case A hit
Naomi: attack Thug dice=4,5,6,4
? Naomi +empty +efficient-gunner
`)
}
