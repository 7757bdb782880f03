package chance

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"letopis/internal/base/formula"
)

// combine applies an operation to two parts that fall independently.
func (w *work) combine(op formula.Op, a, b *Spread) *Spread {
	joined := func(x, y trace) trace { return x.with(y).valued(op.Of2(x.value, y.value)) }
	adds := op == formula.Add || op == formula.Subtract
	switch {
	case w.err != nil || len(a.ways) == 0 || len(b.ways) == 0:
		return nothing()
	case adds && b.isNumber():
		return w.relabel(a, func(t trace) trace { return joined(t, b.ways[0].trace) })
	case adds && a.isNumber():
		return w.relabel(b, func(t trace) trace { return joined(a.ways[0].trace, t) })
	}
	bitsA, extraA := a.size()
	bitsB, extraB := b.size()
	steps := stepsFor(bitsA, bitsB) + extraA + extraB
	if adds {
		if sum := w.packedSum(op, a, b, steps*len(a.ways)*len(b.ways)); sum != nil {
			return sum
		}
	}
	if !w.affords(steps * len(a.ways) * len(b.ways)) {
		return nothing()
	}
	var p pile
	for _, x := range a.ways {
		for _, y := range b.ways {
			if !w.spend(steps) {
				return nothing()
			}
			w.add(&p, joined(x.trace, y.trace), x.n, y.n)
		}
	}
	return p.outOf(times(a.all, b.all))
}

func (s *Spread) isNumber() bool {
	return len(s.ways) == 1 && s.ways[0].isBare() && s.ways[0].n.Cmp(one) == 0 && s.all.Cmp(one) == 0
}

// ends returns the lowest value and the highest.
func (s *Spread) ends() (low, high int64) {
	low, high = s.ways[0].value, s.ways[0].value
	for _, way := range s.ways {
		low, high = min(low, way.value), max(high, way.value)
	}
	return low, high
}

// counted adds up the ways.
func (s *Spread) counted() *big.Int {
	sum := new(big.Int)
	for _, way := range s.ways {
		sum.Add(sum, way.n)
	}
	return sum
}

// packedSum writes each part's ways as the digits of one long number, whose product with the other's has
// the ways of their sums as its digits. It returns nil unless that is less work than so many steps.
func (w *work) packedSum(op formula.Op, a, b *Spread, steps int) *Spread {
	const worthIt, karatsuba, productsAStep = 500, 1.585, 12
	hasDice := func(w way) bool { return !w.isBare() }
	if steps < worthIt || slices.ContainsFunc(a.ways, hasDice) || slices.ContainsFunc(b.ways, hasDice) {
		return nil
	}
	if op == formula.Subtract {
		b = w.relabel(b, func(t trace) trace { return t.valued(-t.value) })
	}
	if w.err != nil {
		return nothing()
	}
	lowA, highA := a.ends()
	lowB, highB := b.ends()
	digit := (a.counted().BitLen()+b.counted().BitLen())/bits.UintSize + 1
	wordsA, wordsB := float64(highA-lowA+1)*float64(digit), float64(highB-lowB+1)*float64(digit)
	cost := max(wordsA, wordsB)*math.Pow(min(wordsA, wordsB), karatsuba-1)/productsAStep + float64(highA-lowA+highB-lowB)
	if cost > float64(steps) || lowA+lowB < -formula.MaxValue || highA+highB > formula.MaxValue {
		return nil
	}
	if !w.spend(int(cost)) {
		return nothing()
	}
	sum := &Spread{all: times(a.all, b.all)}
	value := lowA + lowB
	for words := range slices.Chunk(times(a.packed(digit), b.packed(digit)).Bits(), digit) {
		if n := new(big.Int).SetBits(words); n.Sign() > 0 {
			sum.ways = append(sum.ways, way{trace{value: value}, n})
		}
		value++
	}
	return sum
}

// packed has a digit of so many words for each value from the lowest up.
func (s *Spread) packed(digit int) *big.Int {
	low, high := s.ends()
	words := make([]big.Word, int(high-low+1)*digit)
	var sum, held big.Int
	for _, way := range s.ways {
		place := words[int(way.value-low)*digit:][:digit]
		copy(place, sum.Add(held.SetBits(place), way.n).Bits())
	}
	return new(big.Int).SetBits(words)
}

// sequel is what follows one outcome of an earlier part, such as the dice that a count calls for.
type sequel struct {
	after way
	then  *Spread
}

// mix joins each outcome with its sequel, whose value it takes. The outcomes' ways are out of all.
func (w *work) mix(sequels []sequel, all *big.Int) *Spread {
	if len(sequels) == 1 && (&Spread{ways: []way{sequels[0].after}, all: all}).isNumber() {
		return sequels[0].then
	}
	common, shares := big.NewInt(1), map[*Spread]*big.Int{}
	for _, s := range sequels {
		if _, seen := shares[s.then]; !seen && w.spend(20*stepsFor(common.BitLen(), s.then.all.BitLen())) {
			shares[s.then] = nil
			lacking := new(big.Int).GCD(nil, nil, common, s.then.all)
			common.Mul(common, lacking.Quo(s.then.all, lacking))
		}
	}
	var p pile
	for _, s := range sequels {
		if !w.spend(1 + stepsFor(common.BitLen(), s.after.n.BitLen())) {
			break
		}
		if shares[s.then] == nil {
			shares[s.then] = new(big.Int).Quo(common, s.then.all)
		}
		w.pour(&p, s.then, s.after.valued(0), times(s.after.n, shares[s.then]))
	}
	return p.outOf(times(all, common))
}
