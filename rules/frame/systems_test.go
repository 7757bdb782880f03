package frame_test

import "testing"

func TestSystems(t *testing.T) {
	play(t, `
item Hornet "Laser Rifle" qty=3

case By default the first size that fits
Hornet: install "Laser Rifle"
= arg:in=grid note~"takes Grid 1, 2"
Hornet: install "Laser Rifle"
= arg:in=arms
! Hornet: install "Laser Rifle"
= error~"needs 2 free working slots in Grid, and there is 1"
! Hornet: install "Laser Rifle" cpu
= error~"does not go in CPU"
! Wasp: install "Laser Rifle" arms
= error~"no spare"

case Named slots must be free, working and as many as the size
damage Hornet 2 thermal slots=2
! Hornet: install "Laser Rifle" slots=1,2
= error~"free: 1, 3"
! Hornet: install "Laser Rifle" slots=1,1
! Hornet: install "Laser Rifle" slots=1,4
= error~"there are 3"
Hornet: install "Laser Rifle" slots=3,1

case Sizes
item Hornet Щит размер="2 энергосети или 1 рука"
Hornet: install Щит руки
! item Hornet Junk size=big
! item Hornet Junk size="0 Grid"
! item Hornet Junk size="1 Grid OR 2 Grid"
! item Wasp "Laser Rifle" size="1 Grid"
= error~"uninstall it first"
! item Wasp "Laser Rifle" size=none
! item Wasp "Laser Rifle" damage=2
= error~"needs type="
item Hornet Cargo
! Hornet: install Cargo

case Copies break one by one
Hornet: install "Laser Rifle" grid
Hornet: install "Laser Rifle" arms
damage Hornet 2 thermal slots=1
Hornet: turn
Hornet: use "Laser Rifle"
! Hornet: use "Laser Rifle" copy=1
! Hornet: use "Laser Rifle" copy=3
! Hornet: uninstall "Laser Rifle" copy=1
= error~"must be repaired"
Hornet: uninstall "Laser Rifle"
! Hornet: use "Laser Rifle"
? Hornet "item:Laser Rifle=3"

case A fixed system stays
item Wasp Claw size="1 Arm" fixed
Wasp: install Claw
! Wasp: uninstall Claw
= error~fixed
! Wasp: hand Hornet Claw
Wasp: uninstall Claw force

case Only a spare can be given, and a system that the GM takes away leaves its slots
! Wasp: give Hornet "Laser Rifle"
! Hornet: use "Laser Rifle"
= error~"not installed"
item Wasp "Laser Rifle" 0
= note~"leaves Grid 1, 2"
Hornet: give Wasp "Laser Rifle"
Wasp: install "Laser Rifle" grid

case Handing over goes from arms to free arms, damage and all
Hornet: install "Laser Rifle" arms
break Hornet "Laser Rifle"
! Hornet: hand Hornet "Laser Rifle"
! Wasp: hand Hornet "Laser Rifle"
= error~"built in"
Hornet: hand Wasp "Laser Rifle"
? Hornet "item:Laser Rifle=2" arms.1=0 -damaged
? Wasp "item:Laser Rifle=2" arms.1=1 +damaged
Hornet: install "Laser Rifle" arms
! Wasp: hand Hornet "Laser Rifle"
= error~"in Arms, and there are 0"

case House rule: handing over costs successes
set hand-cost=1
Hornet: install "Laser Rifle" arms
! Hornet: hand Wasp "Laser Rifle"
adjust Hornet pool.engines=1
Hornet: hand Wasp "Laser Rifle"
? Hornet pool.engines=0

case House rule: in battle only the arms are refitted
battle
Hornet: install "Laser Rifle" arms
! Hornet: install "Laser Rifle" grid
! Wasp: uninstall "Laser Rifle"
set battle-refit=yes
Hornet: install "Laser Rifle" grid
round
Hornet: turn shutdown=full
! Hornet: uninstall "Laser Rifle"
= error~"shut down"

case A weapon deals its typed damage
! Wasp: use "Laser Rifle" Hornet
item Wasp "Laser Rifle" damage=3 type=thermal
Wasp: use "Laser Rifle" Hornet
? Hornet pending.grid=3
Wasp: use "Laser Rifle"
= damage=3
add spark Jazz
Wasp: use "Laser Rifle" Jazz
= note~"the GM applies the damage: 3, Thermal"
scene Hangar Hornet
! Wasp: use "Laser Rifle" Hornet
`)
}
