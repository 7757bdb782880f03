package rules

import "letopis/internal/base/formula"

// Assumer stands in for the dice of a formula, for the odds. It is given the formula with its names
// bound, and returns one way for that to come out. The throw's modifiers are no part of either.
type Assumer func(bound *formula.Node, reads formula.Reads) formula.Fall

// assume records the rolls as they are when every die shows 1, for their notation and their terms.
func (d *Decision) assume(t Throw) formula.Fall {
	fall := d.throw(t, func(r *Roll, n int) {
		for range n {
			r.Count, r.Faces = r.Count+1, append(r.Faces, 1)
		}
	})
	if t.Moot || d.outcome.Result != "" {
		return fall
	}
	fall = d.dice.Assume(t.Formula.Bind(t.Scope), t.Reads)
	fall.Value = formula.Clamp(fall.Value + t.Modifiers.Sum())
	return fall
}
