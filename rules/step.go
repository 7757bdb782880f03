package rules

import "letopis/internal/base/fault"

// MaxSteps is how many steps one entry holds. Ids depend on it, so it must not change.
const MaxSteps = 1000

// Load is the action whose intent has steps.
var Load = words.Word("load", "Load", "Загрузка")

var stepRolls = words.Phrase("step-rolls", "this needs a roll, which a load cannot make", "здесь нужен бросок, а загрузка кубиков не бросает")

// DecideStep judges one of several intents that share an entry. Each step has ids
// of its own, which do not depend on how much the other steps make.
func (r *Registry) DecideStep(st *State, q Question, step int) (Verdict, error) {
	q.step = &step
	q.Dice = Dice{Draw: DrawOnes}
	verdict, err := r.Decide(st, q)
	if len(verdict.Outcome.Rolls) > 0 {
		return Verdict{}, fault.Refused(stepRolls)
	}
	return verdict, err
}

// TakeSteps decides the intent's steps in order. If one is refused, so is the entry.
func (d *Decision) TakeSteps() error {
	steps := make([]Intent, len(d.intent.Steps))
	for i, step := range d.intent.Steps {
		verdict, err := d.registry.DecideStep(d.State(), Question{Seq: d.seq, Intent: step, Revising: d.revising}, i)
		if err != nil {
			return err
		}
		for _, e := range verdict.Outcome.Effects {
			d.Emit(e)
		}
		steps[i] = verdict.Intent
		d.outcome.Notes = append(d.outcome.Notes, verdict.Outcome.Notes...)
		d.outcome.SecretNotes = append(d.outcome.SecretNotes, verdict.Outcome.SecretNotes...)
		if i == 0 {
			d.InScene(verdict.Outcome.Scene)
		} else if verdict.Outcome.Scene != d.outcome.Scene {
			d.InScene(ID{})
		}
	}
	d.intent.Steps = steps
	return nil
}
