package chance

import (
	"math/big"
	"slices"
	"sort"

	"letopis/internal/base/formula"
)

// Spread is a distribution: the outcomes from the lowest value up, each with the number of ways in
// which it comes about. Neither it nor the numbers that it hands out may be changed.
type Spread struct {
	ways []way
	all  *big.Int
	// below has, for each outcome and for the end, the ways of those before it. [Spread.Around] makes it.
	below []*big.Int
}

type way struct {
	trace
	n *big.Int
}

// Len is the number of outcomes.
func (s *Spread) Len() int { return len(s.ways) }

// Fall returns an outcome. Only what the throw reads of it is filled in.
func (s *Spread) Fall(i int) formula.Fall { return s.ways[i].fall() }

// Chance returns how likely an outcome is, as a fraction that is not reduced.
func (s *Spread) Chance(i int) (ways, all *big.Int) { return s.ways[i].n, s.all }

// Around merges the outcomes below a value into the lowest of them, and so too those at it and those above.
func (s *Spread) Around(value int64) *Spread {
	if s.below == nil {
		s.below = append(make([]*big.Int, 0, len(s.ways)+1), new(big.Int))
		for i, way := range s.ways {
			s.below = append(s.below, new(big.Int).Add(s.below[i], way.n))
		}
	}
	reaching := func(value int64) int {
		return sort.Search(len(s.ways), func(i int) bool { return s.ways[i].value >= value })
	}
	merged, from := &Spread{all: s.all}, 0
	for _, to := range []int{reaching(value), reaching(value + 1), len(s.ways)} {
		if to > from {
			merged.ways = append(merged.ways, way{s.ways[from].trace, new(big.Int).Sub(s.below[to], s.below[from])})
		}
		from = to
	}
	return merged
}

func certain(t trace) *Spread { return &Spread{ways: []way{{t, one}}, all: one} }

func nothing() *Spread { return &Spread{all: one} }

// size says how long its largest number is, in bits, and how many steps its longest trace adds to a product.
func (s *Spread) size() (bits, extra int) {
	for _, way := range s.ways {
		bits = max(bits, way.n.BitLen())
		if way.counts != "" {
			extra = max(extra, 1+len(way.counts)/(8*countSize))
		}
	}
	return bits, extra
}

// pile gathers ways, adding up those of one outcome.
type pile struct {
	at      map[trace]int
	ways    []way
	product big.Int
}

// newSteps is what an outcome that is new to a pile costs besides its product.
const newSteps = 6

func (w *work) add(p *pile, t trace, a, b *big.Int) {
	if i, known := p.at[t]; known {
		p.ways[i].n.Add(p.ways[i].n, p.product.Mul(a, b))
		return
	}
	if p.at == nil {
		p.at = map[trace]int{}
	}
	p.at[t], p.ways = len(p.ways), append(p.ways, way{t, times(a, b)})
	w.spend(newSteps)
}

// pour adds all of a spread's ways, each joined with a trace and multiplied by a factor.
func (w *work) pour(p *pile, s *Spread, t trace, factor *big.Int) {
	bits, extra := s.size()
	steps := stepsFor(bits, factor.BitLen()) + extra
	if !w.affords(steps * len(s.ways)) {
		return
	}
	for _, way := range s.ways {
		if !w.spend(steps) {
			return
		}
		w.add(p, way.with(t), way.n, factor)
	}
}

func (p *pile) outOf(all *big.Int) *Spread { return &Spread{ways: p.ways, all: all} }

// each changes every outcome.
func (w *work) each(s *Spread, change func(trace) trace) *Spread {
	var p pile
	for _, way := range s.ways {
		if !w.spend(1) {
			break
		}
		w.add(&p, change(way.trace), way.n, one)
	}
	return p.outOf(s.all)
}

// relabel is each for a change that seldom makes two outcomes one. It leaves those apart, which is only more work later.
func (w *work) relabel(s *Spread, change func(trace) trace) *Spread {
	if !w.spend(1 + len(s.ways)) {
		return nothing()
	}
	changed := &Spread{ways: slices.Clone(s.ways), all: s.all}
	for i := range changed.ways {
		changed.ways[i].trace = change(changed.ways[i].trace)
	}
	return changed
}

// round keeps rough work's numbers short, and drops the outcomes that come to nothing.
func (w *work) round(s *Spread) *Spread {
	if !w.rough || s.all.BitLen() <= precision+1 || !w.spend(len(s.ways)*2*stepsFor(s.all.BitLen(), precision)) {
		return s
	}
	rounded := &Spread{all: new(big.Int).Lsh(one, precision)}
	for _, each := range s.ways {
		if n := new(big.Int).Lsh(each.n, precision); n.Quo(n, s.all).Sign() > 0 {
			rounded.ways = append(rounded.ways, way{each.trace, n})
		}
	}
	return rounded
}

// finish puts the outcomes in order.
func (w *work) finish(s *Spread, valued bool) *Spread {
	if !valued {
		s = w.each(s, func(t trace) trace { return t.valued(0) })
	}
	if len(s.ways) == 0 {
		w.giveUp()
	}
	if w.err == nil {
		slices.SortFunc(s.ways, func(a, b way) int { return a.compare(b.trace) })
	}
	return s
}
