package chance

import (
	"context"

	"letopis/internal/base/formula"
)

// Plain is like dice that are only added up, as a built-in rule rolls them. Its odds are exact, or too much work.
type Plain struct {
	Sides int
	// Keep is how many dice count: the highest if positive, the lowest if negative, all if 0.
	Keep int
	// Faces has an element for each die, which is 0 unless it was given.
	Faces []int
}

func (p Plain) start(ctx context.Context) (*work, group) {
	return &work{ctx: ctx, left: new(2 * maxSteps)}, group{Group: &formula.Group{Keep: p.Keep}, count: len(p.Faces), sides: p.Sides, valued: true}
}

// Spread has an outcome for each sum from the lowest to the highest.
func (p Plain) Spread(ctx context.Context) (*Spread, error) {
	if len(p.Faces) == 0 {
		return certain(trace{}), nil
	}
	w, g := p.start(ctx)
	s := w.finish(w.group(g, p.Faces), true)
	return s, w.err
}

// Range describes the sum.
func (p Plain) Range(ctx context.Context) (Range, error) {
	w, g := p.start(ctx)
	r := w.plainRange(g, p.Faces)
	return r, w.err
}
