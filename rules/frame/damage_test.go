package frame_test

import "testing"

func TestDamage(t *testing.T) {
	play(t, `
case Each type strikes its parameter
damage Hornet 1 kinetic
damage Hornet 2 electromagnetic
damage Hornet 3 thermal
damage Hornet 4 paracausal
? Hornet pending.engines=1 pending.cpu=2 pending.grid=3 pending.psi=4

case The shield, then the armour, then the slots
adjust Hornet shield.max=2 shield=2 armor.max=2 armor=2
damage Hornet 1 thermal
? Hornet shield=1 armor=2 pending.grid=0 -open:pending.grid
damage Hornet 2 thermal slots=3
? Hornet shield=0 armor=1 grid.3=2
damage Hornet 2 thermal
? Hornet armor=0 pending.grid=1 +open:pending.grid

case The rulebook's example: the system fails from the next turn
damage Wasp 3 thermal
? Wasp pending.grid=3 grid=5
Wasp: place grid slots=5,4
? Wasp pending.grid=0 grid=4 grid.5=0 grid.4=1 grid.3=2 -open:pending.grid
Wasp: use "Shield Emitter"
Wasp: turn
! Wasp: use "Shield Emitter"
= error~Offline
Wasp: use "Laser Rifle"

case Half a slot breaks nothing
damage Wasp 1 thermal slots=1
Wasp: turn
Wasp: use "Laser Rifle"
? Wasp grid=5

case A half-damaged slot takes the next point
damage Wasp 1 thermal slots=4
! damage Wasp 1 thermal slots=1
= error~"Grid 4 is half damaged"
! damage Wasp 3 thermal slots=1,4
damage Wasp 2 thermal slots=4,1
? Wasp grid.4=0 grid.1=1
damage Wasp 1 thermal slots=auto
? Wasp grid.1=0 grid.5=2

case A slot at 0 or past the last cannot be named, and names that are not needed are ignored
damage Wasp 2 thermal slots=5,1,2
? Wasp grid.5=0 grid.1=2
! damage Wasp 1 thermal slots=5
= error~"choose from 1, 2, 3, 4"
! damage Wasp 1 thermal slots=6
= error~"there are 5"

case Auto, or too few names, takes empty slots and then the highest
item Hornet Sensor size="2 CPU"
Hornet: install Sensor slots=2,3
damage Hornet 3 electromagnetic slots=auto
? Hornet cpu.1=0 cpu.3=1 cpu.2=2
damage Wasp 5 thermal slots=1
? Wasp grid.1=0 grid.5=0 grid.4=1

case A frame with damage to place can do nothing else
item Wasp Club size="1 Arm" qty=2
Wasp: install Club
damage Wasp 1 kinetic
! Wasp: turn
= error~"must first place 1 damage in Engines"
! Wasp: use Club
! Wasp: spend grid
= error~"must first place"
! Wasp: install Club
! Wasp: uninstall Club
! Wasp: hand Hornet Club
! Wasp: place grid
Wasp: place
= arg:parameter=engines
! Wasp: place
Wasp: turn

case Hits add up, a line's slots take only its own, and the GM can close the rest
damage Wasp 1 thermal
@second damage Wasp 2 thermal
? Wasp pending.grid=3
@third damage Wasp 2 thermal slots=1
? Wasp pending.grid=3 grid.1=0
close @third
? Wasp pending.grid=0 grid=4

case Bad amounts
! damage Wasp 0 thermal
! damage Wasp -1 thermal
! damage Wasp 1001 thermal
! damage Wasp 1 sonic
! damage Wasp 1
`)
}

