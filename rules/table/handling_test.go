package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	gameList "letopis/internal/game/games"
	"letopis/internal/testkit/ruletest"
)

func withRealGames(t *testing.T, script string) {
	t.Helper()
	ruletest.Run(t, script, gameList.Games()...)
}

func TestConsume(t *testing.T) {
	withRealGames(t, `
add spark Jazz health=50 energy=20
add spark Bee health=10
item Jazz Medkit 2 on-use.health=20

case It changes tracks and counters, and is used up
track Jazz Dose 0 max=5
item Jazz Medkit on-use.dose=1
Jazz: consume Medkit
? Jazz health=70 dose=1 item:Medkit=1
Jazz: consume Medkit Bee
? Bee health=30
? Jazz health=70 dose=1 item:Medkit=0
! Jazz: consume Medkit

case Dice are rolled, take no modifier, and never turn a cure into a harm
item Jazz Medkit on-use.health=2d6-4
! Jazz: consume Medkit mod=50
= code=unknown
Jazz: consume Medkit dice=5,6
? Jazz health=57
Jazz: consume Medkit dice=1,1
? Jazz health=57

case A price is paid whole
item Jazz Stim on-use.health=30 on-use.energy=-25
! Jazz: consume Stim
= error~"takes 25"
Jazz: refuel 5
Jazz: consume Stim
? Jazz health=80 energy=0

case Charges go before the item does
item Jazz Kit charges=2 on-use.health=5
Jazz: consume Kit
Jazz: consume Kit
! Jazz: consume Kit
= error~"no charges left"
? Jazz health=60 item:Kit=1

case One in stasis is healed by another, and the dead by nobody
item Bee Medkit
Bee: hurt 10
! Bee: consume Medkit
= error~stasis
Jazz: consume Medkit Bee
? Bee health=20
condition Bee dead
! Jazz: consume Medkit Bee
= error~dead

case It does not reach another scene, or a sheet without the number
add age Naomi
! Jazz: consume Medkit Naomi
= error~"would do nothing"
scene Mine Bee
! Jazz: consume Medkit Bee
? Jazz item:Medkit=2

case An actionmaster takes only nucleon
adjust Jazz companion=actionmaster
item Jazz Cube on-use.energy=30
! Jazz: consume Cube
= error~nucleon
item Jazz Cube nucleon
Jazz: consume Cube
? Jazz energy=50

case A round of AGE has one use
add age Naomi fortune=2 max-fortune=15
item Naomi Stim 3 on-use.fortune=4
battle Naomi Jazz
Naomi: consume Stim
! Naomi: consume Stim
round
Naomi: consume Stim
? Naomi fortune=10
`)
}

func TestStowAndDrop(t *testing.T) {
	withRealGames(t, `
add spark Jazz
add spark Foe

case A stowed item does nothing
item Jazz Shield durability=2 per-round.energy=-5
battle Jazz Foe
Jazz: stow Shield
! Jazz: stow Shield
round
? Jazz durability=5 energy=100 item:Shield=1
Jazz: equip Shield
! Jazz: equip Shield
round
? Jazz durability=7 energy=95

case A stowed weapon is neither chosen nor named
item Jazz Sword skill=melee bonus=3
item Jazz Axe skill=melee bonus=1
Jazz: stow Sword
Jazz: attack Foe melee dice=20
= mod:Axe=1
! Jazz: attack Foe weapon=Sword
= error~stowed
! Jazz: check melee weapon=Sword
! Jazz: dodge weapon=Sword from=none

case AGE readies one item a round, and it stays out
add age Naomi
add age Thug
item Naomi Pistol class=pistol damage=2d6 stowed
item Naomi Knife class=melee damage=1d6 stowed
battle Naomi Thug
! Naomi: attack Thug weapon=Pistol
Naomi: equip Pistol
! Naomi: equip Knife
! Naomi: stow Pistol
Naomi: attack Thug dice=6,5,4
= arg:weapon=Pistol

case What is mounted stays
add mech Atlas structure=80
item Atlas Laser 2 range=3 segment=ra
! Atlas: stow Laser
= error~mounted
! Atlas: drop Laser 2
Atlas: drop Laser
! Atlas: drop Laser
! Atlas: consume Laser

case The helpless do nothing in a battle
item Jazz Rope 3
! Jazz: drop Rope 4
condition Jazz paralysed
Jazz: drop Rope
battle Jazz Foe
! Jazz: drop Rope
! Jazz: stow Rope
? Jazz item:Rope=2
`)
}

