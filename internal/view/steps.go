package view

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

var (
	eachOf  = text.Say("Each of {1}", "{1} — каждый")
	skipped = text.Say("{1} (skipped: {2})", "{1} (пропущено: {2})")
)

// StepIntents returns the steps of a crowd, or the lines that a line holds.
func (pr *Presenter) StepIntents(in rules.Intent) []rules.Step {
	if pr.Registry.IsCrowd(in) {
		return pr.Registry.Spread(pr.Names, in)
	}
	steps := make([]rules.Step, len(in.Steps))
	for i, step := range in.Steps {
		steps[i] = rules.Step{Slot: i, Intent: step}
	}
	return steps
}

// Steps tells how each step of an entry that stands came out.
func (pr *Presenter) Steps(e *projections.Entry) (told []client.EntryStep) {
	if e.Status != events.Standing || e.Outcome.Steps == nil {
		return nil
	}
	whole := pr.tellingOfPlay(e)
	for _, step := range pr.StepIntents(e.Intent) {
		i := slices.IndexFunc(e.Outcome.Steps, func(o rules.StepOutcome) bool { return o.Slot == step.Slot })
		if i < 0 {
			continue
		}
		t, o := whole, e.Outcome.Steps[i]
		t.in, t.outcome = step.Intent, rules.Outcome{Result: o.Result, Facts: o.Facts}
		one := client.EntryStep{Actor: pr.SheetName(t.in.Actor), Headline: t.say(), Result: o.Result, Facts: o.Facts}
		if o.Skipped != nil {
			one.Skipped = pr.Message(*o.Skipped)
			one.Headline = pr.Say(skipped, one.Headline, one.Skipped)
		}
		told = append(told, one)
	}
	return told
}

// ActorNames lists a crowd's names, or gives the one actor's.
func (pr *Presenter) ActorNames(in rules.Intent) (names []string) {
	for _, id := range in.Actors() {
		names = append(names, pr.SheetName(id))
	}
	return names
}
