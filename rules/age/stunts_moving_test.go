package age_test

import "testing"

func TestChaseStunts(t *testing.T) {
	play(t, fight+`
add vehicle Rover
Naomi: board Rover operator
Amos: board Rover
pursuit Naomi Thug goal=20
Naomi: chase dice=4,4,6
`, chaseCases)
}

const chaseCases = `
case punch-it
Naomi: stunt punch-it sp=4
round
Naomi: chase
= mod:punch-it=4
Naomi: chase force
= mod:punch-it=0

case punch-it ends with the chase
Naomi: stunt punch-it
call-off Naomi
? Naomi -punch-it

case evasive-maneuver
Naomi: stunt evasive-maneuver
Thug: attack Naomi
= mod:evasive-maneuver=-2
Thug: attack Rover
= mod:evasive-maneuver=-2
round
? Naomi -evasive-maneuver
? Rover -evasive-maneuver

case evasive-maneuver without a battle ends with the next chase test
end
Naomi: chase dice=4,4,6
Naomi: stunt evasive-maneuver
Thug: chase dice=1,2,3
? Rover +evasive-maneuver
Naomi: chase dice=1,2,3
? Rover -evasive-maneuver

case follow-the-leader
! Naomi: stunt follow-the-leader Thug
= error~"needs tn="
adjust Boss focuses=driving
Naomi: stunt follow-the-leader Thug Boss tn=12 dice=4,4,4,3,4,4,3,3,4
= result=success
? Naomi -crashed
? Thug +crashed
? Boss -crashed
! Thug: chase
call-off Naomi
? Thug -crashed

case follow-the-leader can crash the leader
adjust Naomi strength=1
Naomi: stunt follow-the-leader tn=12 ability=strength dice=3,3,4
= result=failure total=11
? Naomi +crashed

case attack-on-the-move
item Rover Cannon class=automatic damage=2d6
@pass Naomi: stunt attack-on-the-move
Naomi: attack Thug mount=Cannon dice=4,4,6
= from=@pass result=success sp=0
? Naomi -open:extra-attack

case keep-it-steady
Naomi: stunt keep-it-steady
? Naomi -keep-it-steady
Amos: attack Thug
= mod:keep-it-steady=1
Amos: test dexterity steady
= mod:keep-it-steady=1
Amos: test intelligence
= mod:keep-it-steady=0
round
! Amos: test dexterity steady

case keep-it-steady needs passengers
Amos: board
! Naomi: stunt keep-it-steady
Naomi: stunt keep-it-steady Boss
? Boss +keep-it-steady

case interference
! Naomi: stunt interference Boss
Naomi: stunt interference Thug
Thug: chase
= mod:interference=-2
Thug: chase force
= mod:interference=0

case short-cut
Naomi: stunt short-cut
? Naomi chase-total=8

case short-cut can end the chase
pursuit Naomi goal=8
Naomi: stunt short-cut
? Naomi -in-chase sp=0
`

func TestVehicleStunts(t *testing.T) {
	play(t, fight+`
add vehicle Rover speed=fast
item Rover Cannon class=automatic damage=2d6
Thug: board Rover operator
Boss: board Rover
item Naomi Rifle class=rifle damage=1d6
item Amos Rifle
Naomi: attack Rover dice=4,4,6
Amos: attack Rover dice=4,4,6
`, vehicleCases)
}

