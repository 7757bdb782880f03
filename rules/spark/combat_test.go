package spark_test

import (
	"strings"
	"testing"
)

func TestAttacks(t *testing.T) {
	play(t, duel, `
case Low Durability helps the attacker, but not a sneak attack
adjust Foe durability=2
Jazz: attack Foe melee dice=10
= total=13
! Jazz: attack Foe melee sneak
= error~hidden
condition Jazz hidden
Jazz: feint
Jazz: attack Foe melee sneak dice=31
= total=41 result=critical-success
? Jazz -hidden -feint
! Jazz: attack Jazz melee
! Jazz: attack Foe
= error~"which skill"

case A sneak attack ignores Defence, and 30 is not yet critical
adjust Foe durability=15
condition Jazz hidden
Jazz: атаковать Foe стрельба скрытая dice=30
= total=35 result=success

case Attacks are fixed when the round starts
adjust Jazz agility=6
adjust Foe agility=2
battle
? Jazz attacks=2
? Foe attacks=1
adjust Jazz agility=9
Jazz: attack Foe melee
Jazz: attack Foe melee
! Jazz: attack Foe melee
= error~"needs 1 attack this round, and has 0"
Jazz: attack Foe melee force
round
? Jazz attacks=3
set agility-per-attack=4 least-attacks=0
round
? Jazz attacks=2
? Foe attacks=0

case A power attack spends what is left and keeps the best die
adjust Jazz agility=9
battle
Jazz: attack Foe shooting dice=6
Jazz: attack Foe shooting power dice=1,30
= result=success total=34
? Jazz attacks=0
round
Jazz: attack Foe shooting power dice=5,1,2
= result=critical-failure
round
Jazz: feint
! Jazz: attack Foe melee power
= error~feint

case Feints add up and outlast the round
battle
Jazz: feint
! Jazz: feint
round
Jazz: feint
round
Jazz: attack Foe melee dice=10
= mod:feint=10

case Aiming and size
Jazz: attack Foe shooting aim=part dice=20
= total=15
Jazz: attack Foe shooting aim=small dice=20
= total=10
adjust Foe size=19
Jazz: attack Foe shooting aim=part dice=20
= total=15
adjust Foe size=20
Jazz: attack Foe shooting aim=part dice=20
= total=20
Jazz: attack Foe shooting aim=small dice=20
= total=15
Jazz: attack Foe shooting dice=20
= total=20
Foe: attack Jazz shooting aim=part dice=20
= total=10

case The three kinds of artefact
item Jazz Saber bonus=3 skill=melee speciality=swords
item Jazz Cannon critical=6
item Jazz Dagger edge=4 when=sneak,underwater,dodge
adjust Jazz specialities=swords
Jazz: attack Foe weapon=Saber dice=10
= total=15 mod:Saber=3
! Jazz: attack Foe shooting weapon=Saber
Jazz: attack Foe shooting weapon=Cannon dice=30
= result=critical-success
Jazz: attack Foe shooting weapon=Cannon dice=29
= result=success
Jazz: attack Foe melee weapon=Dagger dice=10
= total=10
Jazz: attack Foe melee weapon=Dagger when=Underwater dice=10
= total=14
! Jazz: attack Foe melee weapon=Dagger when=night
Jazz: dodge weapon=Dagger from=none dice=10
= total=19
condition Jazz hidden
Jazz: attack Foe melee weapon=Dagger sneak dice=10
= total=19
! Jazz: attack Foe melee weapon=Dagger unarmed
! Jazz: attack Foe shooting unarmed

case However wide the critical range, 1 to 5 fail
condition Jazz Luck critical-range=50
Jazz: check melee dice=5
= result=critical-failure
Jazz: check melee dice=6
= result=critical-success

case Damage rests on the latest hit that lacks it
@first Foe: attack Jazz melee dice=30
@second Foe: attack Jazz melee dice=30
@miss Foe: attack Jazz melee dice=10
Jazz: hurt 10
= from=@second
Jazz: hurt 10
= from=@first
Jazz: hurt 10
= from=none
! Jazz: hurt 10 from=@first
= error~"already done"
! Jazz: hurt 10 from=@miss
! Jazz: dodge from=@first
Jazz: injure head damaged
= from=@second
Jazz: injure gyro damaged from=@second
? Jazz health=70 +gyro.damaged
`)
}

