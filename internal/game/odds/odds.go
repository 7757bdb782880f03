// Package odds works out an action's exact chances by deciding it once for each
// way that its dice can fall. It knows no game and draws no real die.
package odds

import (
	"cmp"
	"math/big"
	"slices"

	"letopis/rules"
)

// MaxDecisions is how many ways for the dice to fall are worked through.
const MaxDecisions = 50_000

// Odds is what can come of an action.
type Odds struct {
	// Results add up to 1, in the order that rising faces reach them. There are
	// none if the action never has a result.
	Results []Chance
	// Rolls are those that the action starts with however the dice fall, without faces.
	Rolls []rules.Roll
	// Min, Max and Mean describe the total of an action that has no result.
	// Mean is nil if it has no total either.
	Min, Max int64
	Mean     *big.Rat
	// TooMany means that the dice can fall in too many ways, and only Rolls is set.
	TooMany bool
}

// Chance is how likely one result is.
type Chance struct {
	Result rules.Word
	Chance *big.Rat
}

// Of returns the odds of a question, or its refusal. Faces that the question
// gives are kept, and its Draw is never called.
func Of(r *rules.Registry, st *rules.State, q rules.Question) (Odds, error) {
	w := walk{known: map[shape][]fall{}}
	q.Dice.Draw = w.draw
	var sum tally
	for range MaxDecisions {
		verdict, err := r.Decide(st, q)
		if err != nil {
			return Odds{}, err
		}
		if w.tooWide {
			break
		}
		sum.add(verdict.Outcome, w.chance())
		if !w.advance() {
			return sum.odds(), nil
		}
	}
	return rollsOnly(r, st, q)
}

// rollsOnly finds the rolls that the lowest and the highest faces both lead to.
func rollsOnly(r *rules.Registry, st *rules.State, q rules.Question) (Odds, error) {
	var sum tally
	for _, highest := range []bool{false, true} {
		q.Dice.Draw = func(roll rules.Roll, _ bool) {
			if highest {
				fillWith(roll, roll.Sides)
			} else {
				fillWith(roll, 1)
			}
		}
		verdict, err := r.Decide(st, q)
		if err != nil {
			return Odds{}, err
		}
		sum.add(verdict.Outcome, new(big.Rat))
	}
	return Odds{Rolls: sum.odds().Rolls, TooMany: true}, nil
}

// tally gathers outcomes.
type tally struct {
	Odds
	started bool
}

func (t *tally) add(o rules.Outcome, chance *big.Rat) {
	total, totalled := o.Facts[rules.Total]
	if !t.started {
		t.started, t.Rolls, t.Min, t.Max, t.Mean = true, o.Rolls, total, total, new(big.Rat)
	}
	shared := 0
	for shared < min(len(t.Rolls), len(o.Rolls)) && sameWorking(t.Rolls[shared], o.Rolls[shared]) {
		shared++
	}
	t.Rolls = t.Rolls[:shared]

	result := cmp.Or(o.Result, rules.None)
	i := slices.IndexFunc(t.Results, func(c Chance) bool { return c.Result == result })
	if i < 0 {
		i, t.Results = len(t.Results), append(t.Results, Chance{result, new(big.Rat)})
	}
	t.Results[i].Chance.Add(t.Results[i].Chance, chance)

	if !totalled || o.Result != "" || t.Mean == nil {
		t.Min, t.Max, t.Mean = 0, 0, nil
		return
	}
	t.Min, t.Max = min(t.Min, total), max(t.Max, total)
	t.Mean.Add(t.Mean, new(big.Rat).Mul(chance, big.NewRat(total, 1)))
}

func (t *tally) odds() Odds {
	if len(t.Results) == 1 && t.Results[0].Result == rules.None {
		t.Results = nil
	}
	for i := range t.Rolls {
		t.Rolls[i].Faces, t.Rolls[i].Sources = nil, nil
	}
	return t.Odds
}

func sameWorking(a, b rules.Roll) bool {
	return a.Name == b.Name && a.Sheet == b.Sheet && a.Count == b.Count && a.Sides == b.Sides &&
		a.Keep == b.Keep && a.Critical == b.Critical && slices.Equal(a.Modifiers, b.Modifiers)
}
