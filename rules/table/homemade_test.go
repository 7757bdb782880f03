package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/table"
)

func TestConditions(t *testing.T) {
	run(t, `
case A built-in one goes through the kind
состояние Ann оглушение раунды=1
? Ann +stunned
round
? Ann -stunned
condition Ann cursed
condition Ann cursed
! condition Ann cursed
= error~"twice over"
clear Ann проклятие
? Ann -cursed
! condition Ann stunned agility=-1
= error~"is built in"
! condition Ann stunned new

case Without the hook it is set once
add trader Depot guild=Miners
condition Depot blinded
condition Depot blinded rounds=1
round
? Depot -blinded

case A slip does not become a new condition
! condition Ann stuned
= code=invalid error~"did you mean stunned"
! condition Ann оглушени
! condition stuned
condition Ann stuned new
condition Bob stuned
? Bob +stuned -stunned
! condition Ann 12

case Clearing
condition Ann left-leg.damaged
clear Ann left-leg
? Ann -left-leg.damaged
condition Ann left-leg.damaged
снять Ann левая-нога.повреждение
! clear Ann left-leg
condition Ann Rust
! clear Ann Rast
= error~"did you mean Rust"
clear Ann RUST
adjust Ann health=0
! clear Ann fallen
= error~"follows from"
Bob: strike Ann
! clear Ann strike

case Modifiers, changes per round and duration
battle
condition Ann Rust agility=-2 per-round.energy=-5 per-round.money=3 rounds=2
? Ann agility=7 energy=100
round
= note~"Ann: Energy -5 (Rust)"
? Ann agility=7 energy=95
round
= note~"expired Ann"
? Ann agility=9 energy=90 -Rust
round
? Ann energy=90 money=6
! condition Ann Rust per-round.agility=1
= code=unknown

case Changes per round are summed before they are clamped
condition Ann Sun per-round.energy=10
condition Ann Leak per-round.energy=-15
round
? Ann energy=95

case Reuse by name
condition Ann Rust agility=-2 rounds=2
condition Bob rust
= arg:agility=-2 arg:rounds=2
condition Bob Rust
? Bob agility=4
condition Cat Rust agility=-1
= arg:rounds=2
condition Bob Rust
? Bob agility=5
? Ann agility=7
condition Cat Rust new
condition Bob Rust
= arg:rounds=absent
? Bob agility=6 +Rust

case Another kind takes what applies, and the definition stays whole
add trader Depot guild=Miners
condition Ann Rust agility=-2 rounds=2
condition Depot Rust
= arg:agility=absent arg:rounds=2 note~"does not apply here: agility"
condition Bob Rust
? Bob agility=4

case A whole scene
add trader Depot guild=Miners
track Bob Air 5
scene Mine Ann Bob Depot
! condition Smoke
= error~"Main, Mine"
condition Smoke agility=-1 per-round.air=-2 per-round.energy=-1 per-round.money=1 rounds=2 scene=Mine
condition blinded scene=Mine
? Ann agility=8 +Smoke +blinded
? Cat agility=3 -blinded
! clear Ann blinded
= error~"whole scene Mine"
! clear blinded scene=Main
Ann: guard Cat until=with
round
round
? Bob agility=6 air=1 energy=98 money=2 -Smoke
? Depot money=0 energy=0
? Cat -guarded energy=100
clear blinded
= arg:scene=Mine
? Ann -blinded
! clear blinded
= error~"no scene has"
`)
}