func TestFeintsHaveALimit(t *testing.T) {
	newTable(t).Play(duel + strings.Repeat("\nJazz: feint", 20) + "\n! Jazz: feint\n= error~\"at most 20\"")
}

func TestAnswers(t *testing.T) {
	play(t, "add spark Jazz agility=9\nadd spark Foe agility=9 durability=7\nbattle\n@hit Foe: attack Jazz melee dice=26", `
case A dodge that fails critically
Jazz: dodge dice=5
= result=critical-failure note~"critical hit"
? Jazz +open:attacked -open:fumble attacks=2
case A failed dodge is the only answer
Jazz: dodge dice=11
= result=failure total=20 note~stands
! Jazz: dodge
= error~"no hit to answer"
! Jazz: counter melee from=@hit
= error~"already been answered"
case A minor dodge grazes
Jazz: dodge dice=12
= result=minor-success note~grazes
Jazz: hurt 2
= from=@hit
case Extra attacks buy +5 each
! Jazz: dodge extra=3
= error~"needs 4 attacks"
Jazz: dodge extra=2 dice=7
= result=success total=26
? Jazz attacks=0 -open:attacked
! Jazz: hurt 5 from=@hit
case A critical dodge gives two attacks for one
Jazz: dodge dice=36
? Jazz attacks=4 -open:attacked
case A critical hit can be countered but not dodged
Foe: attack Jazz melee mod=-25 dice=36
! Jazz: dodge
= error~critical
Jazz: counter melee dice=14
= result=failure total=16 opposing=15 note~misses
? Foe -open:attacked
case A counterattack that wins
Jazz: counter melee dice=29
= result=success total=31 opposing=30 mod:defense=-2
? Jazz attacks=2 -open:attacked
! Foe: dodge
= error~counterattack
Foe: hurt 10
? Foe +open:attacked
case A tie leaves the attack standing
Jazz: counter melee dice=28
= result=failure note~stands
? Foe -open:attacked
Jazz: hurt 5
= from=@hit
case So does a critical failure with a greater total
Jazz: counter melee mod=50 dice=5
= result=critical-failure note~stands
? Jazz +open:attacked +open:fumble
case So does a critical face with a lesser total
Jazz: counter melee mod=-20 dice=40
= result=failure
case A counterattack with a feint, a power attack or a Spark power
Jazz: feint
Jazz: counter melee dice=24
= total=31
Foe: counter melee power charged dice=6,25
= total=34 result=critical-success
? Foe attacks=0 energy=70
case An attack that was not recorded
! Jazz: counter melee against=10
! Jazz: counter melee from=none
= error~target=
Jazz: counter melee from=none target=Foe against=25 dice=24
= result=success opposing=25
Jazz: counter melee from=none target=Foe dice=19
= result=failure opposing=21
case The GM's force stands for from=none
Foe: dodge force dice=30
= from=none
Foe: mishap fall force
= from=none
case An attacker who has left play
archive Foe
! Jazz: counter melee
= error~"no longer in play"
`)
}

