package spark_test

import "testing"

func TestNothingFreeIsCarriedIntoABattle(t *testing.T) {
	play(t, trio, `
case Feints
Jazz: feint
Jazz: feint
battle
= note~"Feint from outside the battle"
Jazz: attack Foe melee dice=6
= total=10
case Feints of a latecomer
battle Bee Foe
Jazz: feint
join Jazz
? Jazz -feint attacks=3
case A barrier, over its maker or an ally
Jazz: barrier
Foe: barrier Bee
battle Jazz Bee
? Jazz -barrier attacks=2
? Bee -barrier
case A barrier over a bystander
Jazz: barrier Bee
battle Jazz Foe
? Bee -barrier
case A barrier paid for in the battle stays when the one under it joins
battle Jazz Foe
Jazz: barrier Bee
join Bee
? Bee +barrier
case A War Cry is paid for, but only a crier with a seat leads
Jazz: warcry Bee
battle
? Bee +inspired
end
Foe: warcry Bee
battle Jazz Bee
? Bee -inspired
case With no battle, a barrier lasts until its maker attacks, uses a power or rests
Jazz: barrier
Jazz: attack Foe melee dice=6
? Jazz -barrier
Jazz: barrier Bee
Jazz: rest
? Bee -barrier
Foe: barrier Bee
Foe: barrier
? Bee -barrier
? Foe +barrier
`)
}

func TestLeavingShakesOffNothing(t *testing.T) {
	play(t, trio+"battle", `
case A hit and a critical failure
@hit Foe: attack Jazz melee dice=30
@slip Jazz: attack Foe melee dice=1
leave Jazz
join Jazz
scene Mine Jazz
scene Main Jazz
join Jazz
archive Jazz
unarchive Jazz
Jazz: hurt 10
= from=@hit
Jazz: mishap fall
= from=@slip
case The penalties of mishaps, which still end with their round
Jazz: mishap fall from=none
Jazz: mishap cave-in from=none
Jazz: mishap glitched-bomb from=none dice=12
leave Jazz
join Jazz
round
? Jazz +disoriented +buried +stunned
round
? Jazz -disoriented -buried -stunned
case The end of the battle ends them, but not what the GM set
Jazz: mishap fall from=none
condition Bee disoriented rounds=2
end
? Jazz -disoriented
? Bee +disoriented
case So does a rest elsewhere
Jazz: mishap fall from=none
scene Mine Jazz
? Jazz +disoriented
Jazz: rest
? Jazz -disoriented
case Stepping out is no rest, and no end of the battle for a misfire
Jazz: attack Foe shooting charged dice=1
Jazz: mishap misfire
leave Jazz
! Jazz: rest
= error~"during a battle"
! Jazz: repair Jazz misfire
= error~"after the battle"
Jazz: rest force
? Jazz exhaustion=0
`)
}

func TestBystanders(t *testing.T) {
	play(t, trio+"battle Bee Foe", `
case One with no seat does nothing to those who fight
Bee: injure gyro damaged
condition Foe hidden
! Jazz: attack Foe melee
= error~"not in the battle"
! Jazz: contest Foe strength
! Jazz: spot Foe
! Jazz: warcry Bee
! Jazz: barrier Bee
! Jazz: repair Bee gyro
Jazz: attack Foe melee force dice=6
= waived~"not in the battle"
case A bystander dodges a fighter with one round's attacks, and cannot counter
Foe: attack Jazz melee dice=30
Foe: attack Jazz melee dice=30
! Jazz: counter melee
= error~"not in the battle"
Jazz: dodge extra=2 dice=7
? Jazz attacks=0
! Jazz: dodge
= error~"needs 1 attack"
join Jazz
? Jazz attacks=0
case A bystander hides once a round
Jazz: hide Foe dice=6
! Jazz: hide Foe
case Two bystanders are outside the battle
add spark Drone
Drone: attack Jazz melee dice=6
Drone: attack Jazz melee dice=6
? Drone attacks=1
`)
}

func TestTheHelplessDoNothing(t *testing.T) {
	play(t, trio+"battle", `
case A hit on the paralysed is not answered afterwards
condition Jazz paralysed rounds=1
Foe: attack Jazz melee dice=10
round
! Jazz: dodge
= error~"could not move"
! Jazz: counter melee
Jazz: dodge force dice=30
= waived~"could not move"
case Nor is one on a character in stasis
Jazz: hurt 100
Foe: attack Jazz melee dice=30
Jazz: heal 10
! Jazz: counter melee
= error~"could not move"
case A maker in stasis adds nothing to a barrier
adjust Foe size=20
Jazz: barrier Bee
Jazz: hurt 100
Foe: attack Bee melee dice=30
? Bee -barrier +open:attacked
? Jazz energy=70
case The caught do not hide, and the buried do not repair
condition Jazz caught
! Jazz: hide Foe
= error~Caught
Jazz: hide Foe force dice=30
= waived~Caught
Jazz: injure gyro damaged
condition Bee buried
! Bee: repair Jazz gyro
= error~Buried
Bee: repair Jazz gyro force dice=30
= waived~Buried
`)
}