func TestItems(t *testing.T) {
	run(t, `
case Quantities
item Ann Arrow
? Ann item:Arrow=1
! item Ann arrow
= error~"already has"
item Ann arrow 10
item Ann Arrow qty-=3
? Ann item:Arrow=7
! item Ann Arrow qty-=8
= error~"has 7"
! item Ann Arrow qty+=1000000000000
! item Ann Arow 0
= error~"did you mean Arrow"
item Ann Arrow 0
? Ann item:Arrow=0
item Ann Arrow qty+=2
? Ann item:Arrow=2
! item Ann Anvil weight=50
= error~"too heavy"
! item Ann "none"

case A rule counts once, and goes with the item
item Cat Ring 3 agility=2 per-round.health=-1 rounds=2
? Cat agility=5
round
? Cat health=99 item:Ring=3
round
? Cat agility=3 health=98 item:Ring=0
! round

case Reuse by name leaves a held stack alone
item Ann Ring 5 agility=1 damage=1d4
item Cat ring
= arg:agility=1 arg:damage=1d4
? Cat agility=4 item:Ring=1
item Ann Ring agility=0
? Ann agility=9 item:Ring=5
item Cat Ring qty+=1
? Cat agility=4
item Cat Ring new
? Cat agility=3 item:Ring=2
`)
	tb := play(t, "add trader Depot guild=Miners\nitem Depot Sword price=30 damage=2d6 agility=1\nitem Ann Sword")
	stock, held := tb.Sheet("Depot").Items[0], tb.Sheet("Ann").Items[0]
	require.Equal(t, rules.Values{price: rules.NumberValue(30), damage: rules.TextValue("2d6")}, stock.Traits)
	require.Equal(t, rules.Numbers{agility: 1}, stock.Rule.Modifiers)
	require.Equal(t, stock.Traits.With(weight, rules.NumberValue(1)), held.Traits)

	tb.Do("item Ann Sword damage=none weight=4")
	require.Equal(t, held.ID, tb.Sheet("Ann").Items[0].ID)
	require.Equal(t, rules.Values{price: rules.NumberValue(30), weight: rules.NumberValue(4)}, tb.Sheet("Ann").Items[0].Traits)
}

func TestCounters(t *testing.T) {
	run(t, `
case A counter is a track of the sheet
track Ann "Spare Ammo" 4 max=6
adjust Ann spare-ammo+=5
? Ann spare-ammo=6
track Ann "spare ammo" value-=2
? Ann spare-ammo=4
track Ann "Spare Ammo" max=3
? Ann spare-ammo=3
track Ann "Spare Ammo" 50 max=none
? Ann spare-ammo=50
! track Ann "Spare Ammo"

case A removed counter starts afresh, and nothing changes it meanwhile
track Ann Ярость 4
condition Ann Rage per-round.ярость=1
round
? Ann ярость=5
track Ann ярость remove
! track Ann ярость remove
! track Ann ярость value+=1
round
track Ann Ярость
? Ann ярость=0

case Its name means nothing else
! track Ann Health
= error~"already means"
! track Ann Стойкость
! track Ann speed
! track Ann for
! track Ann post
! track Ann "a.b"
= error~"letters, digits"
! track Ann "ammo-"
`)
}

func TestReuseAcrossGamesThatDisagree(t *testing.T) {
	fields := []rules.Param{
		{Type: rules.Number, Many: true, Max: 50},
		{Type: rules.Number, Max: 9},
		{Type: rules.Flag},
		{Type: rules.Choice, Choices: []rules.Word{speed}},
		{Type: rules.Name},
		{Type: rules.DiceTerms},
		{Type: rules.SheetRef},
	}
	for _, c := range []struct {
		from, to int
		value    string
		reused   bool
	}{
		{0, 1, "9", true}, {0, 1, "10", false}, {0, 1, "1,2", false}, {1, 2, "1", true}, {1, 2, "2", false},
		{4, 3, "speed", true}, {4, 3, "slow", false}, {3, 4, "speed", true}, {1, 4, "1", false},
		{4, 5, "2d6", true}, {1, 5, "1", false}, {6, 6, "Ann", false},
	} {
		from, to := fields[c.from], fields[c.to]
		from.Name, to.Name = damage, damage
		tb := ruletest.New(t, table.Game(), rules.Game{Words: words, Kinds: []rules.Kind{
			{Name: hero, ItemFields: rules.Params{from}}, {Name: trader, ItemFields: rules.Params{to}},
		}})
		tb.Play("add hero Ann\nadd trader Depot\nitem Ann Axe damage=" + c.value + "\nitem Depot Axe")
		require.Equal(t, c.reused, tb.Sheet("Depot").Items[0].Traits.Has(damage), "%+v", c)
	}
}
