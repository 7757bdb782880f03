package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

func TestPayAndReward(t *testing.T) {
	run(t, `
reward Ann 500
= sum=500

case A payment changes both sides
Ann: pay Bob 200
? Ann money=300
? Bob money=200
Ann: pay Bob 300
? Ann money=0

case A payment is whole or not at all
! Ann: pay Bob 501
= error~"1 short"
! Ann: pay Ann 1
! Ann: pay Bob 0
! Ann: pay Bob -5
! reward Ann -5
reward Bob 1000000000000
! Ann: pay Bob 1
= error~"the limit is"
! reward Bob 1
archive Cat
! Ann: pay Cat 1
? Ann money=500
`)
}

func TestGive(t *testing.T) {
	run(t, `
item Ann Charm 3 agility=1

case Things keep their rule and join a stack of their name
Ann: give Bob charm
= qty=1
? Bob item:Charm=1 agility=7
Ann: give Bob Charm 2
? Ann item:Charm=0 agility=9
? Bob item:Charm=3

case Refusals
! Ann: give Bob Charm 4
= error~"only 3"
! Ann: give Bob Charm -1
! Ann: give Ann Charm
! Bob: give Ann Charm
item Bob Charm 1000000000000
! Ann: give Bob Charm
= error~"the limit is"

case The receiver's game can refuse
item Ann Anvil weight=30
item Bob Piano weight=30
! Ann: give Bob Anvil
= error~"too heavy"
? Ann item:Anvil=1
`)
}

func TestGiveStopsAtTheLimitOfItems(t *testing.T) {
	var script strings.Builder
	for i := range rules.MaxItems {
		fmt.Fprintf(&script, "item Bob Coin%d\n", i)
	}
	play(t, script.String()+"item Ann Coin7\nitem Ann Rope\nAnn: give Bob Coin7\n! Ann: give Bob Rope\n= error~\"200 different\"")
}

func TestAVisitEndsMarksOnEitherSideOfItsScene(t *testing.T) {
	promise := rules.Action{Name: guarded, Params: rules.Params{targetParam}, Decide: func(d *rules.Decision) error {
		d.Mark(d.Actor(), rules.Mark{Kind: guarded, Class: rules.Condition, Other: d.Sheet(target).ID, Until: rules.Expiry{Visit: true}})
		return nil
	}}
	ruletest.Run(t, cast+`
add hero Dan
scene Town Ann
Ann: guarded Bob
Bob: guarded Ann
Cat: guarded Dan
! visit
visit scene=Town
? Ann -guarded
? Bob -guarded
? Cat +guarded
visit scene=Main
? Cat -guarded
`, append([]rules.Game{{Words: words, Actions: []rules.Action{promise}}}, games...)...)
}

func TestBattleReport(t *testing.T) {
	tb := play(t, `
battle Ann Bob
Ann: strike Bob
Ann: strike Cat
round
condition Bob Rust new
condition Bob blinded
condition Smoke new
Bob: guard Ann until=battle
adjust Cat health=0
`)
	require.Subset(t, notes(tb.Do("end")), []string{
		"the battle ended in round 2",
		"Ann — Damage dealt: 14",
		"Bob — Damage taken: 7", "Bob comes out of it with: Rust, Blinded",
		"Cat — Damage taken: 7", "Cat comes out of it with: Fallen",
	})
	tb.Do("battle Ann")
	require.NotContains(t, strings.Join(notes(tb.Do("end")), "\n"), "Damage", "each battle counts afresh")
}
