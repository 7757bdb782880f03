package rules_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/rules"
)

func TestNumbersAreClampedAndSettled(t *testing.T) {
	verdict := must(t, twoHeroes(), rules.Question{}, func(d *rules.Decision) {
		require.EqualValues(t, 50, d.Add(d.Actor(), "health", math.MaxInt64))
		require.EqualValues(t, -50, d.Add(d.Find(bob), "health", math.MinInt64))
	})
	require.EqualValues(t, 100, verdict.State.Sheet(ann).Numbers["health"])
	require.True(t, verdict.State.Sheet(bob).Marks.Has("fallen"))
	require.Equal(t, verdict.State, rules.Apply(twoHeroes(), verdict.Outcome.Effects))
}

func TestMissingReferencesAreRefused(t *testing.T) {
	for refusal, q := range map[string]rules.Question{
		"sheet made in entry 9": with("allies", rules.IDValue(bob, gone)),
		"sheet made in entry 8": {Intent: rules.Intent{Actor: rules.ID{Entry: 8}}},
		"scene made in entry 9": with("scene", rules.IDValue(gone)),
		`Ann has no "Axe"`:      with("tool", rules.ItemValue(rules.Item{ID: gone, Name: "Axe"})),
		"no ammo to set":        with("ammo", rules.NumberValue(1)),
	} {
		_, err := decide(twoHeroes(), q, func(*rules.Decision) error { return nil })
		require.ErrorContains(t, err, refusal)
		require.True(t, fault.Is(err, fault.CodeRefused), refusal)
	}

	q := with("allies", rules.IDValue(bob, gone))
	q.Revising = true
	must(t, twoHeroes(), q, func(d *rules.Decision) { require.Len(t, d.Sheets("allies"), 1) })
}

func TestForceWaivesOnTheRecord(t *testing.T) {
	rule := func(d *rules.Decision) error { return d.Require(false, tired) }
	_, err := decide(twoHeroes(), rules.Question{}, rule)
	require.EqualError(t, err, "too tired")
	verdict, err := decide(twoHeroes(), with("force", rules.FlagValue(true)), rule)
	require.NoError(t, err)
	require.Equal(t, []rules.Message{tired.With()}, verdict.Outcome.Waived)
}

func TestRestingOnTheLatestMark(t *testing.T) {
	st := twoHeroes()
	for seq := range rules.Seq(rules.MaxOpenRolls + 1) {
		st = must(t, st, rules.Question{Seq: 10 + seq}, func(d *rules.Decision) {
			d.Mark(d.Actor(), rules.Mark{Kind: "hit", Class: rules.OpenRoll})
		}).State
	}
	rest := func(d *rules.Decision) error {
		_, err := d.RestOn(d.Actor(), "hit", nil)
		return err
	}
	verdict, err := decide(st, rules.Question{Seq: 40}, rest)
	require.NoError(t, err)
	require.EqualValues(t, 30, verdict.Intent.Args["from"].Entry())

	_, err = decide(st, with("from", rules.EntryValue(10)), rest)
	require.ErrorContains(t, err, "follows from “hit” in entry 10", "the oldest has closed")
}

func TestMarksEndTogether(t *testing.T) {
	must(t, twoHeroes(), rules.Question{}, func(d *rules.Decision) {
		cry := d.Mark(d.Actor(), rules.Mark{Kind: "cry"})
		d.Mark(d.Find(bob), rules.Mark{Kind: "inspired", Until: rules.Expiry{With: cry.ID}})
		d.Unmark(d.Actor(), cry)
		require.Empty(t, d.Find(bob).Marks)
	})
}

func TestDice(t *testing.T) {
	threeDice := rules.Roll{Name: "test", Count: 3, Sides: 6}
	roll := func(d *rules.Decision) error { d.Roll(threeDice); return nil }
	sixes := func(r rules.Roll, _ bool) {
		for i, face := range r.Faces {
			if face == 0 {
				r.Faces[i] = 6
			}
		}
	}
	ask := func(loose ...int64) rules.Question {
		return rules.Question{Dice: rules.Dice{
			Loose: loose, LooseSource: rules.Overridden, Draw: sixes,
			Given: []rules.Die{{Address: threeDice.Address(1), Face: 2, Source: rules.Entered}},
		}}
	}

	verdict, err := decide(twoHeroes(), ask(1), roll)
	require.NoError(t, err)
	require.Equal(t, []int{1, 2, 6}, verdict.Outcome.Rolls[0].Faces)
	require.Equal(t, []rules.Source{rules.Overridden, rules.Entered, rules.Drawn}, verdict.Outcome.Rolls[0].Sources)
	require.Equal(t, []rules.Die{{Address: threeDice.Address(0), Face: 1, Source: rules.Overridden}}, verdict.Bound)

	_, err = decide(twoHeroes(), ask(7), roll)
	require.EqualError(t, err, "a d6 cannot show 7")
	_, err = decide(twoHeroes(), ask(1, 1, 1, 1), roll)
	require.EqualError(t, err, "4 faces were entered, but this rolls 3")

	_, err = decide(twoHeroes(), ask(), func(d *rules.Decision) error { d.Roll(threeDice); return fault.Refused(tired) })
	require.ErrorContains(t, err, "refused after its dice were drawn")
	require.False(t, fault.Is(err, fault.CodeRefused))
}
