package odds_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/odds"
	"letopis/rules"
)

// ask returns the odds of a rule, and how often it was decided.
func ask(t *testing.T, entered []int64, rule func(d *rules.Decision)) (o odds.Odds, decisions int) {
	t.Helper()
	o, err := of(t, entered, func(d *rules.Decision) error {
		decisions++
		rule(d)
		return nil
	})
	require.NoError(t, err)
	return o, decisions
}

func of(t *testing.T, entered []int64, decide func(d *rules.Decision) error) (odds.Odds, error) {
	r := rules.NewRegistry(rules.Game{Actions: []rules.Action{{Name: "try", Subject: rules.Table, Decide: decide}}})
	return odds.Of(t.Context(), r, rules.NewState(), rules.Question{Seq: 2, Intent: rules.Intent{Action: "try"}, Dice: rules.Dice{
		Loose: entered, Draw: func(rules.Roll, bool) { t.Error("a real die was drawn") },
	}})
}

func chances(o odds.Odds) map[rules.Word]string {
	all := map[rules.Word]string{}
	for _, c := range o.Results {
		all[c.Result] = c.Chance.RatString()
	}
	return all
}

// bruteForce judges every way that the dice after the given ones can fall.
func bruteForce(roll rules.Roll, given []int64, judge func(rules.Roll) rules.Word) map[rules.Word]string {
	ways, total := map[rules.Word]int64{}, int64(0)
	var deal func(faces []int)
	deal = func(faces []int) {
		switch {
		case len(faces) == roll.Count:
			roll.Faces = faces
			ways[judge(roll)]++
			total++
		case len(faces) < len(given):
			deal(append(faces, int(given[len(faces)])))
		default:
			for face := range roll.Sides {
				deal(append(faces, face+1))
			}
		}
	}
	deal(nil)
	all := map[rules.Word]string{}
	for result, n := range ways {
		all[result] = big.NewRat(n, total).RatString()
	}
	return all
}

func TestOneRollAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 400 {
		roll := rules.Roll{Name: "roll", Count: 1 + random.IntN(5), Sides: 2 + random.IntN(5), ByFace: random.IntN(5) == 0}
		roll.Keep = random.IntN(2*roll.Count+1) - roll.Count
		var given []int64
		for range random.IntN(roll.Count+1) * random.IntN(2) {
			given = append(given, 1+random.Int64N(int64(roll.Sides)))
		}
		judge := func(r rules.Roll) rules.Word {
			if r.ByFace {
				return rules.Word(fmt.Sprint(r.Faces[0], r.Faces[r.Count-1], r.Kept()))
			}
			return rules.Word(fmt.Sprint(r.Kept()))
		}
		o, _ := ask(t, given, func(d *rules.Decision) { d.Result(judge(d.Roll(roll))) })
		require.Equal(t, bruteForce(roll, given, judge), chances(o), "%+v given %v", roll, given)
	}
}

func TestALaterRollThatDependsOnTheFirst(t *testing.T) {
	bonus := rules.Modifiers{}.Plus("mod", 2)
	o, _ := ask(t, nil, func(d *rules.Decision) {
		first := d.Roll(rules.Roll{Name: "first", Count: 1, Sides: 4, Modifiers: bonus}).Kept()
		if first > 2 && d.Roll(rules.Roll{Name: "second", Count: int(first - 2), Sides: 6}).Kept() >= 6 {
			d.Result(rules.Success)
		} else {
			d.Result(rules.Failure)
		}
	})
	// A 3 rolls one die and a 4 two: (1/6 + 26/36) / 4.
	assert.Equal(t, map[rules.Word]string{rules.Success: "2/9", rules.Failure: "7/9"}, chances(o))
	assert.Equal(t, rules.Failure, o.Results[0].Result)
	assert.Equal(t, []rules.Roll{{Name: "first", Count: 1, Sides: 4, Modifiers: bonus}}, o.Rolls)
	assert.Nil(t, o.Mean)
}

func TestTheBestOfManyDiceTakesADecisionAFace(t *testing.T) {
	o, decisions := ask(t, nil, func(d *rules.Decision) {
		if d.Roll(rules.Roll{Name: "attack", Count: 33, Sides: 40, Keep: 1}).Kept() > 20 {
			d.Result(rules.Success)
		} else {
			d.Result(rules.Failure)
		}
		d.Roll(rules.Roll{Name: "settled", Count: 100, Sides: 1000, ByFace: true})
	})
	assert.Equal(t, big.NewRat(1, 1<<33).RatString(), chances(o)[rules.Failure])
	assert.Equal(t, 40, decisions)
}

func TestAFreeRollHasARangeAndAMean(t *testing.T) {
	o, _ := ask(t, nil, func(d *rules.Decision) {
		best := d.Roll(rules.Roll{Name: "roll", Count: 4, Sides: 6, Keep: 3})
		d.Fact(rules.Total, best.Total()+d.Roll(rules.Roll{Name: "roll", Count: 1, Sides: 4, Minus: true}).Total())
	})
	assert.Empty(t, o.Results)
	assert.Len(t, o.Rolls, 2)
	assert.Equal(t, []int64{-1, 17}, []int64{o.Min, o.Max})
	assert.Equal(t, big.NewRat(15869-3240, 1296), o.Mean)
}

