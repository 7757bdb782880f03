package age_test

import "testing"

func TestAttacks(t *testing.T) {
	play(t, fight+`
adjust Naomi accuracy=2 fighting=1 strength=3 perception=4
item Naomi Gun class=pistol damage=2d6+1 range=20 capacity=4
item Naomi Knife class=melee damage=1d6
item Naomi Spear class=thrown damage=1d6 capacity=1
`, `
case Each class has its abilities
Naomi: attack Thug weapon=Knife dice=2,3,4
= total=10 result=success note~"Defence 10"
Naomi: damage dice=1
= total=4
Naomi: attack Amos weapon=Gun dice=1,3,4
= total=10
Naomi: damage dice=1,1
= total=7
Naomi: attack Boss grappling dice=2,3,4
Naomi: damage dice=3
= total=6
Naomi: attack Boss weapon=Spear dice=1,2,4
= total=9
? Naomi -empty

case The weapon must be clear
! Naomi: attack Thug
= error~"Gun, Knife, Spear"
! Naomi: attack Thug weapon=Gun grappling
item Thug Apple
! Thug: attack Naomi weapon=Apple
= error~"not a weapon"
Thug: attack Naomi
= arg:weapon=none
! Naomi: attack Naomi weapon=Gun
scene Dock Boss
! Naomi: attack Boss weapon=Gun

case Range
Naomi: attack Thug weapon=Gun distance=20 dice=5,5,5
= mod:long-range=0 distance=20
Naomi: attack Thug weapon=Gun distance=30 dice=5,5,5
= mod:long-range=-2
! Naomi: attack Thug weapon=Gun distance=31
= error~"30 m at most"

case Aim counts once, and defend lasts until one's turn
Naomi: aim
Naomi: aim
Naomi: attack Thug weapon=Knife
= mod:aim=1
Naomi: attack Thug weapon=Knife
= mod:aim=0
Amos: defend
Naomi: attack Amos weapon=Knife dice=2,3,5 force
= result=failure note~"Defend +2"
next
? Amos defense=12
next
? Amos defense=10

case Prone
condition Thug prone
Naomi: attack Thug weapon=Knife
= mod:prone=1
Naomi: attack Thug weapon=Gun
= mod:prone=-1
Thug: stand
? Thug -prone
! Thug: stand

case Cover counts against ranged attacks, until the battle ends
Thug: cover 2
Naomi: attack Thug weapon=Gun dice=3,4,5
= mod:cover=-2
Naomi: damage dice=1,1
? Thug fortune=12
Naomi: attack Thug weapon=Knife dice=3,4,5
= mod:cover=0
Naomi: damage dice=1
? Thug fortune=8
set cover-penalty=2 cover-armor=3
Naomi: attack Thug weapon=Gun dice=3,4,5
= mod:cover=-4
Naomi: damage dice=1,1
? Thug fortune=7
end
? Thug cover=0

case Capacity
Naomi: attack Thug weapon=Gun dice=1,2,3
Naomi: attack Thug weapon=Gun dice=1,2,6 force
? Naomi -empty
Naomi: attack Thug weapon=Gun dice=1,2,4
? Naomi +empty
! Naomi: attack Thug weapon=Gun
= error~reload
Naomi: reload
! Naomi: reload
set empty-when=over-capacity
Naomi: attack Thug weapon=Gun dice=1,2,4 force
set empty-when=never
Naomi: attack Thug weapon=Gun dice=1,1,5 force
? Naomi -empty

case A stunt attack gives a point more and no base damage
Naomi: attack Thug weapon=Knife stunt dice=3,4,5
= sp=1
Naomi: damage
= total=0
Naomi: attack Thug weapon=Knife stunt dice=4,4,5
= sp=6
Naomi: stunt vicious-blow
Naomi: damage dice=4
? Thug fortune=11
Naomi: attack Thug weapon=Knife stunt dice=1,1,2
? Naomi sp=0

case Points end with the next turn, and the hit waits
Naomi: attack Thug weapon=Knife dice=4,4,5
next
? Naomi sp=5
round
? Naomi sp=0
! Naomi: stunt knock-prone
Naomi: damage dice=1
? Thug fortune=11
`)
}

func TestDamage(t *testing.T) {
	play(t, fight+`
adjust Thug constitution=2 armor=3
item Naomi Club class=melee damage=1d20
Naomi: attack Thug dice=3,4,5
`, `
case Toughness and armour come off first
Naomi: damage dice=9
= note~"takes 4 of 9 damage (Toughness -2, Armour -3)"
? Thug fortune=11
Thug: suffer 4
? Thug fortune=11

case Penetrating damage
item Naomi Club penetrating
Naomi: attack Thug dice=3,4,5
Naomi: damage dice=5
? Thug fortune=10
set penetration=toughness
Thug: suffer 5 penetrating
? Thug fortune=8
set penetration=armor
Thug: suffer 5 penetrating
? Thug fortune=5

case Exactly enough Fortune leaves no condition
Naomi: damage dice=20
? Thug fortune=0 -injured

case Injured, then wounded, each absorbing a die
adjust Thug fortune=1
Naomi: damage dice=13,3,4
? Thug +wounded -injured -taken-out

case One who is injured has only the wound left
adjust Thug fortune=0
condition Thug injured
Naomi: damage dice=9,3
? Thug +wounded +taken-out

case The attacker picks the condition of one taken out
adjust Thug fortune=1
! Naomi: finish dying
Naomi: damage dice=14,3,4
? Thug +taken-out
! Thug: attack Naomi
Naomi: finish unconscious
? Thug +unconscious
! Naomi: finish dying

case Fortune held back
Thug: reserve 13
Naomi: damage dice=10,3
? Thug fortune=13 +injured

case The battle's report counts it
Naomi: damage dice=9
end
= note~"Naomi — Damage dealt: 4" note~"Thug — Damage taken: 4"
`)
}

