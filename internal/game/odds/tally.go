package odds

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"letopis/rules"
)

// tally gathers outcomes.
type tally struct {
	rolls   []rules.Roll
	results []rules.Word
	chances []*fractions
	// low, high and mean describe the total, unless some outcome has a result or no total.
	low, high int64
	mean      *fractions
}

func (t *tally) add(ctx context.Context, p path, end leaf) error {
	ways, all, err := p.chance(ctx)
	if err != nil {
		return err
	}
	o := end.outcome
	total, totalled := o.Facts[rules.Total]
	low, high := total, total
	if end.rise != nil {
		low, high = low+end.rise.Min, high+end.rise.Max
		ways.Mul(ways, end.rise.Counted.Num())
		all.Mul(all, end.rise.Counted.Denom())
	}
	if t.results == nil {
		t.rolls, t.low, t.high, t.mean = o.Rolls, low, high, new(fractions)
	}
	t.rolls = sharedRolls(t.rolls, o.Rolls)

	result := cmp.Or(o.Result, rules.None)
	i := slices.Index(t.results, result)
	if i < 0 {
		i, t.results, t.chances = len(t.results), append(t.results, result), append(t.chances, new(fractions))
	}
	t.chances[i].add(ways, all)

	if !totalled || o.Result != "" || end.merged || t.mean == nil {
		t.mean = nil
		return nil
	}
	t.low, t.high = min(t.low, low), max(t.high, high)
	t.mean.add(new(big.Int).Mul(ways, big.NewInt(total)), all)
	if end.rise != nil {
		t.mean.add(ways.Mul(ways, end.rise.Mean.Num()), all.Mul(all, end.rise.Mean.Denom()))
	}
	return nil
}

func (t *tally) odds() Odds {
	o, counted := Odds{Rolls: withoutFaces(t.rolls)}, new(big.Rat)
	for i, result := range t.results {
		counted.Add(counted, t.chances[i].sum())
		if len(t.results) > 1 || result != rules.None {
			o.Results = append(o.Results, Chance{result, t.chances[i].sum()})
		}
	}
	if t.mean != nil {
		o.Min, o.Max, o.Mean = t.low, t.high, new(big.Rat).Quo(t.mean.sum(), counted)
	}
	if o.Results != nil || o.Mean != nil {
		o.Uncounted = uncounted(counted)
	}
	return o
}

// uncounted is nil if everything was counted.
func uncounted(counted *big.Rat) *big.Rat {
	if rest := new(big.Rat).Sub(big.NewRat(1, 1), counted); rest.Sign() != 0 {
		return rest
	}
	return nil
}

// fractions is a sum. Reducing is what costs, so a run over the same denominator is reduced once.
type fractions struct {
	reduced      big.Rat
	run, divisor big.Int
}

func (f *fractions) add(numerator, denominator *big.Int) {
	if f.divisor.Cmp(denominator) != 0 {
		f.sum()
		f.divisor.Set(denominator)
	}
	f.run.Add(&f.run, numerator)
}

func (f *fractions) sum() *big.Rat {
	if f.run.Sign() != 0 {
		f.reduced.Add(&f.reduced, new(big.Rat).SetFrac(&f.run, &f.divisor))
		f.run.SetInt64(0)
	}
	return &f.reduced
}

// sharedRolls returns those that two outcomes both start with. A count of 0 in the first stands for any.
func sharedRolls(a, b []rules.Roll) []rules.Roll {
	shared := 0
	for shared < min(len(a), len(b)) && sameWorking(&a[shared], &b[shared]) {
		shared++
	}
	return a[:shared]
}

func sameWorking(a, b *rules.Roll) bool {
	return a.Name == b.Name && a.Sheet == b.Sheet && (firstDice(a) == 0 || firstDice(a) == firstDice(b)) && a.Sides == b.Sides &&
		a.Keep == b.Keep && a.Critical == b.Critical && slices.Equal(a.Modifiers, b.Modifiers)
}

// firstDice leaves out rerolls and explosions.
func firstDice(r *rules.Roll) int {
	if r.Shape != nil {
		return r.Shape.First
	}
	return r.Count
}

func withoutFaces(rolls []rules.Roll) []rules.Roll {
	for i := range rolls {
		r := &rolls[i]
		if r.Count, r.Faces, r.Sources = firstDice(r), nil, nil; r.Shape != nil {
			r.Shape.Fates, r.Shape.Value = nil, 0
		}
	}
	return rolls
}