func TestPowers(t *testing.T) {
	play(t, "add spark Prime strength=20 durability=11 agility=20 perception=20 intellect=20\nadd spark Bee agility=6\nadd spark Foe", `
case Exhaustion counts all four powers
? Prime spark-margin=10
Prime: barrier
? Prime exhaustion=1 strength=19 durability=10 agility=19 perception=19 intellect=19 spark-margin=8
Prime: warcry
Prime: warcry stop
? Prime exhaustion=3
Prime: attack Foe melee charged dice=10
= total=39 note~"GM judges"
? Prime exhaustion=6
adjust Prime health=40
Prime: attack Foe melee justice dice=10
? Prime exhaustion=10 energy=0 spark-margin=-4 -dead note~"put the Spark out"
Prime: rest
? Prime exhaustion=0 energy=0 -barrier

case Only exhaustion kills, and only by choice
adjust Bee strength=1 intellect=2 companion=powermaster
Bee: injure reactor destroyed
? Bee intellect=-3 -dead
Bee: attack Foe melee charged sacrifice
? Bee -dead
! Bee: attack Foe melee charged force
= error~sacrifice
Bee: attack Foe melee charged sacrifice
= note~"goes out"
? Bee +dead
! Bee: rest
! Bee: refuel 5
! Prime: repair Bee health=5

case Blazing Justice
adjust Bee health=50
! Bee: attack Foe melee justice
= error~"less than 50 health"
adjust Bee health=24
! Bee: attack Foe melee justice
= error~"needs 25 health"
adjust Bee health=49 energy=29
! Bee: attack Foe melee justice
= error~"needs 30 energy, has 29"
adjust Bee energy=30
! Bee: attack Foe melee justice charged
= error~"only one"
Bee: attack Foe melee justice dice=6
= result=failure mod:justice=10
? Bee health=24 energy=0

case A Charged Strike can be dodged unless its face was critical
Bee: attack Foe melee charged dice=15
= result=critical-success total=21
Foe: dodge dice=30
Bee: attack Foe melee charged dice=36
! Foe: dodge
? Bee energy=40

case War Cry
adjust Prime energy=35
battle
condition Prime hidden
Prime: warcry Bee
? Prime energy=25 -hidden
? Bee attacks=3
Bee: check strength dice=10
= total=22
Foe: attack Prime melee dice=20
= mod:war-cry=13
! Prime: dodge
= error~"War Cry"
! Prime: hide
! Prime: barrier
= error~"no other power"
! Prime: warcry Bee
! Prime: rest
round
round
? Prime energy=5 exhaustion=1 +war-cry
round
? Prime energy=5 -war-cry
? Bee attacks=2 -inspired
! Prime: warcry stop

case Two cries do not stack, and each ends by itself
battle
! Prime: warcry Prime
Prime: warcry Bee
Foe: warcry Bee
Bee: check strength dice=10
= total=22
! Foe: warcry Bee stop
Foe: warcry stop
? Bee attacks=3
Prime: hurt 100
? Bee attacks=2

case A barrier stops open hits and later ones until the round ends
battle
@hit Foe: attack Bee melee dice=40
Prime: barrier Bee
? Prime energy=70 attacks=0
! Bee: hurt 5 from=@hit
Foe: attack Bee melee force dice=30
= note~"barrier stops"
? Bee -open:attacked
! Prime: barrier
= error~"needs 1 attack"
round
Foe: attack Bee melee dice=30
? Bee +open:attacked

case A barrier covers an ally in stasis
Bee: hurt 100
Foe: attack Bee melee dice=30
Prime: barrier Bee
? Bee -open:attacked

case A barrier against one not quite twice as large
adjust Foe size=19
Foe: attack Bee melee dice=30
Bee: barrier
? Bee energy=70
case A barrier against one twice as large
adjust Foe size=20
Foe: attack Bee melee dice=30
Bee: barrier
? Bee energy=55
case A barrier against a gestalt
adjust Foe build=gestalt
Foe: attack Bee melee dice=30
Prime: attack Bee melee dice=30
Bee: barrier
? Bee energy=40
case A barrier against a city-bot
adjust Foe build=citybot
Foe: attack Bee melee dice=30
Bee: barrier
? Bee energy=10

case A barrier tops up, or falls
adjust Prime build=citybot
adjust Foe build=gestalt
adjust Bee energy=80
Bee: barrier
Foe: attack Bee melee dice=30
Foe: attack Bee melee dice=30
? Bee energy=20 -open:attacked
Prime: attack Bee melee dice=30
= note~"needs 30 more energy"
? Bee energy=20 +open:attacked -barrier

case A barrier that stops only open hits
set barrier-scope=open-hits
! Bee: barrier
Foe: attack Bee melee dice=30
Bee: barrier
? Bee -open:attacked -barrier
`)
}
