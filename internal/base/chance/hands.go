package chance

import (
	"math/big"
	"slices"

	"letopis/internal/base/formula"
)

// group is like dice whose count and size are known.
type group struct {
	*formula.Group
	count, sides int
	// valued means that its value is read.
	valued bool
}

// suit is a set of faces that rerolls and explosions treat alike. So it is enough to follow how many
// dice of each suit come to stand, and each of those is then any face of its suit.
type suit int

const (
	rerolls suit = 1 << iota
	explodes
	suits
)

func (g group) suitOf(face int) (s suit) {
	if g.Meets(g.Reroll, face, g.sides) {
		s |= rerolls
	}
	if g.Meets(g.Explode, face, g.sides) {
		s |= explodes
	}
	return s
}

func (g group) faces() (bySuit [suits][]int) {
	for face := 1; face <= g.sides; face++ {
		s := g.suitOf(face)
		bySuit[s] = append(bySuit[s], face)
	}
	return bySuit
}

// hand is the dice that stand once the rerolls and the explosions are over.
type hand struct {
	free [suits]int
	// given has a character for each given die, whose code is the face, in order.
	given string
}

func (h hand) withGiven(face int) hand {
	faces := append([]rune(h.given), rune(face)) //nolint:gosec // a die has at most 1,000 sides
	slices.Sort(faces)
	h.given = string(faces)
	return h
}

// dealing is a hand in the making.
type dealing struct {
	hand
	// length is how many dice the group has so far, and owed how many explosions wait for the rerolls to end.
	length, owed int
	exploding    bool
}

// tally adds up ways by a key, and keeps the keys in the order in which they came.
type tally[K comparable] struct {
	keys []K
	ways map[K]*big.Int
}

func (t *tally[K]) add(key K, a, b *big.Int) {
	if sum := t.ways[key]; sum != nil {
		sum.Add(sum, times(a, b))
		return
	}
	if t.ways == nil {
		t.ways = map[K]*big.Int{}
	}
	t.keys, t.ways[key] = append(t.keys, key), times(a, b)
}

// dealer follows a group die by die, in the order in which they are rolled.
type dealer struct {
	group
	// limit is the most dice that it follows. If the roll itself stops there, it is final.
	limit int
	final bool
}

func (w *work) dealerOf(g group) dealer {
	d := dealer{group: g, limit: g.count + w.place.least, final: w.place.least == w.place.most}
	if w.rough && w.hungry > 1 && w.place.most > 0 { // the groups to come need some dice too
		d.limit, d.final = g.count+w.place.least/w.hungry, false
	}
	return d
}

// next takes in the index-th die, whose face is 0 unless it was given. It fails if that needs more dice than are followed.
func (d dealer) next(at dealing, index int, s suit, face int) (_ dealing, followed bool) {
	rerolled := s&rerolls != 0 && !at.exploding && (!d.Once || index < d.count)
	if rerolled && (at.length < d.limit || !d.final) {
		at.length++
	} else {
		if face == 0 {
			at.free[s]++
		} else {
			at.hand = at.withGiven(face)
		}
		at.owed += int(formula.Truth(s&explodes != 0))
	}
	if at.exploding = at.exploding || index+1 == at.length; at.exploding {
		at.length, at.owed = at.length+at.owed, 0
	}
	if d.final {
		at.length = min(at.length, d.limit)
	}
	return at, at.length <= d.limit
}

// hands returns the ways to each hand for one choice of faces within the suits, and what they are out of.
func (w *work) hands(g group, faces [suits][]int, given []int) (hands tally[hand], all *big.Int) {
	d, sides := w.dealerOf(g), number(g.sides)
	var open tally[dealing]
	open.add(dealing{length: g.count, exploding: g.Reroll == nil}, one, one)
	var ended []tally[hand] // by their number of dice, less one
	all = one
	for index := 0; len(open.keys) > 0 && w.spend(len(open.keys)*4*int(suits)); index++ {
		var next tally[dealing]
		ended = append(ended, tally[hand]{})
		for _, at := range open.keys {
			ways := open.ways[at]
			if w.rough && all.BitLen()-ways.BitLen() > precision {
				continue
			}
			deal := func(s suit, face int, factor *big.Int) {
				switch to, followed := d.next(at, index, s, face); {
				case !followed:
					w.leaveOut()
				case to.length == index+1:
					ended[index].add(to.hand, ways, factor)
				default:
					next.add(to, ways, factor)
				}
			}
			if index < len(given) && given[index] != 0 {
				deal(g.suitOf(given[index]), given[index], sides)
				continue
			}
			for s, of := range faces {
				if len(of) > 0 {
					deal(suit(s), 0, number(len(of)))
				}
			}
		}
		open, all = next, times(all, sides)
	}
	if shortest := slices.IndexFunc(ended, func(t tally[hand]) bool { return t.keys != nil }); shortest >= 0 {
		w.place = w.place.using(shortest+1-g.count, len(ended)-g.count)
	}
	for index, some := range ended {
		rest := power(g.sides, len(ended)-1-index)
		for _, h := range some.keys {
			hands.add(h, some.ways[h], rest)
		}
	}
	w.perChoice(hands, faces)
	return hands, all
}

func (w *work) perChoice(hands tally[hand], faces [suits][]int) {
	for _, h := range hands.keys {
		for s, n := range h.free {
			if n > 0 && w.spend(4) {
				hands.ways[h].Quo(hands.ways[h], power(len(faces[s]), n))
			}
		}
	}
}

func (w *work) group(g group, given []int) *Spread {
	if !w.spend(g.sides / 4) {
		return nothing()
	}
	faces := g.faces()
	hands, all := w.hands(g, faces, given)
	if g.Keep != 0 || g.Drop != 0 {
		return w.kept(g, faces, hands).outOf(all)
	}
	a := adder{work: w, group: g, faces: faces, ways: hands.ways}
	return &Spread{ways: a.sum(hands.keys, 0).ways, all: all}
}
