package spark_test

import "testing"

func TestWorkedExamples(t *testing.T) {
	play(t, "add spark Grimlock durability=8", `
case Shooting
add spark Starscream agility=6 perception=6 shooting=8 stealth=6
Starscream: attack Grimlock shooting dice=24
= result=success total=26 mod:defense=-3
case Melee
add spark Boxer melee=9 strength=8 agility=7
Boxer: check melee dice=21
= result=success total=30
case Mechanics
add spark Medic mechanics=8 agility=7 intellect=6
Medic: repair Grimlock health=10 dice=4
= result=critical-failure total=10
Medic: mishap explosion
? Grimlock health=80
? Medic +broken-tools +shaken
case Stealth
add spark Sapper stealth=2 agility=6
Sapper: check stealth dice=26
= result=minor-success total=24
case A speciality
add spark Blade melee=6 strength=7 agility=8 specialities=Swords
Blade: check melee speciality=swords dice=36
= result=critical-success total=44
case A sneak power attack, whose example adds the modifier of Stealth
add spark Starscream agility=6 perception=6 shooting=8 stealth=6
condition Starscream hidden
Starscream: attack Grimlock shooting sneak power dice=25,26
= result=critical-success total=37
set sneak-bonus=modifier
condition Starscream hidden
Starscream: attack Grimlock shooting sneak power dice=25,3
= result=success total=31
`)
}

func TestChecks(t *testing.T) {
	play(t, duel, `
case The table of results
Jazz: check melee mod=30 dice=5
= result=critical-failure
Jazz: check melee mod=-10 dice=6
= result=failure
Jazz: check melee dice=20
= result=failure
Jazz: check melee dice=21
= result=minor-success
Jazz: check melee dice=25
= result=minor-success
Jazz: check melee dice=26
= result=success
Jazz: check melee mod=10 dice=35
= result=success
Jazz: check melee mod=-30 dice=36
= result=critical-success

case Each skill takes two attributes
adjust Jazz strength=6 agility=7 perception=9 intellect=13 durability=21
Jazz: check melee dice=10
= total=13
Jazz: check shooting dice=10
= total=16
Jazz: check stealth dice=10
= total=16
Jazz: check mechanics dice=10
= total=20
Jazz: check computing dice=10
= total=22
set computing-pair=intellect.agility
Jazz: check computing dice=10
= total=20

case An attribute check adds the highest value and has no mishap
adjust Jazz strength=8 agility=7
Jazz: check agility,strength dice=10
= total=18
Jazz: check agility dice=1
= result=critical-failure
? Jazz -open:fumble
! Jazz: check melee,strength
= error~"one skill"

case Specialities
adjust Jazz specialities=swords,взлом
Jazz: check stealth speciality=lockpicking dice=10
= total=12
Jazz: check stealth speciality=theft dice=10
= total=10
! Jazz: check melee speciality=sords
= error~"did you mean swords"
! Jazz: check melee speciality=radio
= error~Computing
! Jazz: check strength speciality=swords
! Jazz: check melee cloak
= error~Stealth

case An open speciality can be checked by its own name
adjust Jazz stealth=8 specialities=lockpicking
Jazz: injure comms damaged
Jazz: проверка взлом dice=10
= total=15
Jazz: check theft dice=10
= total=13
Jazz: check radio dice=1
= total=-9
Jazz: mishap security
Jazz: check keyboard persist dice=10
? Jazz intellect=1
! Jazz: check theft,agility
= error~"one skill"
! Jazz: check theft speciality=lockpicking
= error~"one speciality"

case Hiding subtracts each observer once
adjust Foe perception=8
add spark Guard perception=7
Jazz: hide Foe Guard dice=25
= total=20 result=failure
? Jazz -hidden
Jazz: hide Foe Guard dice=26
? Jazz +hidden
Jazz: hide dice=10
? Jazz -hidden
! Jazz: hide Jazz

case Spotting needs a greater total, once a round
battle
! Foe: spot Jazz
= error~"not hidden"
Jazz: hide Foe dice=30
Foe: spot Jazz dice=25
= result=failure total=30 opposing=30
! Foe: spot Jazz
= error~"already searched"
round
Foe: spot Jazz dice=26
= result=success
? Jazz -hidden
condition Jazz hidden
Foe: spot Jazz force dice=16
= result=success opposing=20

case A contest goes by totals
adjust Foe strength=8 computing=7
Jazz: contest Foe strength dice=36,34
= result=failure total=41 opposing=42 margin=-1
Jazz: contest Foe strength dice=13,10
= result=tie
Jazz: contest Foe stealth against=computing mod=10 opposing-mod=-1 dice=3,10
= result=success total=13 opposing=11
! Jazz: contest Jazz strength
Foe: injure arms destroyed
! Jazz: contest Foe shooting

case Every key that a home-made rule can modify
condition Jazz Blessing checks=1 to-hit=2 dodge=4 critical-range=1 attacks=1 speed=20 melee=8 theft=16
condition Foe Plating defense=3 incoming=-7
? Jazz attacks=2 speed=120 melee=13
? Foe defense=3
Jazz: attack Foe melee dice=35
= total=36 result=critical-success mod:Plating=-10
Jazz: dodge from=none dice=10
= total=20
Jazz: check stealth speciality=theft dice=10
= total=27

case Another scene is out of reach
scene Mine Foe
! Jazz: attack Foe melee
= error~"is in scene"
! Jazz: hide Foe
! Jazz: contest Foe melee
! Jazz: warcry Foe
! Jazz: barrier Foe
! Jazz: repair Foe health=5
`)
}

