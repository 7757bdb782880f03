package chance

import (
	"math/big"

	"letopis/internal/base/formula"
)

// Range describes the values of the outcomes that were counted. Its numbers may not be changed.
type Range struct {
	Min, Max int64
	Mean     *big.Rat
	// Counted is the chance of those outcomes: 1 if the range is exact.
	Counted *big.Rat
}

// Only is the range of a number.
func Only(n int64) Range { return Range{n, n, big.NewRat(n, 1), big.NewRat(1, 1)} }

// Plus is the range of the sum of two values that fall independently.
func (r Range) Plus(other Range) Range {
	return Range{r.Min + other.Min, r.Max + other.Max, new(big.Rat).Add(r.Mean, other.Mean), new(big.Rat).Mul(r.Counted, other.Counted)}
}

// Negated is the range of the value with the other sign.
func (r Range) Negated() Range { return Range{-r.Max, -r.Min, new(big.Rat).Neg(r.Mean), r.Counted} }

// IsWithinLimits reports that no value is past where a formula's results stop.
func (r Range) IsWithinLimits() bool { return r.Min >= -formula.MaxValue && r.Max <= formula.MaxValue }

// span takes a sum apart, since the range of each term is enough.
func (w *work) span(n *formula.Node, scope formula.Scope) Range {
	switch {
	case !w.spend(20):
		return Only(0)
	case n.Op == formula.Negate:
		return w.span(n.Args[0], scope).Negated()
	case n.Op == formula.Add || n.Op == formula.Subtract:
		before, hungry := w.place, w.hungry
		a, b := w.span(n.Args[0], scope), w.span(n.Args[1], scope)
		if n.Op == formula.Subtract {
			b = b.Negated()
		}
		w.spend(20 * stepsFor(a.Mean.Denom().BitLen(), a.Mean.Denom().BitLen()))
		if sum := a.Plus(b); sum.IsWithinLimits() {
			return sum
		}
		w.place, w.hungry = before, hungry
	case n.Op == formula.Dice && n.Group.IsPlain() && n.Group.Count > 0 && n.Group.Sides > 0 && w.place.rolled+n.Group.Count <= maxRolled:
		g := group{Group: n.Group, count: n.Group.Count, sides: n.Group.Sides}
		given := w.place.pass(g)
		return w.plainRange(g, given[:min(len(given), g.count)])
	}
	return w.rangeOf(w.node(n, scope, 1, true))
}

func (w *work) rangeOf(s *Spread) Range {
	if len(s.ways) == 0 {
		w.giveUp()
	}
	if !w.spend(len(s.ways) + 20*stepsFor(s.all.BitLen(), s.all.BitLen())) {
		return Only(0)
	}
	var sum, value, product big.Int
	for _, way := range s.ways {
		sum.Add(&sum, product.Mul(way.n, value.SetInt64(way.value)))
	}
	low, high := s.ends()
	counted := s.counted()
	return Range{low, high, new(big.Rat).SetFrac(&sum, counted), new(big.Rat).SetFrac(counted, s.all)}
}

// plainRange needs no spread. It adds up, face by face, how many of the kept dice fall short of that face.
func (w *work) plainRange(g group, given []int) Range {
	shown, free := make([]int, g.sides+1), g.count
	for _, face := range given {
		if shown[face]++; face != 0 {
			free--
		}
	}
	keep, highest := g.Kept(g.count)
	// These are counted in faces short of the best, and mean in all the ways.
	var least, most int64
	mean, good := new(big.Int), 0
	for worse := g.sides - 1; worse > 0 && w.spend(2); worse-- {
		if highest {
			good += shown[worse+1]
		} else {
			good += shown[g.sides-worse]
		}
		least, most = least+int64(max(keep-good-free, 0)), most+int64(max(keep-good, 0))
		if keep == g.count || !w.spend(3*keep) {
			continue
		}
		ways, product := power(worse, free), new(big.Int) // for just n of the free dice to be good enough
		for n := 0; n <= free && good+n < keep; n++ {
			mean.Add(mean, product.Mul(ways, number(keep-good-n)))
			ways.Mul(ways, number((free-n)*(g.sides-worse))).Quo(ways, number((n+1)*worse))
		}
	}
	short := Range{least, most, big.NewRat(least+most, 2), big.NewRat(1, 1)}
	if keep < g.count {
		short.Mean.SetFrac(mean, power(g.sides, free))
	}
	if highest {
		return Only(int64(keep * g.sides)).Plus(short.Negated())
	}
	return Only(int64(keep)).Plus(short)
}
