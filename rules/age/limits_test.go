package age_test

import "testing"

func TestAModifierNeedsARoll(t *testing.T) {
	play(t, fight+"add vehicle Rover\nThug: board Rover operator\n", `
case Stunts on a character
Naomi: attack Thug dice=4,4,6
! Naomi: stunt vicious-blow mod=2
= error~"mod= would change nothing"
! Naomi: stunt skirmish mod=2
! Naomi: stunt skirmish opposing-mod=2
? Naomi sp=6
Naomi: stunt knock-prone mod=0 opposing-mod=0
Naomi: stunt skirmish hazard mod=2 dice=3,3,4,3,4,4
= total=12 result=success

case Stunts on a vehicle
Naomi: attack Rover dice=4,4,6
! Naomi: stunt off-course mod=2
Naomi: stunt shrapnel mod=2 dice=3
? Thug fortune=10

case A stunt attack with no dice of damage
Naomi: attack Thug stunt dice=4,4,6
! Naomi: damage mod=2
Naomi: stunt vicious-blow
Naomi: damage mod=2 dice=3
? Thug fortune=10
`)
}

func TestWhatAStuntGrantsGoesNoFurther(t *testing.T) {
	play(t, fight, `
case Double-Team does not take the place of the ally's own attack
Naomi: attack Thug dice=4,4,6
Naomi: stunt double-team Amos
next
next
Amos: attack Thug dice=4,4,5
= from=none sp=5

case Outside a battle a round ends the points, and the hit waits
end
Naomi: attack Thug dice=4,4,6
round
? Naomi sp=0
! Naomi: fortune 1 6
Naomi: damage

case Sniper's Perch does nothing for an attack before the next turn
item Naomi Rifle class=automatic range=20
Naomi: attack Thug dice=4,4,6
Naomi: stunt snipers-perch
Naomi: stunt suppressive-fire
next
! Naomi: attack Thug distance=40
= error~"reaches 30 m"

case An extra attack that gives no points cannot be a stunt attack
Naomi: attack Thug dice=4,4,6
Naomi: stunt lightning-attack
! Naomi: attack Thug stunt
= error~"gives no points"
set extra-attack-points=yes
Naomi: attack Thug stunt dice=3,4,5
= sp=1

case An extra attack keeps the vehicle's weapon
add vehicle Rover
item Rover Cannon class=automatic damage=3d6
Naomi: board Rover
Naomi: attack Thug mount=Cannon dice=4,4,6
Naomi: stunt long-burst
Naomi: attack Boss dice=4,5,6
Naomi: damage dice=1,2,3
? Boss fortune=7

case A vehicle stunt names only its own operator and occupants
add vehicle Rover
add vehicle Truck
Thug: board Rover operator
Amos: board Rover
Boss: board Truck
Naomi: attack Rover dice=4,4,6
! Naomi: stunt off-course Amos
= error~"Thug is at the controls"
! Naomi: stunt skewer Boss
= error~"aboard Truck"
! Naomi: stunt shrapnel Boss
? Naomi sp=6
Naomi: stunt off-course Thug
`)
}
