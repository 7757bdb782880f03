package odds

import (
	"cmp"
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

func (t *tally) add(o rules.Outcome, ways, all *big.Int) {
	total, totalled := o.Facts[rules.Total]
	if t.results == nil {
		t.rolls, t.low, t.high, t.mean = o.Rolls, total, total, new(fractions)
	}
	t.rolls = sharedRolls(t.rolls, o.Rolls)

	result := cmp.Or(o.Result, rules.None)
	i := slices.Index(t.results, result)
	if i < 0 {
		i, t.results, t.chances = len(t.results), append(t.results, result), append(t.chances, new(fractions))
	}
	t.chances[i].add(ways, all)

	if !totalled || o.Result != "" || t.mean == nil {
		t.mean = nil
		return
	}
	t.low, t.high = min(t.low, total), max(t.high, total)
	t.mean.add(new(big.Int).Mul(ways, big.NewInt(total)), all)
}

func (t *tally) odds() Odds {
	o := Odds{Rolls: withoutFaces(t.rolls)}
	if len(t.results) > 1 || t.results[0] != rules.None {
		for i, result := range t.results {
			o.Results = append(o.Results, Chance{result, t.chances[i].sum()})
		}
	}
	if t.mean != nil {
		o.Min, o.Max, o.Mean = t.low, t.high, t.mean.sum()
	}
	return o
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

// sharedRolls returns those that two outcomes both start with.
func sharedRolls(a, b []rules.Roll) []rules.Roll {
	shared := 0
	for shared < min(len(a), len(b)) && sameWorking(&a[shared], &b[shared]) {
		shared++
	}
	return a[:shared]
}

func sameWorking(a, b *rules.Roll) bool {
	return a.Name == b.Name && a.Sheet == b.Sheet && a.Count == b.Count && a.Sides == b.Sides &&
		a.Keep == b.Keep && a.Critical == b.Critical && slices.Equal(a.Modifiers, b.Modifiers)
}

func withoutFaces(rolls []rules.Roll) []rules.Roll {
	for i := range rolls {
		rolls[i].Faces, rolls[i].Sources = nil, nil
	}
	return rolls
}
