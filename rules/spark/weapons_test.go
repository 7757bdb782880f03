package spark_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func TestAnArmedCharacterUsesTheWeapon(t *testing.T) {
	play(t, duel+"\nitem Jazz Saber bonus=3 skill=melee\nitem Jazz Rope\nitem Jazz Toolkit edge=2 when=mechanics,dodge", `
case The only weapon brings its skill and its bonus
Jazz: attack Foe dice=10
= total=13 arg:weapon=Saber
Jazz: attack Foe melee dice=10
= total=13
Jazz: attack Foe shooting dice=10
= total=10
case So it does in a counterattack
Foe: attack Jazz melee dice=25
Jazz: counter melee dice=23
= total=26 result=success
case The line can do without it
Jazz: attack Foe melee unarmed dice=10
= total=10
Jazz: attack Foe melee weapon=none dice=10
= total=10
case Obeying the refusal for a weapon with no skill keeps the bonus
item Foe Blaster bonus=4
! Foe: attack Jazz
= error~"which skill"
Foe: attack Jazz shooting dice=10
= total=14
case The skill chooses between two weapons
item Jazz Rifle bonus=1 skill=shooting
! Jazz: attack Foe
= error~"Saber, Rifle"
Jazz: attack Foe shooting dice=10
= total=11
case Between two for one skill, the player chooses
item Jazz Dagger edge=4 when=sneak
! Jazz: attack Foe melee
= error~"several weapons"
Jazz: attack Foe melee force dice=10
= total=10 note~"without a listed weapon"
case Of two that differ only in name, the first is used
item Jazz Rifle bonus=1 skill=shooting
item Jazz Carbine bonus=1 skill=shooting
Jazz: attack Foe shooting dice=10
= total=11 mod:Rifle=1
case A targetmaster comes first for Shooting
adjust Jazz companion=targetmaster
item Jazz Rifle bonus=1 skill=shooting
Jazz: attack Foe shooting dice=10
= total=15
Jazz: attack Foe shooting targetmaster=no dice=10
= total=11
case A check or a contest says that it goes without
Jazz: check melee dice=10
= total=10 note~"without a listed weapon (Saber)"
Foe: contest Jazz melee dice=10,10
= note~"Jazz rolls without"
`)
}

func TestAFaultStaysWithItsWeapon(t *testing.T) {
	play(t, duel+"\nitem Jazz Saber bonus=3 skill=melee\nitem Jazz Rope\nJazz: attack Foe dice=1", `
case Leaving the weapon off the line
Jazz: mishap broken-weapon
Jazz: attack Foe melee dice=10
= total=8
case Leaving a stuck weapon off the line
Jazz: mishap stuck-weapon
! Jazz: attack Foe melee
= error~"no weapon in working order"
Jazz: attack Foe melee force dice=10
= total=10
item Jazz Axe bonus=1 skill=melee
Jazz: attack Foe melee dice=10
= total=11
case Naming another item for the mishap
! Jazz: mishap broken-weapon weapon=Rope
= error~"was not made with"
Jazz: mishap broken-weapon weapon=Rope force
= waived~"was not made with"
case Naming an item for an unarmed roll
Jazz: attack Foe melee unarmed dice=1
! Jazz: mishap broken-weapon weapon=Rope
case Naming the weapon where the roll named none
Jazz: check melee dice=1
Jazz: mishap broken-weapon weapon=Saber
Jazz: attack Foe dice=10
= total=8
case Handing it over and back
Jazz: mishap broken-weapon
Jazz: give Foe Saber
? Jazz -broken-weapon
Foe: attack Jazz dice=10
= total=8
Foe: give Jazz Saber
? Foe -broken-weapon
Jazz: attack Foe dice=10
= total=8
`)
}

func TestAnOfferedCounterattackAsksWhichWeapon(t *testing.T) {
	tb := newTable(t)
	tb.Play(duel + "\nitem Jazz Saber skill=melee\nitem Jazz Axe skill=melee\nitem Jazz Rifle skill=shooting\nFoe: attack Jazz melee dice=30")
	jazz, needs := tb.Sheet("Jazz"), map[rules.Word][]rules.Word{}
	for _, offer := range tb.Registry().Kind(jazz.Kind).Offers(tb.State(), jazz, openRoll(t, jazz)) {
		if offer.Intent.Action == "counter" {
			needs[offer.Intent.Args["skill"].Word()] = offer.Needs
		}
	}
	require.Len(t, needs, 2)
	assert.Equal(t, []rules.Word{"weapon"}, needs["melee"])
	assert.Empty(t, needs["shooting"])
}
