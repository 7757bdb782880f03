package odds

import (
	"context"
	"math/big"
	"slices"

	"letopis/internal/base/budget"
)

// weights say in how many ways each of a roll's falls comes about, out of all.
type weights struct {
	ways []*big.Int
	all  *big.Int
}

// maxSteps bounds the arithmetic for one roll.
const maxSteps = 500_000

func (f *falls) weigh(ctx context.Context) (_ *weights, err error) {
	if f.weights != nil {
		return f.weights, nil
	}
	w := &weights{all: power(f.roll.Sides, f.free)}
	switch {
	case f.roll.ByFace:
		w.ways = slices.Repeat([]*big.Int{big.NewInt(1)}, f.count)
	case f.roll.ByLastFace:
		var others []*big.Int
		others, err = bySum(ctx, f.free-1, f.roll.Sides)
		for _, ways := range others {
			w.ways = append(w.ways, slices.Repeat([]*big.Int{ways}, f.roll.Sides)...)
		}
	case f.roll.Keep == 0:
		w.ways, err = bySum(ctx, f.free, f.roll.Sides)
	default:
		w.ways, err = f.byKeptSum(ctx)
	}
	if err != nil {
		return nil, err
	}
	f.weights = w
	return w, nil
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func bySum(ctx context.Context, dice, sides int) ([]*big.Int, error) {
	if dice*dice*sides/2 > maxSteps {
		return nil, errTooMany
	}
	ways := []*big.Int{big.NewInt(1)} // by how far the sum is above its lowest
	for range dice {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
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
	return ways, nil
}

// dealt is a partly dealt roll: how many free dice have a face, and the sum kept so far.
type dealt struct{ dice, sum int }

// byKeptSum deals faces from the best down. Once the kept dice are dealt, the
// rest only have to be worse, so keeping one of many dice costs next to nothing.
func (f *falls) byKeptSum(ctx context.Context) ([]*big.Int, error) {
	roll, lowest := f.roll, int(f.kept(0))
	keep := min(max(roll.Keep, -roll.Keep), roll.Count)
	open, done := map[dealt]*big.Int{{}: big.NewInt(1)}, make([]*big.Int, f.count)
	for i := range done {
		done[i] = new(big.Int)
	}
	given, steps := 0, 0
	for worse := roll.Sides - 1; worse >= 0; worse-- {
		face := worse + 1
		if roll.Keep < 0 {
			face = roll.Sides - worse
		}
		next, givenHere, rests := map[dealt]*big.Int{}, count(roll.Faces, face), powers(worse, f.free)
		for at, ways := range open {
			left, wanted := f.free-at.dice, keep-at.dice-given
			if steps += left + 1; steps > maxSteps {
				return nil, errTooMany
			}
			if err := budget.Spend(ctx); err != nil {
				return nil, err
			}
			chosen, product := new(big.Int).Set(ways), new(big.Int) // times the ways to choose n of those left
			for n := 0; n <= left; n++ {
				if n+givenHere < wanted {
					to := dealt{at.dice + n, at.sum + face*(n+givenHere)}
					next[to] = plus(next[to], chosen)
				} else if rest := rests[left-n]; rest.Sign() > 0 {
					sum := done[at.sum+face*wanted-lowest]
					sum.Add(sum, product.Mul(rest, chosen))
				}
				chosen.Mul(chosen, big.NewInt(int64(left-n))).Quo(chosen, big.NewInt(int64(n+1)))
			}
		}
		open, given = next, given+givenHere
	}
	return done, nil
}

// powers lists those of a base from the 0th to the highest.
func powers(base, highest int) []*big.Int {
	all := []*big.Int{big.NewInt(1)}
	for i := range highest {
		all = append(all, new(big.Int).Mul(all[i], big.NewInt(int64(base))))
	}
	return all
}

// plus adds to a sum that may be nil.
func plus(sum, n *big.Int) *big.Int {
	if sum == nil {
		sum = new(big.Int)
	}
	return sum.Add(sum, n)
}
