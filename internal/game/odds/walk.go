package odds

import (
	"context"
	"fmt"
	"math/big"

	"letopis/internal/base/budget"
	"letopis/rules"
)

// tree is that of an action's rolls, in which one path is one decision. A
// decision is pure, so the same falls always lead to the same next roll.
type tree struct {
	registry *rules.Registry
	st       *rules.State
	question rules.Question
	// most is how many paths are worked through.
	most  int
	known map[shape]*falls
}

// shape is all that the odds read in a roll.
type shape struct {
	count, sides, keep        int
	minus, byFace, byLastFace bool
	given                     string
}

func (t *tree) falls(roll rules.Roll) *falls {
	key := shape{count: roll.Count, sides: roll.Sides, keep: roll.Keep, minus: roll.Minus, byFace: roll.ByFace, byLastFace: roll.ByLastFace}
	if count(roll.Faces, 0) < roll.Count {
		key.given = fmt.Sprint(roll.Faces)
	}
	if t.known[key] == nil {
		t.known[key] = fallsOf(roll)
	}
	return t.known[key]
}

// path is the rolls of one decision, each with the fall that it takes.
type path []branch

type branch struct {
	*falls
	taken int
}

// follow decides along a path, and takes the lowest fall of every roll beyond it. It returns the whole path.
func (t *tree) follow(ctx context.Context, p path) (path, rules.Outcome, error) {
	if err := budget.Spend(ctx); err != nil {
		return nil, rules.Outcome{}, err
	}
	q, depth := t.question, 0
	q.Dice.Draw = func(roll rules.Roll, settled bool) {
		if settled {
			fillWith(roll, 1)
			return
		}
		if depth == len(p) {
			p = append(p, branch{falls: t.falls(roll)})
		}
		fill(roll, p[depth].example(p[depth].taken))
		depth++
	}
	verdict, err := t.registry.Decide(t.st, q)
	return p, verdict.Outcome, err
}

// walk adds up every path, starting from the lowest, which has been followed already.
func (t *tree) walk(ctx context.Context, p path, outcome rules.Outcome) (Odds, error) {
	var sum tally
	paths, scouted := 1+p.forks(), false
	for paths <= t.most {
		if !scouted && p.seemsWiderThan(t.most) {
			if err := t.scout(ctx); err != nil {
				return Odds{}, err
			}
			scouted = true
		}
		ways, all, err := p.chance(ctx)
		if err != nil {
			return Odds{}, err
		}
		sum.add(outcome, ways, all)
		if p = p.next(); len(p) == 0 {
			return sum.odds(), nil
		}
		known := len(p)
		if p, outcome, err = t.follow(ctx, p); err != nil {
			return Odds{}, err
		}
		paths += p[known:].forks()
	}
	return Odds{}, errTooMany
}

// forks counts the falls that the path passes by. Each of them starts at least one more path.
func (p path) forks() (n int) {
	for _, b := range p {
		n += b.count - 1
	}
	return n
}

// seemsWiderThan reports that there are more paths than that if all the others have the same rolls as this.
func (p path) seemsWiderThan(most int) bool {
	paths := 1
	for _, b := range p {
		if paths *= b.count; paths > most {
			return true
		}
	}
	return false
}

// chance returns how likely the path is, as a fraction that is not reduced.
func (p path) chance(ctx context.Context) (ways, all *big.Int, err error) {
	ways, all = big.NewInt(1), big.NewInt(1)
	for _, b := range p {
		w, err := b.weigh(ctx)
		if err != nil {
			return nil, nil, err
		}
		ways.Mul(ways, w.ways[b.taken])
		all.Mul(all, w.all)
	}
	return ways, all, nil
}

// next returns the start of the next path, which is empty after the last.
func (p path) next() path {
	for ; len(p) > 0; p = p[:len(p)-1] {
		last := &p[len(p)-1]
		if last.taken++; last.taken < last.count {
			break
		}
	}
	return p
}
