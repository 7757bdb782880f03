package odds

import (
	"maps"
	"math/big"
	"slices"

	"letopis/rules"
)

// fall stands for all the ways a roll can fall that a rule cannot tell apart.
type fall struct {
	// faces is one of those ways, for the dice that were not given.
	faces  []int
	chance *big.Rat
}

// maxSteps bounds the arithmetic for one roll.
const maxSteps = 500_000

// fallsOf lists a roll's falls, lowest first, or nil if there are too many.
func fallsOf(roll rules.Roll) []fall {
	free := count(roll.Faces, 0)
	switch {
	case roll.ByFace:
		return byFace(free, roll.Sides)
	case roll.Keep == 0:
		return bySum(free, roll.Sides)
	default:
		return byKeptSum(roll, free)
	}
}

func count(faces []int, face int) (n int) {
	for _, f := range faces {
		if f == face {
			n++
		}
	}
	return n
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func byFace(dice, sides int) []fall {
	all := power(sides, dice)
	if all.Cmp(big.NewInt(MaxDecisions)) > 0 {
		return nil
	}
	falls, each := make([]fall, all.Int64()), new(big.Rat).SetFrac(big.NewInt(1), all)
	for n := range falls {
		falls[n] = fall{make([]int, dice), each}
		for i, rest := dice-1, n; i >= 0; i, rest = i-1, rest/sides {
			falls[n].faces[i] = 1 + rest%sides
		}
	}
	return falls
}

func bySum(dice, sides int) []fall {
	if dice*(sides-1) >= MaxDecisions || dice*dice*sides/2 > maxSteps {
		return nil
	}
	ways := []*big.Int{big.NewInt(1)} // by how far the sum is above its lowest
	for range dice {
		next, window := make([]*big.Int, len(ways)+sides-1), new(big.Int)
		for i := range next {
			if i < len(ways) {
				window.Add(window, ways[i])
			}
			if i >= sides {
				window.Sub(window, ways[i-sides])
			}
			next[i] = new(big.Int).Set(window)
		}
		ways = next
	}
	falls, all := make([]fall, len(ways)), power(sides, dice)
	for above := range falls {
		falls[above] = fall{make([]int, dice), new(big.Rat).SetFrac(ways[above], all)}
		for i := range dice {
			falls[above].faces[i] = 1 + (above+i)/dice
		}
	}
	return falls
}

// dealt is a partly dealt roll: how many free dice have a face, and the sum kept so far.
type dealt struct{ dice, sum int }

// hands counts the ways to reach each of some partly dealt rolls, and keeps one of them.
type hands map[dealt]hand

type hand struct {
	ways  *big.Int
	faces []int
}

// add counts the ways to go on from earlier faces with n dice that show one face.
func (hs hands) add(at dealt, ways *big.Int, earlier []int, face, n int) {
	if h, ok := hs[at]; ok {
		h.ways.Add(h.ways, ways)
	} else {
		hs[at] = hand{ways, slices.Concat(earlier, slices.Repeat([]int{face}, n))}
	}
}

// byKeptSum deals faces from the best down. Once the kept dice are dealt, the
// rest only have to be worse, so keeping one of many dice costs next to nothing.
func byKeptSum(roll rules.Roll, free int) []fall {
	keep := min(max(roll.Keep, -roll.Keep), roll.Count)
	open, done := hands{{}: {ways: big.NewInt(1)}}, hands{}
	given, steps := 0, 0
	for worse := roll.Sides - 1; worse >= 0; worse-- {
		face := worse + 1
		if roll.Keep < 0 {
			face = roll.Sides - worse
		}
		next, givenHere := hands{}, count(roll.Faces, face)
		for at, h := range open {
			left, wanted := free-at.dice, keep-at.dice-given
			if steps += left + 1; steps > maxSteps {
				return nil
			}
			chosen := new(big.Int).Set(h.ways) // times the ways to choose n of those left
			for n := 0; n <= left; n++ {
				if n+givenHere < wanted {
					next.add(dealt{at.dice + n, at.sum + face*(n+givenHere)}, new(big.Int).Set(chosen), h.faces, face, n)
				} else if rest := power(worse, left-n); rest.Sign() > 0 {
					// The dice that are not kept may as well tie with the last that is.
					done.add(dealt{sum: at.sum + face*wanted}, rest.Mul(rest, chosen), h.faces, face, left)
				}
				chosen.Mul(chosen, big.NewInt(int64(left-n))).Div(chosen, big.NewInt(int64(n+1)))
			}
		}
		open, given = next, given+givenHere
	}
	var falls []fall
	all := power(roll.Sides, free)
	for _, at := range slices.SortedFunc(maps.Keys(done), func(a, b dealt) int { return a.sum - b.sum }) {
		falls = append(falls, fall{done[at].faces, new(big.Rat).SetFrac(done[at].ways, all)})
	}
	return falls
}
