package rules

import (
	"slices"

	"letopis/internal/base/chance"
	"letopis/internal/base/formula"
)

// Assumer stands in for the dice of a formula, for the odds. It returns one way for a throw
// to come out, without its modifiers, or leaves it to the faces that [Dice.Draw] gave as settled.
type Assumer func(Assumption) (_ formula.Fall, assumed bool)

// Assumption is a throw that has dice to draw.
type Assumption struct {
	chance.Throw
	Use Use
	// Plus is the sum of its modifiers, and At the place of its first roll among the outcome's.
	Plus int64
	At   int
	// Moot means that neither the result nor the total depends on it.
	Moot bool
}

// Use tells the odds how little a rule makes of a throw's value, so that they need not try each.
type Use struct {
	// Valueless means that the result depends only on what the throw's Reads has.
	Valueless bool
	// Summand is as a [Roll]'s is.
	Summand bool
	// Against is set if all that matters is whether the value, with its modifiers, is below this, at it or above it.
	Against *int64
	// OneOf is how many like throws the action makes, if the odds are to be those of this one alone.
	OneOf int
}

// ThrowFor is [Decision.Throw] for a rule that has a [Use] to declare.
func (d *Decision) ThrowFor(use Use, t Throw) formula.Fall {
	if d.ForOdds() {
		return d.assumeFor(use, t)
	}
	return d.Throw(t)
}

// ForOdds reports a decision that is only one of those from which odds are worked out.
func (d *Decision) ForOdds() bool { return d.dice.Assume != nil }

// idle is for a decision that is made only to be compared with the one that counts.
func (a Assumer) idle() Assumer {
	if a == nil {
		return nil
	}
	return func(Assumption) (formula.Fall, bool) { return formula.Fall{}, false }
}

func (d *Decision) assume(t Throw) formula.Fall { return d.assumeFor(Use{}, t) }

// assumeFor first throws with faces that will not count, for the notation, the terms and the faces that were given.
func (d *Decision) assumeFor(use Use, t Throw) formula.Fall {
	first, draw, free := len(d.outcome.Rolls), d.dice.Draw, false
	d.dice.Draw = func(roll Roll, _ bool) {
		free = true
		draw(roll, true)
	}
	fall := d.throw(t, d.addFaces)
	if d.dice.Draw = draw; !free {
		return fall
	}
	rolls := d.outcome.Rolls[first:]
	forgetCalculations(rolls)
	assumed, ok := d.dice.Assume(Assumption{
		Throw: chance.Throw{
			Formula: t.Formula, Scope: t.Scope, Tables: string(d.intent.Kind.Dot(d.intent.Action)),
			Reads: t.Reads, Valueless: use.Valueless, Given: givenFaces(rolls),
		},
		Use: use, Plus: t.Modifiers.Sum(), At: first, Moot: t.Moot || d.outcome.Result != "",
	})
	if !ok {
		return fall
	}
	assumed.Value = formula.Clamp(assumed.Value + t.Modifiers.Sum())
	return assumed
}

// forgetCalculations clears the terms that a formula's dice may have gone into.
func forgetCalculations(rolls []Roll) {
	if slices.ContainsFunc(rolls, func(r Roll) bool { return r.Aside }) {
		terms := rolls[len(rolls)-1].Modifiers
		for i := range terms {
			if terms[i].Source == Calculation && !terms[i].Aside {
				terms[i].Value = 0
			}
		}
	}
}

// givenFaces has 0 for a drawn die, and ends with the last roll that has any other.
func givenFaces(rolls []Roll) (given [][]int) {
	for i, r := range rolls {
		if r.Sources == nil {
			continue
		}
		faces := slices.Clone(r.Faces)
		for j := range faces {
			if r.Source(j) == Drawn {
				faces[j] = 0
			}
		}
		given = append(append(given, make([][]int, i-len(given))...), faces)
	}
	return given
}