func TestDestruction(t *testing.T) {
	play(t, `
item Wasp Sensor size="1 CPU"
Wasp: install Sensor

case A parameter at 0 disables the frame
damage Wasp 3 electromagnetic slots=auto
? Wasp -disabled
damage Wasp 1 electromagnetic slots=auto
? Wasp cpu=0 +disabled destroyed.cpu.1=0 destroyed.cpu.2=0
! Wasp: use "Laser Rifle"
= error~disabled

case The same hit's overflow destroys slots, 2 points each, a begun one first
damage Wasp 5 electromagnetic slots=2,1,1
? Wasp ruin.cpu.1=1 -destroyed
! damage Wasp 1 electromagnetic slots=2
damage Wasp 1 electromagnetic slots=1
= note~"CPU 1 is destroyed"
? Wasp destroyed.cpu.1=1 ruin.cpu.1=0 +destroyed
! damage Wasp 1 electromagnetic slots=1

case Other parameters of a disabled frame wear down as before
damage Wasp 4 electromagnetic slots=auto
damage Wasp 2 thermal slots=1
? Wasp grid.1=0 destroyed.grid.1=0

case Repair brings back the slot, never the system
damage Wasp 8 electromagnetic slots=auto
mend Wasp cpu
? Wasp cpu=2 destroyed.cpu.1=0 -disabled +destroyed
Wasp: turn
! Wasp: use Sensor
! mend Wasp system=Sensor
Wasp: uninstall Sensor
? Wasp item:Sensor=0 -destroyed

case Damage with nowhere to go is reported
damage Wasp 11 electromagnetic slots=auto
= note~"nothing is left in CPU to take 3"
? Wasp pending.cpu=0
damage Wasp 2 electromagnetic
= note~"nothing is left in CPU to take 2"
? Wasp pending.cpu=0

case What is in the arms takes no damage
item Wasp Club size="1 Arm"
Wasp: install Club
damage Wasp 100 thermal slots=auto
damage Wasp 100 kinetic slots=auto
mend Wasp
Wasp: turn
Wasp: use Club

case House rule: any parameter is destroyed
set destruction-scope=any-parameter
damage Wasp 2 thermal slots=5
? Wasp destroyed.grid.5=0
damage Wasp 4 electromagnetic slots=auto
damage Wasp 3 thermal slots=1,2
? Wasp destroyed.grid.1=1 grid.1=0 ruin.grid.2=1 grid.2=2 +destroyed

case House rule: the damage that destroys a slot
set destruction-points=3
damage Wasp 6 electromagnetic slots=auto
? Wasp ruin.cpu.2=2 destroyed.cpu.2=0
set destruction-points=1
damage Wasp 2 electromagnetic slots=auto
? Wasp destroyed.cpu.2=1 destroyed.cpu.1=1
`)
}

func TestRepair(t *testing.T) {
	play(t, `
adjust Wasp shield.max=3 armor.max=2
damage Wasp 5 thermal slots=5,1,2
Wasp: turn

case A system works again as soon as none of its slots is at 0
mend Wasp grid 5 points=1
= restored=1 note~"works again"
? Wasp grid.5=1 grid.1=0
Wasp: use "Shield Emitter"
! Wasp: use "Laser Rifle"
! mend Wasp system="Laser Rifle"
= error~"once its slots"

case Named slots, a part, or everything
mend Wasp grid slots=2,1 points=2
? Wasp grid.2=2 grid.1=1 grid.5=0
mend Wasp armor
? Wasp armor=2 shield=0
mend Wasp
= restored=6
? Wasp grid=5 shield=3 -offline
! mend Wasp
! mend Wasp slots=1
! mend Wasp grid 6
= error~"there are 5"

case A system repairs its own frame or another
item Hornet Nanites size="1 Psi" mend=3 heat=1
Hornet: install Nanites
! Hornet: use Nanites
Hornet: use Nanites Wasp part=grid slots=5,2
? Wasp grid.5=2 grid.2=2 grid.1=0
Hornet: use Nanites Wasp
? Wasp grid.1=2 armor=1
? Hornet heat=2
add spark Jazz
! Hornet: use Nanites Jazz

case A system that restores one part only
mend Wasp grid
item Wasp "Shield Emitter" mend=2 part=shield
! Wasp: use "Shield Emitter" part=armor
! Wasp: use "Laser Rifle" part=armor
Wasp: use "Shield Emitter"
Wasp: use "Shield Emitter"
? Wasp shield=3 armor=0

case The GM breaks what is in the arms
item Wasp Club size="1 Arm"
Wasp: install Club
break Wasp Club
! Wasp: use Club
! break Wasp Club
! Wasp: uninstall Club
mend Wasp system=Club
Wasp: use Club
? Wasp grid.5=0
break Wasp Club destroyed
! Wasp: use Club

case House rule: no repair in battle
battle Wasp
mend Wasp grid 1
set battle-repair=no
! mend Wasp
= error~battle-repair
end
mend Wasp
`)
}