func TestCharges(t *testing.T) {
	withRealGames(t, `
add spark Jazz
add spark Foe
item Jazz Blaster charges=1

case No way of naming the weapon, or of leaving it out, saves a charge
item Jazz Rope
Jazz: attack Foe shooting dice=7
! Jazz: attack Foe shooting
= error~"no charges left"
! Jazz: attack Foe shooting weapon=Blaster
! Jazz: attack Foe shooting weapon=none
! Jazz: attack Foe shooting weapon=Rope
Foe: attack Jazz melee dice=30
! Jazz: counter shooting
Jazz: stow Blaster
! Jazz: attack Foe shooting
Jazz: attack Foe melee

case A reload takes what the GM has named
! Jazz: reload Blaster
= error~"no spent charges"
Jazz: attack Foe shooting
! Jazz: reload Blaster
= error~"nothing to be reloaded with"
item Jazz Blaster reload-with=Cell
! Jazz: reload Blaster
= error~Cell
item Jazz Cell
Jazz: reload Blaster
? Jazz item:Cell=0
Jazz: attack Foe shooting
item Jazz Blaster free-reload
Jazz: reload Blaster
Jazz: attack Foe shooting

case AGE counts them, aboard too
add age Naomi
add vehicle Rover
item Naomi Pistol class=pistol damage=2d6 charges=1 free-reload
item Rover Gun class=rifle damage=2d6 charges=1 free-reload
add age Thug
Naomi: attack Thug
! Naomi: attack Thug
Naomi: reload
Naomi: attack Thug
Naomi: board Rover
Naomi: attack Thug mount=Gun
! Naomi: attack Thug mount=Gun
Naomi: reload Gun
Naomi: attack Thug mount=Gun

case A frame's system counts them
add frame Wasp grid=5 cpu=2 engines=3 psi=2 capacity=6
item Wasp Rockets size="1 Grid" damage=2 type=kinetic charges=1 stowed
Wasp: install Rockets
Wasp: use Rockets
! Wasp: use Rockets
= error~"no charges left"
`)
}

func TestTheGMSetsCharges(t *testing.T) {
	tb := ruletest.New(t, gameList.Games()...)
	tb.Play("add spark Jazz\nadd spark Bee")
	for _, step := range []struct {
		line, holder string
		left, full   int64
	}{
		{"item Jazz Gun charges=6", "Jazz", 6, 6},
		{"item Jazz Gun charges=2", "Jazz", 2, 6},
		{"item Bee Gun", "Bee", 6, 6},
		{"item Jazz Gun charges+=3", "Jazz", 5, 6},
		{"item Jazz Gun qty+=1", "Jazz", 11, 12},
		{"Jazz: drop Gun", "Jazz", 6, 6},
		{"item Jazz Gun max-charges=4", "Jazz", 4, 4},
		{"item Jazz Gun 3 charges=1", "Jazz", 3, 12},
		{"item Jazz Gun charges=none", "Jazz", 0, 0},
	} {
		tb.Play(step.line)
		gun := tb.Sheet(step.holder).Items[0]
		require.Equal(t, []int64{step.left, step.full}, []int64{gun.ChargesLeft(), gun.FullCharges()}, step.line)
	}
	tb.Play("! item Bee Gun charges+=1\n! item Bee Gun charges-=7\n! item Jazz Gun free-reload\n! item Bee Gun charges=9 max-charges=6")
}
