package odds

import (
	"context"
	"fmt"
	"math/big"

	"letopis/internal/base/budget"
	"letopis/internal/base/chance"
	"letopis/internal/base/formula"
	"letopis/rules"
)

// tree is that of an action's rolls, in which one path is one decision. A
// decision is pure, so the same falls always lead to the same next roll.
type tree struct {
	registry *rules.Registry
	st       *rules.State
	question rules.Question
	counter  *chance.Counter
	known    map[shape]*falls
	// most is how many paths are worked through: all that are allowed, unless formulas make the decisions slow.
	allowed, most int

	// throws means that some decision has thrown a formula.
	throws bool
	oneOf  int
}

func newTree(r *rules.Registry, st *rules.State, q rules.Question, counter *chance.Counter, decisions int) *tree {
	return &tree{registry: r, st: st, question: q, counter: counter, known: map[shape]*falls{}, allowed: decisions, most: decisions}
}

// shape is all that the odds read in a roll.
type shape struct {
	count, sides, keep int
	byFace, byLastFace bool
	given              string
}

func (t *tree) falls(roll rules.Roll) *falls {
	key := shape{count: roll.Count, sides: roll.Sides, keep: roll.Keep, byFace: roll.ByFace, byLastFace: roll.ByLastFace}
	if count(roll.Faces, 0) < roll.Count {
		key.given = fmt.Sprint(roll.Faces)
	}
	if t.known[key] == nil {
		t.known[key] = fallsOf(roll)
	}
	return t.known[key]
}

// thrown is the fork of a formula.
type thrown struct{ *chance.Spread }

func (t thrown) size() int { return t.Len() }

func (t thrown) chance(_ context.Context, fall int) (ways, all *big.Int, err error) {
	ways, all = t.Chance(fall)
	return ways, all, nil
}

// leaf is the end of a path.
type leaf struct {
	outcome rules.Outcome
	// rise is what its summands can add to the total, for they make no forks. It is nil without any.
	rise *chance.Range
	// merged means that it stands for falls whose totals differ.
	merged bool
}

// follower supplies one decision's dice.
type follower struct {
	*tree
	leaf
	path  path
	depth int
	// written counts the characters of its formulas.
	written int
	err     error
}

// follow decides along a path, and takes the lowest fall of every roll beyond it. It returns the whole path.
func (t *tree) follow(ctx context.Context, p path) (path, leaf, error) {
	if err := budget.Spend(ctx); err != nil {
		return nil, leaf{}, err
	}
	f, q := &follower{tree: t, path: p}, t.question
	q.Dice.Draw = func(roll rules.Roll, settled bool) { f.draw(ctx, roll, settled) }
	q.Dice.Assume = func(a rules.Assumption) (formula.Fall, bool) { return f.assume(ctx, a) }
	verdict, err := t.registry.Decide(t.st, q)
	if f.outcome = verdict.Outcome; f.written > 0 {
		t.throws, t.most = true, min(t.most, t.allowed*quickDecision/f.cost())
	}
	if err == nil {
		err = f.err
	}
	return f.path, f.leaf, err
}

// quickDecision is the cost of one with no formula.
const quickDecision = 32

// cost grows with the time that a decision with formulas takes, of which a file's may have very many.
func (f *follower) cost() int {
	cost := quickDecision + f.written/2 + 8*len(f.outcome.Effects)
	for _, r := range f.outcome.Rolls {
		cost += 8 + r.Count + 2*len(r.Modifiers)
	}
	return cost
}

func (f *follower) draw(ctx context.Context, roll rules.Roll, settled bool) {
	switch {
	case settled || f.err != nil:
		fillWith(roll, 1)
	case roll.Summand:
		var r chance.Range
		r, f.err = plain(roll).Range(ctx)
		fillWith(roll, 1)
		if r = r.Plus(chance.Only(-r.Min)); roll.Minus {
			r = r.Negated()
		}
		f.add(r)
	default:
		if f.depth == len(f.path) {
			f.path = append(f.path, branch{fork: f.falls(roll)})
		}
		b := f.path[f.depth]
		fill(roll, b.fork.(*falls).example(b.taken))
		f.depth++
	}
}

func (f *follower) add(rise chance.Range) {
	if f.rise != nil {
		rise = rise.Plus(*f.rise)
	}
	f.rise = &rise
}

func (f *follower) assume(ctx context.Context, a rules.Assumption) (_ formula.Fall, assumed bool) {
	f.written, f.oneOf = f.written+len(a.Formula.Source), max(f.oneOf, a.Use.OneOf)
	if a.Moot || f.err != nil {
		return formula.Fall{}, false
	}
	if a.Use.Summand {
		var r chance.Range
		if r, f.err = f.counter.Range(ctx, a.Throw); f.err != nil {
			return formula.Fall{}, false
		}
		if r.Plus(chance.Only(a.Plus)).IsWithinLimits() {
			f.add(r.Plus(chance.Only(-r.Min)))
			return formula.Fall{Value: r.Min}, true
		}
	}
	if f.depth == len(f.path) {
		var s *chance.Spread
		if s, f.err = f.counter.Spread(ctx, a.Throw); f.err != nil {
			return formula.Fall{}, false
		}
		// A value that has stopped at the limit is at it, and not above.
		if against := a.Use.Against; against != nil && max(*against, -*against) < formula.MaxValue {
			s = s.Around(*against - a.Plus)
		}
		f.path = append(f.path, branch{fork: thrown{s}})
	}
	b := f.path[f.depth]
	f.depth, f.merged = f.depth+1, f.merged || a.Use.Against != nil || a.Valueless
	return b.fork.(thrown).Fall(b.taken), true
}
