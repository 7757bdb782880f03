package entries

import (
	"maps"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/odds"
	"letopis/internal/history"
	"letopis/projections"
	"letopis/rules"
)

// stepOdds tells once the odds that neighbours in a crowd share.
func (pr Presenter) stepOdds(steps []odds.Step) (told []client.StepOdds) {
	var run rules.Intent
	for _, step := range steps {
		in, one := step.Intent, pr.odds(pr.Registry.Words(step.Intent), step.Odds)
		if last := len(told) - 1; last >= 0 && in.Action == run.Action && in.Actor != run.Actor && maps.EqualFunc(in.Args, run.Args, rules.Value.Equal) &&
			slices.Equal(one.Results, told[last].Results) && one.Note == told[last].Note {
			run.Crowd, told = append(run.Actors(), in.Actor), told[:last]
		} else {
			run = in
		}
		told = append(told, client.StepOdds{Headline: pr.Deed(&projections.Entry{Action: run.Action, Intent: run}), Results: one.Results, Note: one.Note, Bounded: one.Bounded})
	}
	return told
}

// stepStandings says how each sheet of a crowd fared, such as "Drone: success, total 30".
func (pr Presenter) stepStandings(words *text.Glossary, steps []history.StepStanding) string {
	var told []string
	for _, step := range steps {
		if one := pr.standing(words, projections.Standing{Status: events.Standing, Result: step.Result, Facts: step.Facts}); one.Result != "" || one.Total != nil {
			told = append(told, text.Join(": ", pr.SheetName(step.Sheet), one.Text))
		}
	}
	return strings.Join(told, "; ")
}
