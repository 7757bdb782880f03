package view

import (
	"math"
	"slices"

	"letopis/events"
	"letopis/internal/odds"
	"letopis/internal/text"
	"letopis/projections"
	"letopis/rules"
)

// Foreseen is an entry that has not been recorded, with what would follow from it.
type Foreseen struct {
	Entry   *projections.Entry
	After   *rules.State
	Revised []*projections.Entry
	// Stale are the revised entries that differ because the rules have changed since.
	Stale []rules.Seq
}

var (
	newerRules = text.T(
		"the rules have changed since this entry, and its recorded outcome no longer fits; today's rules decide it",
		"после этой записи правила изменились, и её прежний итог больше не подходит; она решена по нынешним правилам")
	tooManyWays = text.T("there are too many ways for this to fall to count them all", "исходов слишком много, чтобы посчитать все")
	veiledOdds  = text.T("A secret has a part in this, so only the GM can see the odds, and whether the rules allow it.",
		"Здесь замешана тайна, поэтому только мастер видит шансы и то, позволяют ли это правила.")
	rangeOf = text.Say("from {1} to {2}, on average {3}", "от {1} до {2}, в среднем {3}")
)

// Preview tells an entry that needs no new dice as it would be recorded.
func (t *Teller) Preview(f Foreseen) (Entry, error) {
	known := t.names.Sheets
	t.now, t.names = f.After, f.After
	t.know(known)
	told, err := t.entry(f.Entry, f.Revised)
	told.Preview, told.Hash = true, ""
	for i, r := range told.Revised {
		if slices.Contains(f.Stale, r.Seq) {
			told.Revised[i].Warning = newerRules.In(t.lang)
		}
	}
	return told, err
}

// Chances tells an entry that needs new dice, without them. The intent is the one that they are rolled for.
func (t *Teller) Chances(e *projections.Entry, in rules.Intent, o odds.Odds) (Entry, error) {
	e.Outcome, e.Changes, e.Consequences = rules.Outcome{}, nil, projections.Consequences{}
	told, err := t.Preview(Foreseen{Entry: e, After: t.now})
	words := t.registry.Words(in)
	told.Rolls, told.Odds = t.rolls(words, o.Rolls), &Odds{Results: []Chance{}}
	for _, c := range o.Results {
		chance, _ := c.Chance.Float64()
		told.Odds.Results = append(told.Odds.Results, Chance{
			Result: c.Result, Label: words.Label(c.Result, t.lang), Fraction: c.Chance.RatString(), Percent: math.Round(chance*10_000) / 100,
		})
	}
	switch {
	case o.TooMany:
		told.Odds.Note = tooManyWays.In(t.lang)
	case o.Mean != nil:
		told.Odds.Note = t.say(rangeOf, o.Min, o.Max, o.Mean.FloatString(2))
	}
	return told, err
}

// Veiled tells a player of a play that has no odds for them, since a secret has a part in it.
func (t *Teller) Veiled(seq rules.Seq, public events.Body) (Entry, error) {
	play := public.Play
	e := &projections.Entry{
		Seq: seq, Author: public.Author, Note: public.Note, Status: events.Standing,
		Action: play.Intent.Action, Intent: play.Intent, Outcome: play.Outcome, Scene: play.Outcome.Scene, Veil: play.Veil,
	}
	told, err := t.Preview(Foreseen{Entry: e, After: t.now})
	told.Odds = &Odds{Results: []Chance{}, Note: veiledOdds.In(t.lang)}
	return told, err
}