const vehicleCases = `
case system-damage adds up to −3, where handling fails
! Naomi: stunt system-damage
= error~"needs system="
! Naomi: stunt system-damage system=speed
Naomi: stunt system-damage system=handling sp=2
Thug: test dexterity piloting tn=5 dice=6,6,6
= mod:system-damage.handling=-2 result=success
? Rover handling=-2 -helpless
Amos: stunt system-damage system=handling sp=3
? Rover handling=-3 +helpless
Thug: test dexterity driving tn=5 dice=6,6,6
= result=failure
overhaul Rover handling
? Rover handling=0 -helpless

case system-damage to weapons and sensors
Naomi: stunt system-damage system=weapons
Amos: stunt system-damage system=sensors sp=3
Boss: attack Naomi mount=Cannon
= mod:system-damage.weapons=-1
Boss: attack Naomi
= mod:system-damage.weapons=0
Boss: test perception system=sensors tn=3
= result=failure
? Rover -helpless

case system-damage under an emergency repair
! Boss: repair Rover
Naomi: stunt system-damage system=sensors sp=2
Boss: repair Rover dice=5,5,2
= result=failure
? Rover sensors=-2
Boss: repair Rover dice=6,5,2 force
? Rover sensors=0 +system-damage.sensors
round
? Rover sensors=0
round
? Rover sensors=-2

case penetrate-hull
! Naomi: stunt penetrate-hull
adjust Rover hull=2
! Naomi: stunt slowdown
= error~"has Hull 2"
! Naomi: stunt penetrate-hull sp=1
! Naomi: stunt penetrate-hull sp=3
Naomi: stunt penetrate-hull
= sp=4
Naomi: stunt slowdown
! Amos: stunt slowdown

case off-course
Naomi: stunt off-course dice=5,5,5
? Rover -out-of-control
! Thug: control
Amos: stunt off-course dice=5,5,4
? Rover +out-of-control +helpless
Thug: control dice=5,5,4
! Thug: control
= error~"this round"
round
Thug: control dice=5,5,5
? Rover -out-of-control -helpless

case off-course needs an operator
Thug: board
! Naomi: stunt off-course
= error~"needs target="
Naomi: stunt off-course Boss dice=1,2,3
? Rover +out-of-control

case scuttle
! Naomi: stunt scuttle
= error~"only a helpless"
Naomi: stunt disable-drive
Naomi: stunt scuttle
? Rover +destroyed
! Amos: stunt slowdown
! Amos: attack Rover

case shrapnel
adjust Boss constitution=1
! Naomi: stunt shrapnel sp=3
! Naomi: stunt shrapnel sp=6
Naomi: stunt shrapnel sp=4 dice=2,3
? Thug fortune=10
? Boss fortune=11
Amos: stunt shrapnel Boss dice=3
? Thug fortune=10
? Boss fortune=9

case hull-breach
adjust Rover hull=3
Naomi: stunt penetrate-hull
Naomi: stunt hull-breach
end
? Rover hull=2
overhaul Rover
? Rover hull=3
! overhaul Rover

case hull-breach takes 1 for every 3
adjust Rover hull=1
Naomi: attack Rover stunt dice=4,4,6
Naomi: stunt penetrate-hull
! Naomi: stunt hull-breach sp=4
adjust Rover hull=3
Naomi: stunt hull-breach sp=6
? Rover hull=1

case slowdown
Naomi: stunt slowdown
= faces=none
? Rover speed=2
Amos: stunt slowdown dice=1,2,3
? Rover speed=1 +out-of-control
Boss: repair Rover speed dice=6,6,1
? Rover speed=3
round
? Rover speed=1

case disable-drive
Naomi: stunt disable-drive dice=5,5,5
? Rover +helpless -out-of-control
Boss: attack Naomi mount=Cannon
Boss: repair Rover dice=6,6,1
? Rover -helpless
round
? Rover +helpless

case skewer
! Naomi: stunt skewer
! Naomi: stunt skewer Boss sp=5
Naomi: stunt skewer Boss dice=1,2,3,4
? Boss fortune=5
? Thug fortune=15

case skewer for 6 takes the lesser
Naomi: stunt skewer Boss sp=6 dice=2,2,2,2,2,2,3,4,4
? Boss fortune=4
Amos: stunt skewer Thug sp=6 dice=1,1,1,1,1,1,3,4,4
? Thug fortune=9

case rupture
adjust Boss constitution=3 armor=3
! Naomi: stunt rupture
Naomi: stunt rupture system=weapons dice=1,2,3
? Boss fortune=9
? Thug fortune=9
? Rover weapons=-3 speed=3
Amos: stunt rupture Boss system=speed dice=1,1,1
? Boss fortune=6
? Thug fortune=9
? Rover speed=2

case disable-engine
Naomi: stunt disable-engine dice=1,2,3
? Rover +helpless +out-of-control
Thug: control dice=6,6,6
? Rover +helpless
! Boss: attack Naomi mount=Cannon
= error~"emergency power"
Boss: repair Rover engine dice=6,6,1
Boss: attack Naomi mount=Cannon
? Rover -helpless
round
? Rover +helpless
overhaul Rover
? Rover -helpless
`
