package view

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
func (t *Teller) amendment(form Form) (Form, error) {
	e, err := ruling.Find(t.reader, form.Entry)
	if err != nil {
		return form, err
	}
	action := t.registry.Action(e.Intent.Action, e.Intent.Kind)
	if action == nil || !e.IsPlay() {
		return form, fault.Refused(notAmendable, e.Seq)
	}
	params, recorded := action.AllParams(t.registry, t.names, e.Intent), e.Intent.Args
	if action.Subject != rules.Table {
		params, recorded = params.And(line.ActorParam), recorded.With(line.ActorParam.Name, rules.IDValue(e.Intent.Actor))
	}
	for _, p := range params {
		if !t.mayGive(p) || p.Name == rules.SecretParam.Name {
			continue
		}
		f := t.field(t.registry.Words(e.Intent), e.Intent, p, recorded)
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
func (t *Teller) Proposal(seq rules.Seq, changes line.Line) (string, error) {
	e, err := ruling.Find(t.reader, seq)
	if err != nil {
		return "", err
	}
	before, err := t.reader.Corrected(e.Place - 1)
	if err != nil {
		return "", err
	}
	command, err := changes.Changes(t.registry, before, e.Intent)
	if err != nil {
		return "", err
	}
	amend := ruling.Intent(&events.Ruling{Verb: events.Amend, Target: seq}, "")
	return t.format(amend) + " " + line.FormatChanges(t.registry, before, e.Intent, command, t.lang), nil
}
