package age_test

import "testing"

func TestGunStunts(t *testing.T) {
	play(t, fight+`
item Naomi Rifle class=automatic damage=2d6 range=20 capacity=4
item Amos Pistol class=pistol damage=2d6 capacity=2
Naomi: attack Thug dice=3,3,6
`, gunCases)
}

const gunCases = `
case overwatch
Naomi: stunt overwatch Boss sp=3
next
next
next
Boss: attack Amos
= mod:overwatch=-3
next
Boss: attack Amos
= mod:overwatch=0

case precision-marksmanship
Naomi: stunt precision-marksmanship sp=4
round
Naomi: attack Thug dice=5,5,5
= mod:precision-marksmanship=0
Naomi: aim
Naomi: attack Thug dice=5,5,5
= mod:precision-marksmanship=4 mod:aim=1
next
? Naomi -precision-marksmanship

case ricochet gets around cover and no other armour
Thug: cover 1
adjust Thug armor=2
Naomi: stunt ricochet sp=3
Naomi: damage dice=3,3
= note~"Ricochet +2"
? Thug fortune=11

case short-burst
adjust Thug constitution=4
Naomi: stunt short-burst sp=3
Naomi: damage dice=3,3
? Thug fortune=10

case short-burst takes Toughness no lower than 0
adjust Thug constitution=1 armor=2
Naomi: stunt short-burst sp=3
Naomi: damage dice=3,3
? Thug fortune=11

case strafe
adjust Amos dexterity=2 constitution=1
adjust Boss dexterity=3
! Naomi: stunt strafe Thug
Naomi: stunt strafe Amos Boss sp=3
= metres=3 note~"misses Boss"
Naomi: damage dice=3,4
? Thug fortune=8
? Amos fortune=12
? Boss fortune=15

case strafe around a vehicle
add vehicle Rover
Naomi: attack Rover dice=3,3,6
Naomi: stunt strafe Boss
Naomi: damage dice=3,4
? Boss fortune=11

case suppressive-fire
@fire Naomi: stunt suppressive-fire sp=5
next
= note~"Naomi attacks Thug if they are within 5 m"
Naomi: attack Thug dice=5,5,5
= from=@fire sp=0
! Naomi: attack Thug
next
Naomi: attack Amos dice=5,5,5
= from=@fire
next
next
! Naomi: attack Boss from=@fire

case rapid-reload
Naomi: stunt rapid-reload
Naomi: attack Thug dice=1,2,4
Naomi: reload
= note~"free action"
? Naomi -rapid-reload -empty

case rapid-reload ends with the battle
Naomi: stunt rapid-reload
end
? Naomi -rapid-reload

case efficient-gunner
! Naomi: stunt efficient-gunner sp=3
Naomi: stunt efficient-gunner sp=4
Naomi: attack Thug dice=5,5,5
Naomi: attack Thug dice=1,2,5
= note~"Drama Die to 3"
? Naomi -empty -efficient-gunner
Naomi: attack Thug dice=1,2,5 force
? Naomi +empty

case efficient-gunner comes back if Fortune saves the shot
Naomi: stunt efficient-gunner
Naomi: attack Thug dice=1,2,5
Naomi: fortune 1 3
? Naomi +efficient-gunner

case long-burst
Naomi: stunt long-burst
! Naomi: attack Boss weapon=none
Naomi: attack Boss dice=4,4,4,4
= result=success total=10 mod:long-burst=-2
? Naomi +empty
Naomi: damage dice=1,1
= mod:long-burst=2
? Boss fortune=11

case long-burst checks capacity on its own die
Naomi: stunt long-burst
Naomi: attack Boss dice=1,2,6,3
? Naomi -empty

case pistol-whip
! Naomi: stunt pistol-whip
adjust Amos accuracy=1 strength=2 fighting=5 focuses=pistols
Amos: attack Boss dice=3,3,6
Amos: stunt pistol-whip
Amos: attack Boss dice=1,2,4
= total=10 result=success
Amos: damage dice=3
? Boss fortune=10
? Amos -empty

case pistol-whip waits for an adjacent miss that empties the pistol
Amos: attack Boss distance=10 dice=3,3,6
Amos: stunt pistol-whip
Amos: attack Boss distance=10 dice=1,2,3
Amos: reload
Amos: attack Thug dice=2,3,1 force
? Amos +pistol-whip -open:extra-attack
Amos: attack Thug dice=1,2,3 force
? Amos -pistol-whip +empty
Amos: attack Thug dice=3,4,5
= note~"from Pistol Whip"

case called-shot
adjust Thug constitution=2 armor=3
Naomi: stunt called-shot
Naomi: damage dice=3,3
= note~"Called Shot +5"
? Thug fortune=9

case snipers-perch
Naomi: stunt snipers-perch
! Naomi: attack Thug distance=40
round
Naomi: attack Thug distance=40 dice=5,5,5
= mod:long-range=0
Naomi: attack Thug distance=60 dice=5,5,5
= mod:long-range=-2
! Naomi: attack Thug distance=61
next
! Naomi: attack Thug distance=40

case spray-and-pray
adjust Amos dexterity=1
adjust Boss dexterity=2
! Naomi: stunt spray-and-pray
Naomi: stunt spray-and-pray Amos Boss
= note~"Spray and Pray +1"
Naomi: damage dice=3,4
? Thug fortune=8
? Amos fortune=8
? Boss fortune=15
`
