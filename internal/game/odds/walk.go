package odds

import (
	"context"
	"math/big"

	"letopis/internal/base/chance"
)

// path is the rolls of one decision, each with the fall that it takes.
type path []branch

type branch struct {
	fork
	taken int
}

// fork is the ways that a roll or a formula can fall, numbered from the lowest.
type fork interface {
	size() int
	// chance returns a fraction that is not reduced.
	chance(ctx context.Context, fall int) (ways, all *big.Int, err error)
}

// walk adds up every path, starting from the lowest.
func (t *tree) walk(ctx context.Context) (Odds, error) {
	var sum tally
	var p path
	for paths, scouted := 1, false; ; {
		whole, end, err := t.follow(ctx, p)
		if err != nil {
			return Odds{}, err
		}
		if paths += whole[len(p):].forks(); paths > t.most {
			return Odds{}, chance.ErrTooMany
		}
		if !scouted && whole.seemsWiderThan(t.most) {
			if err := t.scout(ctx); err != nil {
				return Odds{}, err
			}
			scouted = true
		}
		if err := sum.add(ctx, whole, end); err != nil {
			return Odds{}, err
		}
		if p = whole.next(); len(p) == 0 {
			return sum.odds(), nil
		}
	}
}

// forks counts the falls that the path passes by. Each of them starts at least one more path.
func (p path) forks() (n int) {
	for _, b := range p {
		n += b.size() - 1
	}
	return n
}

// seemsWiderThan reports that there are more paths than that if all the others have the same rolls as this.
func (p path) seemsWiderThan(most int) bool {
	paths := 1
	for _, b := range p {
		if paths *= b.size(); paths > most {
			return true
		}
	}
	return false
}

// chance returns how likely the path is, as a fraction that is not reduced.
func (p path) chance(ctx context.Context) (ways, all *big.Int, err error) {
	ways, all = big.NewInt(1), big.NewInt(1)
	for _, b := range p {
		these, of, err := b.chance(ctx, b.taken)
		if err != nil {
			return nil, nil, err
		}
		ways.Mul(ways, these)
		all.Mul(all, of)
	}
	return ways, all, nil
}

// next returns the start of the next path, which is empty after the last.
func (p path) next() path {
	for ; len(p) > 0; p = p[:len(p)-1] {
		last := &p[len(p)-1]
		if last.taken++; last.taken < last.size() {
			break
		}
	}
	return p
}
