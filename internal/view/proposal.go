package view

import (
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/projections"
	"letopis/rules"
)

var withModifier = text.Say("{1}, with a modifier of {2:+}", "{1} с модификатором {2:+}")

// Proposed writes the line that a proposal or a dispute asks for, with today's names.
func (pr *Presenter) Proposed(e *projections.Entry) string {
	return line.FormatProposal(pr.Registry, pr.Names, e.Record, pr.Lang)
}

// ProposedDeed tells what a proposal would have the GM record. It is empty for any other record.
func (pr *Presenter) ProposedDeed(r *events.Record) string {
	if r.Type != events.Proposed || r.Ask == nil {
		return ""
	}
	// In a sentence of the chronicle the GM goes by name, and this one is not theirs yet.
	t := telling{Presenter: pr, in: r.Ask.Intent, author: events.Author{Name: theGM.In(pr.Lang)}}
	if mod := r.Ask.Intent.Args[rules.ModParam.Name].Number(); mod != 0 { // it may be all that needs the GM
		return pr.Say(withModifier, t.say(), mod)
	}
	switch inner := r.Ask.Inner; {
	case inner == nil:
	case r.Ask.Amended == nil:
		t.about = telling{Presenter: pr, in: inner.Intent, author: t.author}.say()
	default:
		changes := &events.Amendment{Actor: inner.Intent.Actor, Kind: inner.Intent.Kind, Args: inner.Intent.Args}
		for _, face := range inner.Dice {
			changes.Dice = append(changes.Dice, rules.Die{Face: int(face)})
		}
		_, t.changes = pr.amended(&projections.Entry{Intent: *r.Ask.Amended}, changes)
	}
	return t.say()
}
