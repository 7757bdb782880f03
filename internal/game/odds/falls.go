package odds

import (
	"context"
	"math/big"
	"slices"
	"sort"

	"letopis/internal/base/chance"
	"letopis/rules"
)

// falls are the ways that a roll can fall, as far as a rule can tell them apart. They are numbered
// from the lowest, where every die that was not given shows 1.
type falls struct {
	// roll has 0 for each of its free dice.
	roll rules.Roll
	free int
	// count is how many there are, or anything past MaxDecisions.
	count int
	// examples, spread and all are worked out when they are first needed.
	examples map[int][]int
	spread   *chance.Spread
	all      *big.Int
}

func fallsOf(roll rules.Roll) *falls {
	roll.Faces = slices.Clone(roll.Faces)
	f := &falls{roll: roll, free: count(roll.Faces, 0), count: 1, examples: map[int][]int{}}
	switch {
	case roll.ByFace:
		for range f.free {
			f.count = min(f.count*roll.Sides, MaxDecisions+1)
		}
	case roll.ByLastFace:
		f.count = ((f.free-1)*(roll.Sides-1) + 1) * roll.Sides
	default: // one more pip adds at most 1 to the sum that is kept, so no sum is skipped
		f.count = int(f.kept(f.pips())-f.kept(0)) + 1
	}
	return f
}

func (f *falls) size() int { return f.count }

func (f *falls) chance(ctx context.Context, n int) (ways, all *big.Int, err error) {
	if f.spread == nil {
		added := plain(f.roll) // the dice that only count by their sum; each face of the others is as likely
		if f.roll.ByFace {
			added = chance.Plain{}
		} else if f.roll.ByLastFace {
			added.Faces = make([]int, f.free-1)
		}
		spread, err := added.Spread(ctx)
		if err != nil {
			return nil, nil, err
		}
		_, all := spread.Chance(0)
		f.spread, f.all = spread, new(big.Int).Mul(all, big.NewInt(int64(f.count/spread.Len())))
	}
	ways, _ = f.spread.Chance(n / (f.count / f.spread.Len()))
	return ways, f.all, nil
}

func plain(roll rules.Roll) chance.Plain {
	return chance.Plain{Sides: roll.Sides, Keep: roll.Keep, Faces: roll.Faces}
}

func count(faces []int, face int) (n int) {
	for _, f := range faces {
		if f == face {
			n++
		}
	}
	return n
}

// pips is how far the free dice together can be above their lowest.
func (f *falls) pips() int { return f.free * (f.roll.Sides - 1) }

// spread shares pips evenly between dice.
func spread(pips, dice int) []int {
	faces := make([]int, dice)
	for i := range faces {
		faces[i] = 1 + (pips+i)/dice
	}
	return faces
}

// kept is the sum that counts when the free dice share some pips.
func (f *falls) kept(pips int) int64 {
	roll := f.roll
	roll.Faces = slices.Clone(roll.Faces)
	fill(roll, spread(pips, f.free))
	return roll.Kept()
}

// example returns faces for the free dice that make a fall.
func (f *falls) example(n int) []int {
	faces, known := f.examples[n]
	if known {
		return faces
	}
	switch sides := f.roll.Sides; {
	case f.roll.ByFace:
		faces = make([]int, f.free)
		for i, rest := f.free-1, n; i >= 0; i, rest = i-1, rest/sides {
			faces[i] = 1 + rest%sides
		}
	case f.roll.ByLastFace:
		faces = append(spread(n/sides, f.free-1), 1+n%sides)
	case f.roll.Keep == 0:
		faces = spread(n, f.free)
	default:
		sum := f.kept(0) + int64(n)
		faces = spread(sort.Search(f.pips(), func(pips int) bool { return f.kept(pips) >= sum }), f.free)
	}
	f.examples[n] = faces
	return faces
}

// fill gives the faces to a roll's free dice, in order.
func fill(roll rules.Roll, faces []int) {
	for i, face := range roll.Faces {
		if face == 0 {
			roll.Faces[i], faces = faces[0], faces[1:]
		}
	}
}

func fillWith(roll rules.Roll, face int) {
	for i := range roll.Faces {
		if roll.Faces[i] == 0 {
			roll.Faces[i] = face
		}
	}
}
