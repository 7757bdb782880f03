// Package chance works out how likely each outcome of a formula is, by combining distributions.
//
// It counts exactly if it can, down to the 200th die of a roll. If that is too much work, or if one
// group's explosions decide how many dice are left for another, it rounds every chance down and leaves
// out the rarest outcomes. Then the chances add up to less than 1, and each is a lower bound.
package chance

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"letopis/internal/base/formula"
)

// ErrTooMany means that even bounds are too much work.
var ErrTooMany = errors.New("too many ways")

// Throw is a formula about to be rolled.
type Throw struct {
	Formula *formula.Formula
	Scope   formula.Scope
	// Tables is the same for two throws only if a table of one name has the same rows in both their scopes.
	Tables string
	// Reads is what tells outcomes apart besides their values. Valueless means that those do not.
	Reads     formula.Reads
	Valueless bool
	// Given has the faces that its groups of dice have already, in the order in which they are rolled. A 0 is still to be drawn.
	Given [][]int
}

// Counter works out the throws of one question. They share its allowance of work, and none is worked out twice.
type Counter struct {
	exact, rough allowance
	spreads      map[string]*Spread
	ranges       map[string]Range
}

// NewCounter returns a counter whose allowance is a fraction of a second's work.
func NewCounter() *Counter {
	return &Counter{exact: maxSteps, rough: maxSteps, spreads: map[string]*Spread{}, ranges: map[string]Range{}}
}

// Spread returns the ways in which a throw can come out.
func (c *Counter) Spread(ctx context.Context, t Throw) (*Spread, error) {
	return remember(ctx, c, t, c.spreads, func(w *work) *Spread {
		return w.finish(w.node(t.Formula.Root, t.Scope, 1, !t.Valueless), !t.Valueless)
	})
}

// Range is far less work than [Counter.Spread] for a sum of dice.
func (c *Counter) Range(ctx context.Context, t Throw) (Range, error) {
	t.Reads, t.Valueless = formula.Reads{}, false
	return remember(ctx, c, t, c.ranges, func(w *work) Range { return w.span(t.Formula.Root, t.Scope) })
}

func remember[T any](ctx context.Context, c *Counter, t Throw, known map[string]T, count func(*work) T) (answer T, err error) {
	var s survey
	s.take(t.Formula, t.Scope)
	key := fmt.Sprint(string(s.key), t.Tables, t.Reads, t.Valueless, t.Given)
	if answer, found := known[key]; found {
		return answer, nil
	}
	for _, left := range []*allowance{&c.exact, &c.rough} {
		w := &work{ctx: ctx, left: left, rough: left == &c.rough, reads: t.Reads, place: start(t), hungry: s.hungry}
		answer = count(w)
		if err = w.err; !errors.Is(err, ErrTooMany) {
			break
		}
	}
	if err == nil && !s.unique {
		known[key] = answer
	}
	return answer, err
}

// survey looks over a formula with what its names stand for.
type survey struct {
	// key is the same for two throws only if they fall alike, unless the throw is unique.
	key    []byte
	unique bool
	// hungry counts the groups that may roll any number of dice.
	hungry int
}

func (s *survey) take(f *formula.Formula, scope formula.Scope) {
	s.key = strconv.AppendQuote(s.key, f.Source)
	for _, g := range f.Groups {
		s.hungry += int(formula.Truth(isHungry(g)))
	}
	for _, ref := range f.Refs {
		switch m := scope.Resolve(ref); {
		case m.Formula != nil:
			s.take(m.Formula, m.Scope)
		case m.Of == nil:
			s.key = strconv.AppendInt(s.key, m.Value, 10)
		case ref.Arg.Op == formula.Number:
			s.key = strconv.AppendInt(s.key, m.Of(ref.Arg.Value), 10)
		case ref.Func != formula.Table:
			s.unique = true
		}
		s.key = append(s.key, ';')
	}
}

func isHungry(g *formula.Group) bool { return g.Explode != nil || g.Reroll != nil }