func TestConditions(t *testing.T) {
	play(t, "add spark Jazz agility=20 perception=20 intellect=20\nadd spark Foe\nbattle", `
case Disoriented
condition Jazz disoriented
? Jazz agility=15 perception=15 intellect=20 attacks=5
round
? Jazz attacks=5
case Poor visibility, on a whole scene and counted once
condition poor-visibility
? Jazz agility=15 perception=15 attacks=6
condition Jazz poor-visibility
? Jazz agility=15
case Stunned, and renewed for a shorter time
condition Jazz stunned
? Jazz agility=12 intellect=12 perception=15 attacks=5
condition Jazz stunned rounds=1
round
? Jazz -stunned attacks=6
case Paralysed
condition Jazz paralysed
Foe: attack Jazz melee dice=10
= total=30
! Jazz: dodge
= error~paralysed
! Jazz: check strength
Jazz: check perception dice=10
= total=30
case A Russian participle names the built-in condition
состояние Jazz дезориентирован
состояние Jazz оглушен
состояние Jazz парализована
состояние Jazz спрятался
состояние Jazz схвачен
состояние Jazz завален
состояние Foe мёртв
? Jazz +disoriented +stunned +paralysed +hidden +caught +buried
? Foe +dead
case The GM can inspire one who joins a War Cry late
condition Jazz inspired
? Jazz attacks=7
Jazz: check agility dice=10
= total=37
case No health
Jazz: hurt 100
? Jazz +stasis -dead
! Jazz: check perception
= error~stasis
set zero-health=no-effect
? Jazz -stasis
set zero-health=dead
? Jazz +dead
! Jazz: heal 5
set zero-health=stasis
Jazz: heal 5
? Jazz -stasis health=5
case No energy
adjust Jazz energy=0
? Jazz +drained -stasis
set zero-energy=stasis
? Jazz +stasis
Jazz: refuel 500
? Jazz -stasis -drained energy=100
`)
}

func TestCompanions(t *testing.T) {
	play(t, "add spark Foe", `
case Minicon
add spark Jazz companion=minicon
? Jazz strength=6 agility=6 energy=150
Jazz: check computing dice=10
= total=13
Jazz: attack Foe melee special=80 dice=2,31
= total=36 result=critical-success
? Jazz energy=70
! Jazz: attack Foe melee special=80
= error~"needs 80 energy, has 70"
! Jazz: attack Foe melee special=50 charged
! Foe: attack Jazz melee special=10
= error~Minicon
case Targetmaster
add spark Jazz companion=targetmaster companion.shooting=8 companion.melee=3
item Jazz Rifle
Jazz: attack Foe shooting dice=10
= total=18 arg:targetmaster=yes
Jazz: attack Foe shooting weapon=Rifle dice=10
= total=10
Jazz: attack Foe shooting targetmaster=no dice=10
= total=10
Jazz: attack Foe melee dice=10
= total=10
Jazz: attack Foe melee targetmaster dice=10
= total=15
! Jazz: attack Foe shooting weapon=Rifle targetmaster
! Foe: attack Jazz shooting targetmaster
case Headmaster
add spark Jazz companion=headmaster companion.mechanics=9 companion.melee=2
? Jazz agility=6 intellect=6 perception=8 mechanics=9 melee=5 energy=100
Jazz: check strength dice=31
= result=critical-success
Jazz: check mechanics dice=30
= result=success total=36
case Powermaster
add spark Jazz companion=powermaster
? Jazz strength=6 agility=5 energy=300
Jazz: attack Foe melee charged dice=10
? Jazz energy=270
adjust Jazz companion=none
? Jazz energy=100
case Actionmaster
add spark Jazz companion=actionmaster energy=400
? Jazz strength=6 agility=6 energy=400
! Jazz: refuel 10
= error~nucleon
Jazz: refuel 200 nucleon
? Jazz energy=500
case Module
! add spark Jazz companion=module module.strength=3 module.melee=2
= error~"4 points"
add spark Jazz companion=module module.strength=3 module.melee=1
? Jazz strength=5 melee=5
! Jazz: super-mode stop
Jazz: super-mode
? Jazz strength=8 melee=6
! Jazz: super-mode
Jazz: super-mode stop
? Jazz strength=5
! Foe: super-mode
case Leaving super mode kills only by choice, and for good
add spark Jazz companion=module module.strength=4 strength=2 exhaustion=1
Jazz: super-mode
Jazz: super-mode stop
Jazz: super-mode
adjust Jazz exhaustion=2
! Jazz: super-mode stop
= error~sacrifice
copy Jazz
Jazz: super-mode stop sacrifice
= note~"goes out"
adjust Jazz exhaustion=0
? Jazz +dead
Jazz-2: super-mode stop force
= waived~"would kill"
? Jazz-2 +dead
`)
}
