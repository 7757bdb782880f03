package odds

import (
	"context"
	"slices"

	"letopis/internal/base/chance"
	"letopis/internal/base/fault"
	"letopis/rules"
)

// Step is the odds of one of an entry's steps.
type Step struct {
	Intent rules.Intent
	Odds   Odds
}

// ofSteps gives each step's odds by itself, on the state before them all: together they fall in too many ways.
// They share one action's allowance of work.
func ofSteps(ctx context.Context, r *rules.Registry, st *rules.State, q rules.Question) (all Odds, err error) {
	q.Dice.Draw = func(roll rules.Roll, _ bool) { fillWith(roll, 1) }
	lowest, err := r.Decide(st, q)
	if err != nil {
		return Odds{}, err
	}
	steps := q.Intent.Steps
	if r.IsCrowd(q.Intent) {
		steps = r.Singles(st, q.Intent)
	}
	counter := chance.NewCounter()
	for i, in := range steps {
		slot := lowest.Outcome.Steps[i].Slot
		one := rules.Question{Seq: q.Seq, Intent: in, Revising: q.Revising, Dice: rules.Dice{Given: givenIn(slot, slices.Concat(q.Dice.Given, lowest.Bound))}}
		o, err := newTree(r, st, one, counter, MaxDecisions/len(steps)).odds(ctx)
		switch {
		case fault.Is(err, fault.CodeRefused): // it needs what an earlier step brings about
		case err != nil:
			return Odds{}, err
		case o.Rolls != nil:
			all.Rolls, all.Steps = append(all.Rolls, o.Rolls...), append(all.Steps, Step{in, o})
		}
	}
	return all, nil
}

// givenIn addresses one step's given dice as those of an entry of its own.
func givenIn(slot int, given []rules.Die) (own []rules.Die) {
	for _, die := range given {
		if roll, of := (rules.Roll{Name: rules.Word(die.Roll)}).CutSlot(); of == slot {
			die.Roll = string(roll.Name)
			own = append(own, die)
		}
	}
	return own
}
