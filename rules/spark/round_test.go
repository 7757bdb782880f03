package spark_test

import "testing"

const trio = "add spark Jazz agility=9\nadd spark Bee agility=6\nadd spark Foe agility=9\n"

func TestOneTryARound(t *testing.T) {
	play(t, trio+"battle", `
case A failed hiding roll
Jazz: hide Foe dice=6
! Jazz: hide Foe
= error~"already tried to hide"
Jazz: hide Foe force dice=30
= waived~"already tried to hide"
round
Jazz: hide Foe dice=30
? Jazz +hidden
case No hiding after an attack or a counterattack
Jazz: attack Foe melee dice=20
Foe: counter melee dice=6
! Jazz: hide Foe
= error~"has attacked this round"
! Foe: hide Jazz
Jazz: hide Foe force dice=30
= waived~"has attacked this round"
round
Foe: hide Jazz dice=30
case Only the first attack is a sneak attack
Jazz: hide Foe dice=30
Jazz: feint
Jazz: attack Foe melee sneak dice=10
= total=24
condition Jazz hidden
! Jazz: attack Foe melee sneak
= error~"only the first attack"
Jazz: attack Foe melee sneak force dice=10
= total=19 waived~"only the first attack"
case A repair, whoever the patient
Bee: injure legs destroyed
Jazz: injure gyro damaged
Foe: repair Bee legs dice=6
! Foe: repair Bee legs
= error~"already tried a repair"
! Foe: repair Jazz gyro
Foe: repair Jazz gyro force dice=30
= waived~"already tried a repair"
round
Foe: repair Bee legs dice=30
? Bee agility=6
case A lost contest, though not a tied one
Jazz: contest Foe strength dice=10,10
Jazz: contest Foe strength dice=10,20
! Jazz: contest Foe agility
= error~"already lost a contest"
Jazz: contest Bee strength dice=10,20
Jazz: contest Foe strength force dice=20,10
= result=success waived~"already lost"
round
Jazz: contest Foe strength dice=20,10
case Leaving and coming back gives no second try
condition Foe hidden
Bee: injure gyro damaged
Jazz: hide Bee dice=6
Jazz: spot Foe dice=6
Jazz: repair Bee gyro dice=6
leave Jazz
! Jazz: hide Bee
scene Mine Jazz
scene Main Jazz
join Jazz
! Jazz: hide Bee
! Jazz: spot Foe
= error~"already searched"
! Jazz: repair Bee gyro
case Another battle has its own rounds
Jazz: hide Foe dice=6
Jazz: attack Foe melee dice=6
scene Mine Jazz
Jazz: hide dice=6
Jazz: hide dice=6
battle Jazz
? Jazz attacks=3
Jazz: hide dice=30
case A copy has tried nothing
Jazz: hide Foe dice=6
copy Jazz
join Jazz-2
Jazz-2: hide Foe dice=30
`)
}

func TestAttacksOfARound(t *testing.T) {
	play(t, trio+"battle", `
case Disorientation and stunning each take one attack, and no more through Agility
condition Jazz disoriented
condition Foe stunned
condition Bee disoriented
condition Bee stunned
round
? Jazz agility=4 attacks=2
? Foe agility=1 attacks=2
? Bee attacks=0
case An injury does take them through Agility
Jazz: injure left-leg damaged
condition Jazz disoriented
round
? Jazz attacks=1
case Leaving and coming back brings no more
Jazz: attack Foe melee dice=6
Jazz: attack Foe melee dice=6
leave Jazz
? Jazz attacks=1
join Jazz
? Jazz attacks=1
archive Jazz
unarchive Jazz
join Jazz
? Jazz attacks=1
leave Jazz
round
join Jazz
? Jazz attacks=3
case A stuck weapon takes a whole round
Jazz: attack Foe melee dice=2
Jazz: mishap stuck-weapon
! Jazz: free
= error~"all the attacks of a round"
round
Jazz: attack Foe melee unarmed dice=20
! Jazz: free
Jazz: free force
= waived~"all the attacks of a round"
? Jazz attacks=0 -stuck-weapon
case Nor is it freed in a round lost under rubble
condition Jazz stuck-weapon
condition Jazz buried
! Jazz: free
= error~Buried
Jazz: free force
= waived~Buried
case Nor by stepping out of the battle
condition Jazz stuck-weapon
leave Jazz
round
Jazz: free
join Jazz
? Jazz attacks=0
case Outside a battle a dodge takes no more than a round's attacks
end
Foe: attack Jazz melee dice=30
! Jazz: dodge extra=3
= error~"needs 4 attacks"
Jazz: dodge extra=2 dice=7
= total=26
Jazz: dodge from=none extra=3 force dice=7
= total=31 waived~"needs 4 attacks"
`)
}

func TestTheOrderOfLinesDodgesNoCost(t *testing.T) {
	play(t, trio+"battle", `
case A barrier and a War Cry exclude each other in either order
Jazz: barrier Bee
! Jazz: warcry Bee
= error~"while the barrier stands"
Jazz: warcry Bee force
= waived~"while the barrier stands"
case A hit made during a War Cry cannot be dodged after it
Jazz: warcry Bee
Foe: attack Jazz melee dice=10
Jazz: warcry stop
? Jazz -exposed
! Jazz: dodge
= error~"during a War Cry"
Jazz: dodge force dice=30
= waived~"during a War Cry"
case A War Cry that an ally has used exposes the crier until the round ends
Jazz: warcry Bee
Bee: attack Foe melee dice=6
Jazz: warcry stop
Foe: attack Jazz melee dice=6
= mod:exposed=13
! Jazz: hide
round
? Jazz -exposed energy=90
case A new War Cry does not expose twice
adjust Jazz strength=9 durability=6 perception=9 intellect=9
Jazz: warcry Bee
Bee: feint
Jazz: warcry stop
Jazz: warcry Bee
? Jazz -exposed +war-cry
`)
}
