package forms

import (
	"context"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/rules"
)

var notAmendable = text.Say("entry {1} is not an action in play, so it has nothing to correct", "запись {1} — не игровое действие, исправлять в ней нечего")

// amendment has the fields of the corrected action, as they stand.
func (pr Presenter) amendment(ctx context.Context, form Form, q FormQuery) (Form, error) {
	e, err := ruling.Find(pr.Reader, form.Entry)
	if err != nil {
		return form, err
	}
	pr = Of(pr.AsOf(e))
	action := pr.Registry.Action(e.Intent.Action, e.Intent.Kind)
	if action == nil || !e.IsPlay() {
		return form, fault.Refused(notAmendable, e.Seq)
	}
	// Slots, stunts and conditions are listed as they were then.
	before, err := pr.Reader.Corrected(e.Place - 1)
	if err != nil {
		return form, err
	}
	s, recorded := pr.newSearch(ctx, before, action, e.Intent), e.Intent.Args
	s.amending, s.in.Args = true, recorded
	params := slices.DeleteFunc(slices.Clone(action.AllParams(pr.Registry, pr.Names, e.Intent)), func(p rules.Param) bool {
		return p.Name == rules.SecretParam.Name || p.Name == rules.OffstageParam.Name || (p.Name == KindKey && action.Name == AddAction) // no ruling changes these
	})
	if action.Subject != rules.Table {
		actor := line.ActorParam
		actor.Kinds = action.Kinds
		params, recorded = params.And(actor), recorded.With(actor.Name, rules.IDValue(e.Intent.Actors()...))
	}
	s.ask(params)
	form.Edits = true
	s.fill(&form, pr.Registry.Words(e.Intent), start{q: q, recorded: recorded})
	for i, f := range form.Fields {
		given := e.Intent.Args.Has(f.Key) && f.Was != nil && f.Type != rules.EntryRef
		form.Fields[i].Main = f.Key == rules.ModParam.Name || (form.Action == AmendAction && given) || (pr.Registry.IsAdded(e.Intent) && f.param.Asking().Main)
	}
	putFirst(form.Fields, func(f Field) bool { return f.Key == rules.ModParam.Name }) // the commonest correction
	return form, nil
}

// Proposal writes the amendment of an entry that a line's arguments ask for, as a dispute quotes it.
func (pr Presenter) Proposal(seq rules.Seq, changes line.Line) (string, error) {
	e, err := ruling.Find(pr.Reader, seq)
	if err != nil {
		return "", err
	}
	before, err := pr.Reader.Corrected(e.Place - 1)
	if err != nil {
		return "", err
	}
	command, err := changes.Changes(pr.Registry, before, e.Intent)
	if err != nil {
		return "", err
	}
	amend := ruling.Intent(&events.Ruling{Verb: events.Amend, Target: seq}, "")
	return pr.Format(amend) + " " + line.FormatChanges(pr.Registry, before, e.Intent, command, pr.Lang), nil
}