func TestTooManyFallsGiveOnlyTheRolls(t *testing.T) {
	for name, rolls := range map[string][]rules.Roll{
		"sums":        {{Name: "a", Count: 100, Sides: 1000}},
		"kept sums":   {{Name: "a", Count: 100, Sides: 1000, Keep: 50}},
		"faces":       {{Name: "a", Count: 7, Sides: 6, ByFace: true}},
		"three rolls": {{Name: "a", Count: 1, Sides: 40}, {Name: "b", Count: 1, Sides: 40}, {Name: "c", Count: 1, Sides: 40}},
	} {
		o, decisions := ask(t, nil, func(d *rules.Decision) {
			for _, roll := range rolls {
				d.Roll(roll)
			}
			d.Result(rules.Success)
		})
		assert.Equal(t, odds.Odds{TooMany: true, Rolls: slices.Clone(rolls)}, o, name)
		assert.LessOrEqual(t, decisions, odds.MaxDecisions+2, name)
	}
}

func TestARefusalHasNoOdds(t *testing.T) {
	_, err := of(t, nil, func(*rules.Decision) error { return fault.Refused(text.Say("not now", "не сейчас")) })
	assert.True(t, fault.Is(err, fault.CodeRefused))
}

func TestTheLastFaceAgreesWithBruteForce(t *testing.T) {
	roll := rules.Roll{Name: "roll", Count: 3, Sides: 6, ByLastFace: true}
	judge := func(r rules.Roll) rules.Word { return rules.Word(fmt.Sprint(r.Faces[2], r.Kept())) }
	for _, given := range [][]int64{nil, {4}, {4, 2}} {
		o, decisions := ask(t, given, func(d *rules.Decision) { d.Result(judge(d.Roll(roll))) })
		assert.Equal(t, bruteForce(roll, given, judge), chances(o), given)
		assert.Equal(t, len(o.Results), decisions, given)
	}
}

func addUp(rolls []rules.Roll, summands bool) func(*rules.Decision) {
	return func(d *rules.Decision) {
		var total int64
		for _, roll := range rolls {
			roll.Summand = summands
			total += d.Roll(roll).Total()
		}
		d.Fact(rules.Total, total)
	}
}

func TestSummandsTakeOneDecisionForTheSameOdds(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		rolls := make([]rules.Roll, 1+random.IntN(2))
		for i := range rolls {
			count := 1 + random.IntN(5)
			rolls[i] = rules.Roll{Name: "roll", Count: count, Sides: 4 + random.IntN(3), Keep: random.IntN(2*count+1) - count, Minus: random.IntN(3) == 0}
		}
		var given []int64
		for range random.IntN(rolls[0].Count + len(rolls)) {
			given = append(given, 1+random.Int64N(4))
		}
		want, _ := ask(t, given, addUp(rolls, false))
		got, decisions := ask(t, given, addUp(rolls, true))
		require.Equal(t, fmt.Sprint(want.Min, want.Max, want.Mean), fmt.Sprint(got.Min, got.Max, got.Mean), "%+v given %v", rolls, given)
		require.Equal(t, 1, decisions)
	}
}

func TestTooManyIsFoundOutEarly(t *testing.T) {
	rolls := slices.Repeat([]rules.Roll{{Name: "roll", Count: 5, Sides: 100, Keep: 4}}, 20)
	o, decisions := ask(t, nil, addUp(rolls, false))
	assert.True(t, o.TooMany)
	assert.Len(t, o.Rolls, 20)
	assert.LessOrEqual(t, decisions, 10)

	o, decisions = ask(t, nil, addUp(rolls, true))
	assert.Equal(t, []int64{20 * 4, 20 * 400}, []int64{o.Min, o.Max}, "summands are never too many")
	assert.Equal(t, 1, decisions)
}

func TestOneWidePathLeavesTheOddsExact(t *testing.T) {
	o, _ := ask(t, nil, func(d *rules.Decision) {
		for range 4 { // as if each 1 were rolled again
			if d.Roll(rules.Roll{Name: "roll", Count: 1, Sides: 40}).Kept() > 1 {
				d.Result(rules.Success)
				return
			}
		}
		d.Result(rules.Failure)
	})
	assert.Equal(t, "1/2560000", chances(o)[rules.Failure])
}

func TestOddsStopWithTheirClient(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	decisions := 0
	r := rules.NewRegistry(rules.Game{Actions: []rules.Action{{Name: "try", Subject: rules.Table, Decide: func(d *rules.Decision) error {
		if decisions++; decisions == 10 {
			leave()
		}
		d.Roll(rules.Roll{Name: "roll", Count: 1, Sides: 1000})
		return nil
	}}}})
	_, err := odds.Of(ctx, r, rules.NewState(), rules.Question{Seq: 2, Intent: rules.Intent{Action: "try"}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 10, decisions)
}
