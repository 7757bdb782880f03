package frame_test

import "testing"

func TestATurnWithoutItsLine(t *testing.T) {
	play(t, `
item Wasp "Laser Rifle" heat=6 damage=1 type=thermal
adjust Wasp dissipation=1
battle Wasp Hornet

case A system with a slot at 0 is dead in the next round
Wasp: turn
damage Wasp 2 thermal slots=1
Wasp: use "Laser Rifle"
round
= note~"stops working"
? Wasp +offline

case An action starts the turn, and the line then only rolls the pools
adjust Wasp heat=2
damage Wasp 2 thermal slots=5
! Wasp: use "Shield Emitter"
= error~Offline
Wasp: use "Laser Rifle"
? Wasp heat=7
! Wasp: turn shutdown=full
= error~"already acted"
Wasp: turn dice=6,6,1,1
? Wasp heat=7 pool.grid=2 -strained

case The GM can allow a late shutdown
Wasp: use "Laser Rifle"
Wasp: turn shutdown=full force
? Wasp heat=0 +full-shutdown

case An overheated frame starts its turn before it acts
Wasp: use "Laser Rifle"
round
? Wasp heat=6
! Wasp: use "Laser Rifle"
= error~"must start its turn"
Wasp: use "Laser Rifle" force
Wasp: turn
= tier=3

case A turn that goes by sheds and burns all the same
adjust Wasp heat=13
round
= note~"from 13 to 12"
? Wasp heat=12 pending.grid=1 pending.psi=1 +strained

case The turns of an absent frame are skipped
adjust Wasp heat=13
away Wasp
round
? Wasp heat=13 pending.grid=0

case A shutdown ends with the next turn's line, or with the round that lacks one
Wasp: turn shutdown=partial online=grid
round
! Wasp: use "Laser Rifle"
round
Wasp: use "Laser Rifle"
`)
}

func TestARoundsBudget(t *testing.T) {
	play(t, `
item Wasp "Laser Rifle" cost=1 damage=1 type=thermal
item Wasp Club size="1 Arm"
Wasp: install Club

case Pools rolled before a battle do not count in it
Wasp: turn dice=6,6,6,6,6
battle Wasp Hornet
? Wasp pool.grid=0
! Wasp: use "Laser Rifle" Hornet

case Successes end with the round
battle Wasp Hornet
Wasp: turn dice=6,6,6,6,6
round
? Wasp pool.grid=0

case Leaving and coming back gives no second turn, and another battle does
battle Wasp Hornet
Wasp: turn dice=6,1,1,1,1
leave Wasp
join Wasp
? Wasp pool.grid=1
! Wasp: turn
scene Canyon Wasp
battle Wasp
? Wasp pool.grid=0
Wasp: turn

case A repair that costs nothing works once a round for each copy
item Hornet Nanites 2 size="1 Psi" mend=1
Hornet: install Nanites
Hornet: install Nanites
damage Hornet 5 thermal slots=auto
battle Hornet
Hornet: use Nanites
Hornet: use Nanites
! Hornet: use Nanites
= error~"once a round"
Hornet: use Nanites force
round
Hornet: use Nanites

case A bystander does nothing to those in the battle
battle Hornet
Wasp: turn dice=6,6,6,6,6
! Wasp: use "Laser Rifle" Hornet
= error~"not in the battle"
! Wasp: hand Hornet Club
Wasp: use "Laser Rifle" Hornet force

case Putting a thing down costs what handing it over does
set hand-cost=1
battle Wasp Hornet
! Wasp: uninstall Club
= error~"1 success of Engines"
Wasp: uninstall Club force

case A frame that is shut down or disabled takes nothing into its arms
Hornet: turn shutdown=full
! Wasp: hand Hornet Club
= error~"fully shut down"
Hornet: turn
damage Hornet 6 kinetic slots=auto
! Wasp: hand Hornet Club
= error~disabled
Wasp: hand Hornet Club force
`)
}
