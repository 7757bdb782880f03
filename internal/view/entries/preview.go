package entries

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/odds"
	"letopis/projections"
	"letopis/rules"
)

// Simulated is an entry that has not been recorded, with what would follow from it.
type Simulated struct {
	Entry   *projections.Entry
	After   *rules.State
	Revised []*projections.Entry
	// Stale are the revised entries that differ because the rules have changed since.
	Stale []rules.Seq
	// Warnings are what a GM should know before making a ruling.
	Warnings []rules.Message
	// Odds take the place of all that follows from new dice, and RolledFor is the intent that needs them.
	Odds      *odds.Odds
	RolledFor rules.Intent
	// RolledOn has the games that those dice are rolled by.
	RolledOn *rules.State

	veiled bool
}

// Veiled is a play that has no odds for a player, since a secret has a part in it.
func Veiled(seq rules.Seq, public events.Body) Simulated {
	play := public.Play
	return Simulated{veiled: true, Entry: &projections.Entry{
		Seq: seq, Author: public.Author, Note: public.Note, Status: events.Standing,
		Action: play.Intent.Action, Intent: play.Intent, Outcome: play.Outcome, Scene: play.Outcome.Scene, Veil: play.Veil,
	}}
}

var (
	newerRules = text.T(
		"the rules have changed since this entry, and its recorded outcome no longer fits; today's rules decide it",
		"после этой записи правила изменились, и её прежний итог больше не подходит; она решена по нынешним правилам")
	veiledOdds = text.T("A secret has a part in this, so only the GM can see the odds, and whether the rules allow it.",
		"Здесь замешана тайна, поэтому только мастер видит шансы и то, позволяют ли это правила.")
)

// Preview tells an entry as it would be recorded. Its digest is that of the English, so it holds in either language.
func (pr Presenter) Preview(f Simulated) (client.Entry, error) {
	told, err := pr.preview(f, pr.Lang)
	english := told
	if err == nil && pr.Lang != text.English {
		english, err = pr.preview(f, text.English)
	}
	if err != nil {
		return client.Entry{}, err
	}
	if f.veiled { // its line only repeats the request, and every guess at a secret must get the same reply
		english.Line = ""
	}
	err = setDigest(&told, english)
	return told, err
}

func (pr Presenter) preview(f Simulated, lang text.Lang) (client.Entry, error) {
	then, e := Of(pr.In(lang)), *f.Entry
	if f.Odds != nil {
		e.Outcome, e.Changes, e.Consequences = rules.Outcome{}, nil, projections.Consequences{}
	} else if !f.veiled {
		then = Of(then.Foreseeing(&e, f.After, f.Revised))
	}
	told, err := then.Brief(&e, f.Revised)
	if err == nil {
		err = then.compareFiles(&told, &e)
	}
	told.Preview, told.Hash, told.Warnings = true, "", then.Messages(f.Warnings)
	if scene := pr.Now.Scene(e.Scene); e.Verb == "" && scene != nil && scene.Battle != nil {
		told.During = &client.Round{Number: scene.Battle.Round, Since: scene.Battle.Since}
	}
	for i, r := range told.Revised {
		if slices.Contains(f.Stale, r.Seq) {
			told.Revised[i].Warning = newerRules.In(lang)
		}
	}
	switch {
	case f.veiled:
		told.Odds = &client.Odds{Results: []client.Chance{}, Note: veiledOdds.In(lang)}
	case f.Odds != nil:
		then = Of(then.Under(f.RolledOn))
		words := then.Registry.Words(f.RolledFor)
		told.Rolls, told.Odds = then.Rolls(words, f.Odds.Rolls), then.odds(words, *f.Odds)
	}
	return told, err
}
