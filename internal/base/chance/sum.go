package chance

import (
	"maps"
	"math/big"
	"slices"

	"letopis/internal/base/formula"
)

// adder works out a group that keeps all its dice. Its spreads are bare counts of ways, out of 1.
type adder struct {
	*work
	group group
	faces [suits][]int
	ways  map[hand]*big.Int
	// powers has the spreads of 0, 1, 2… dice of each suit.
	powers [suits][]*Spread
}

// sum adds up some hands' dice from one suit on. Hands that have as many of that suit share one
// product, and the exploding suits, whose counts differ most, come last.
func (a *adder) sum(hands []hand, from suit) *Spread {
	var p pile
	if from == suits {
		for _, h := range hands {
			var t trace
			for _, face := range h.given {
				t = t.with(a.traceOf(a.group, int(face), 1))
			}
			a.add(&p, t, a.ways[h], one)
		}
		return p.outOf(one)
	}
	byCount := map[int][]hand{}
	for _, h := range hands {
		byCount[h.free[from]] = append(byCount[h.free[from]], h)
	}
	for _, n := range slices.Sorted(maps.Keys(byCount)) {
		if !a.spend(10) {
			break
		}
		part := a.combine(formula.Add, a.dice(from, n), a.sum(byCount[n], from+1))
		if len(byCount) == 1 {
			return part
		}
		a.pour(&p, part, trace{}, one)
	}
	return p.outOf(one)
}

// dice is the spread of n dice of one suit.
func (a *adder) dice(s suit, n int) *Spread {
	faces, g := a.faces[s], a.group
	if n == 0 {
		return certain(trace{})
	}
	onlyAdded := g.valued && g.Success == nil && !a.reads.Highest && !a.reads.Lowest && !a.reads.AnyCount && len(a.reads.Counts) == 0
	if onlyAdded && faces[len(faces)-1]-faces[0] == len(faces)-1 {
		return a.run(g.Score(faces[0]), len(faces), n)
	}
	if a.powers[s] == nil && a.spend(len(faces)) {
		var die pile
		for _, face := range faces {
			a.add(&die, a.traceOf(g, face, 1), one, one)
		}
		a.powers[s] = []*Spread{certain(trace{}), die.outOf(one)}
	}
	for a.err == nil && len(a.powers[s]) <= n {
		known := a.powers[s]
		a.powers[s] = append(known, a.combine(formula.Add, known[len(known)-1], known[1]))
	}
	if a.err != nil {
		return nothing()
	}
	return a.powers[s][n]
}

// run is the spread of n dice whose scores are a run of s numbers from the lowest. The ways are the
// coefficients of ((1−xˢ)/(1−x))ⁿ, and its derivative gives each from three earlier ones. They are symmetric.
func (w *work) run(lowest int64, s, n int) *Spread {
	last := n * (s - 1)
	if !w.affords(3 * last) {
		return nothing()
	}
	ways := make([]way, last+1)
	var factor, product big.Int
	for k := range ways {
		if !w.spend(3) {
			return nothing()
		}
		ways[k] = way{trace{value: int64(n)*lowest + int64(k)}, one}
		if 2*k > last {
			ways[k].n = ways[last-k].n
		} else if k > 0 {
			sum := new(big.Int)
			for _, term := range [...]struct{ back, factor int }{{1, n + k - 1}, {s, k - s - n*s}, {s + 1, last + s + 1 - k}} {
				if k >= term.back {
					sum.Add(sum, product.Mul(ways[k-term.back].n, factor.SetInt64(int64(term.factor))))
				}
			}
			ways[k].n = sum.Quo(sum, factor.SetInt64(int64(k)))
		}
	}
	return &Spread{ways: ways, all: one}
}
