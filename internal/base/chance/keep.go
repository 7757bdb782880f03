package chance

import (
	"math/big"
	"strings"
	"unicode/utf8"
)

// keeping is what is left of a hand whose best faces have been dealt, and how many of its dice are still to be kept.
type keeping struct {
	hand
	wanted int
}

// keepings has the kept dice so far for each state, in the order in which the states came.
type keepings struct {
	states []keeping
	piles  map[keeping]*pile
}

func (k *keepings) of(state keeping) *pile {
	if k.piles == nil {
		k.piles = map[keeping]*pile{}
	}
	if k.piles[state] == nil {
		k.states, k.piles[state] = append(k.states, state), new(pile)
	}
	return k.piles[state]
}

// kept deals faces from the best down. Once the kept dice are dealt, the rest only
// have to be worse, so keeping one of many dice costs next to nothing.
func (w *work) kept(g group, faces [suits][]int, hands tally[hand]) *pile {
	var open keepings
	for _, h := range hands.keys {
		size := utf8.RuneCountInString(h.given)
		for _, n := range h.free {
			size += n
		}
		wanted, _ := g.Kept(size)
		w.add(open.of(keeping{h, wanted}), trace{}, hands.ways[h], one)
	}
	var worse [suits]int // how many faces of each suit are still to come
	for s := range faces {
		worse[s] = len(faces[s])
	}
	_, highest := g.Kept(g.count)
	done := new(pile)
	for i := 0; i < g.sides && w.err == nil; i++ {
		face := i + 1
		if highest {
			face = g.sides - i
		}
		worse[g.suitOf(face)]--
		var next keepings
		for _, at := range open.states {
			w.dealFace(g, face, worse, at, open.piles[at].outOf(one), &next, done)
		}
		open = next
	}
	return done
}

// dealFace tries each number of the free dice that can show a face.
func (w *work) dealFace(g group, face int, worse [suits]int, at keeping, kept *Spread, next *keepings, done *pile) {
	s, mark := g.suitOf(face), string(rune(face)) //nolint:gosec // a die has at most 1,000 sides
	left, given := at.free[s], strings.Count(at.given, mark)
	at.given = strings.ReplaceAll(at.given, mark, "")
	if !w.spend(10) {
		return
	}
	// filling counts the ways for the suit's dice in which this face is the last that is kept.
	filling, chosen := power(worse[s]+1, left), big.NewInt(1)
	for n := 0; n <= left && n+given < at.wanted && w.spend(2); n++ {
		if worse[s] > 0 || n == left {
			to := at
			to.free[s], to.wanted = left-n, at.wanted-n-given
			w.pour(next.of(to), kept, w.traceOf(g, face, n+given), chosen)
			filling.Sub(filling, times(chosen, power(worse[s], left-n)))
		}
		chosen.Mul(chosen, number(left-n)).Quo(chosen, number(n+1))
	}
	for other, n := range at.free {
		if suit(other) != s && n > 0 {
			filling.Mul(filling, power(worse[other], n))
		}
	}
	if filling.Sign() > 0 {
		w.pour(done, kept, w.traceOf(g, face, at.wanted), filling)
	}
}
