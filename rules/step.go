package rules

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// MaxSteps is how many steps one entry holds. Ids depend on it, so it must not change.
const MaxSteps = 1000

// Load is the action whose steps are the rows of a file.
var Load = words.Word("load", "Load", "Загрузка")

// LinesParam lets a line hold other lines, each in quotes. They become the intent's Steps, and are no argument of it.
var LinesParam = Param{
	Name: words.Word("lines", "Lines", "Строки"), Type: Prose, Operand: true, Required: true, Many: true,
	Help: text.T("the lines, each in quotes", "строки, каждая в кавычках"),
}

var (
	stepRolls   = words.Phrase("step-rolls", "this needs a roll, which a load cannot make", "для этой строки пришлось бы бросать кубики, а при загрузке они не бросаются")
	stepRefused = words.Phrase("step-refused", "line {1} ({2}) cannot be done, so none is: {3}", "строку {1} ({2}) выполнить нельзя, поэтому не выполнена ни одна: {3}")
)

// IsStep reports that the intent is one of several in its entry.
func (d *Decision) IsStep() bool { return d.step != nil }

// DecideStep judges one row of a load. Each step has ids of its own, which do not depend on how much the other steps make.
func (r *Registry) DecideStep(st *State, q Question, step int) (Verdict, error) {
	q.step = &step
	q.Dice = Dice{Draw: DrawOnes}
	verdict, err := r.Decide(st, q)
	if len(verdict.Outcome.Rolls) > 0 {
		return Verdict{}, fault.Refused(stepRolls)
	}
	return verdict, err
}

// TakeSteps decides the intent's steps in order. If one is refused, so is the entry. Those of
// a line each have their own dice, and one that only an earlier step's dice rule out is skipped.
func (d *Decision) TakeSteps() error {
	if d.action.Bulk {
		return d.takeRows()
	}
	steps := make([]Step, len(d.intent.Steps))
	for i, in := range d.intent.Steps {
		steps[i] = Step{Slot: i, Intent: in}
	}
	decided, err := d.takeInOrder(series{steps: steps, blame: func(s Step, why Message) Message {
		return stepRefused.With(s.Slot+1, s.Intent.Action, why)
	}})
	if err == nil {
		d.intent.Steps = decided
	}
	return err
}

func (d *Decision) takeRows() error {
	steps := make([]Intent, len(d.intent.Steps))
	for i, step := range d.intent.Steps {
		verdict, err := d.registry.DecideStep(d.State(), Question{Seq: d.seq, Intent: step, Revising: d.revising}, i)
		if err != nil {
			return err
		}
		d.absorb(verdict, i == 0)
		steps[i] = verdict.Intent
	}
	d.intent.Steps = steps
	return nil
}

// absorb makes a step's outcome part of the entry's.
func (d *Decision) absorb(step Verdict, first bool) {
	o, from := &d.outcome, step.Outcome
	for _, e := range from.Effects {
		d.Emit(e)
	}
	d.bound, o.Rolls = append(d.bound, step.Bound...), append(o.Rolls, from.Rolls...)
	o.Notes, o.SecretNotes = append(o.Notes, from.Notes...), append(o.SecretNotes, from.SecretNotes...)
	o.Waived, o.Borrowed = append(o.Waived, from.Waived...), o.Borrowed || from.Borrowed
	o.Backstage, o.Swayed = o.Backstage || from.Backstage, o.Swayed || from.Swayed
	for _, sheet := range from.Unveiled {
		if !slices.Contains(o.Unveiled, sheet) {
			o.Unveiled = append(o.Unveiled, sheet)
		}
	}
	if first {
		o.Scene = from.Scene
	} else if from.Scene != o.Scene {
		o.Scene = ID{}
	}
}