func TestSpending(t *testing.T) {
	play(t, cast+"item Naomi Gun class=pistol damage=1d6\n@shot Naomi: attack Thug dice=4,4,6\n", `
case Each refusal says why, and the points stay
! Naomi: stunt parry
= error~"among the Melee stunts" error~"General combat stunts, Gun stunts"
! Naomi: stunt punch-it
! Naomi: stunt slowdown
! Naomi: stunt short-burst
= error~"class Automatic"
! Naomi: stunt duck-and-weave sp=4
= error~"costs 1–3 SP, not 4"
! Naomi: stunt knock-prone sp=3
! Naomi: stunt guardian-angel
= error~"needs target="
! Naomi: stunt guardian-angel Amos Boss
! Naomi: stunt guardian-angel Naomi
! Naomi: stunt knock-prone Amos
! Naomi: stunt knock-prone hazard
= error~"takes no hazard"
! Naomi: stunt momentum
= error~"not in a battle"
! Naomi: stunt skirmish sp=7
= error~"takes 7 SP, and Naomi has 6 left"
! Naomi: stunt shock-and-awe Boss
! Thug: stunt skirmish
= error~"no stunt points"
? Naomi sp=6

case Outside a battle a stunt is once a roll
Naomi: stunt duck-and-weave
= from=@shot sp=5
! Naomi: stunt duck-and-weave
= error~"with this roll"
Naomi: attack Thug dice=4,4,6
Naomi: stunt duck-and-weave sp=2
? Naomi defense=12
round
? Naomi defense=10

case In a battle it is once a round for each character
battle Naomi Thug initiative=2,1
Naomi: attack Thug dice=4,4,6
Naomi: stunt skirmish
Naomi: attack Thug dice=4,4,6
! Naomi: stunt skirmish
= error~"once a round"
Thug: attack Naomi dice=4,4,6
Thug: stunt skirmish
round
Naomi: attack Thug dice=4,4,6
Naomi: stunt skirmish

case Points belong to their roll
Naomi: attack Amos dice=3,4,5
? Naomi sp=0
! Naomi: stunt knock-prone
Naomi: stunt knock-prone from=@shot
? Thug +prone
Naomi: damage from=@shot dice=1
= note~"lost: 4"
! Naomi: stunt skirmish from=@shot

case The GM can waive a requirement
Naomi: stunt parry force
= waived~"Melee stunts"
? Thug defense=9
`)
}

func TestChase(t *testing.T) {
	play(t, cast, `
case A success at 13 adds the Drama Die, until the goal
! Naomi: chase
! pursuit Naomi Thug
pursuit Naomi Thug goal=9
adjust Naomi constitution=1 focuses=running
Naomi: chase dice=2,3,5
= total=13 result=success
Thug: chase dice=3,4,5
? Thug chase-total=0
pursuit Amos tn=10
? Naomi chase-total=5
Thug: chase dice=3,4,5
? Thug chase-total=5
Naomi: chase dexterity dice=3,3,4
= note~"the chase is over" mod:running=0
? Amos -in-chase
? Naomi chase-total=9 sp=0
! Thug: chase
pursuit Naomi Thug goal=5
? Naomi chase-total=0
call-off Thug
? Naomi -in-chase

case Fortune changes the ground gained
pursuit Naomi goal=20
Naomi: chase dice=6,6,2
Naomi: fortune 3 5
? Naomi chase-total=5 sp=5

case Chase points buy only chase stunts, and end with the next test
pursuit Naomi goal=20
Naomi: chase dice=6,6,2
! Naomi: stunt adrenaline-rush
= error~"only: Chase stunts"
Naomi: chase dice=1,2,3
? Naomi sp=0

case A driver uses Dexterity and the vehicle's handling
add vehicle Rover
adjust Naomi dexterity=2 focuses=driving
Naomi: board Rover operator
condition Rover Mud handling=-1
pursuit Naomi goal=20
Naomi: chase dice=1,2,3
= total=9 mod:Mud=-1
condition Rover helpless
! Naomi: chase
Naomi: board
condition Naomi restrained
! Naomi: chase
`)
}

func TestVehicles(t *testing.T) {
	play(t, cast+"add vehicle Rover hull=2 defense=12 speed=fast\nitem Naomi Gun class=rifle damage=2d6\n", `
case A vehicle is harmed only by stunts
? Rover hull=2 defense=12 speed=3
Naomi: attack Rover dice=3,3,5
= result=failure
Naomi: attack Rover dice=3,3,6
! Naomi: damage
= error~"no hit points"
! Naomi: stunt knock-prone
= error~"needs a character"
Naomi: stunt duck-and-weave
? Naomi sp=5

case Sabotage buys only vehicle stunts
Amos: sabotage Rover stunt dice=4,4,4
= sp=5
! Amos: stunt duck-and-weave
Amos: stunt penetrate-hull
Amos: stunt slowdown
? Rover speed=2 note~Standard

case One operator at a time
! Thug: board
Thug: board Rover operator
! Boss: board Rover driver
Boss: board Rover driver force
? Thug +aboard -operator
? Boss +operator
Thug: board
? Thug -aboard

case A built-in weapon
item Rover Cannon class=automatic damage=3d6
! Thug: attack Naomi mount=Cannon
Thug: board Rover
! Thug: attack Naomi mount=Canon
Thug: attack Naomi mount=Cannon dice=3,4,5
Thug: damage dice=1,2,3
? Naomi fortune=9
`)
}
