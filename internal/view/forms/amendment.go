package forms

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/rules"
)

var notAmendable = text.Say("entry {1} is not an action in play, so it has nothing to amend", "запись {1} — не игровое действие, исправлять в ней нечего")

// amendment has the fields of the amended action, as they stand.
func (pr Presenter) amendment(form Form) (Form, error) {
	e, err := ruling.Find(pr.Reader, form.Entry)
	if err != nil {
		return form, err
	}
	action := pr.Registry.Action(e.Intent.Action, e.Intent.Kind)
	if action == nil || !e.IsPlay() {
		return form, fault.Refused(notAmendable, e.Seq)
	}
	params, recorded := action.AllParams(pr.Registry, pr.Names, e.Intent), e.Intent.Args
	if action.Subject != rules.Table {
		params, recorded = params.And(line.ActorParam), recorded.With(line.ActorParam.Name, rules.IDValue(e.Intent.Actor))
	}
	for _, p := range params {
		if !pr.mayGive(p) || p.Name == rules.SecretParam.Name {
			continue
		}
		f := pr.field(pr.Registry.Words(e.Intent), e.Intent, p, recorded)
		f.Main = p.Name == rules.ModParam.Name || (form.Action == AmendAction && e.Intent.Args.Has(p.Name) && f.Was != nil && p.Type != rules.EntryRef)
		if p.Name == rules.ModParam.Name { // the commonest correction
			form.Fields = slices.Insert(form.Fields, 0, f)
		} else {
			form.Fields = append(form.Fields, f)
		}
	}
	form.Edits = true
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
