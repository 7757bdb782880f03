package ruling

import (
	"cmp"
	"context"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

var badProposal = text.Say(`a proposal is a ruling on the disputed entry, such as "correct {1} mod=0" or "void {1}"`,
	"предложение — это решение по оспоренной записи, например «исправить {1} мод=0» или «отменить {1}»")

// Propose reads a ruling for a GM to make later, which must correct the disputed entry unless that is 0.
// It decides nothing, so that a player can learn no secret from it. For an amendment of what is
// sealed, whose arguments only a GM can look up, it returns nil: that line is kept as it was typed.
func Propose(ctx context.Context, in Input, l line.Line, disputed rules.Seq) (*events.Ask, error) {
	verb := verbOf(l)
	if disputed != 0 && !slices.Contains([]rules.Word{void, amend, reroll, insert, reorder, rewind, overturn}, verb) {
		return nil, fault.Invalid(badProposal, disputed)
	}
	d, err := in.open(l)
	if err != nil {
		return nil, err
	}
	d.ctx = ctx
	if disputed == 0 {
		err = d.checkNamed()
	} else if d.Ruling.Target != disputed && (verb != insert || d.Ruling.Before != disputed) {
		err = fault.Invalid(badProposal, disputed)
	}
	ask := &events.Ask{Intent: rules.Intent{Action: verb, Args: d.args.Without(lineParam.Name)}, Post: d.Post}
	switch {
	case err != nil:
		return nil, err
	case verb == amend:
		return d.proposeChanges(ask)
	case verb == insert:
		return d.proposeInsert(ask)
	default:
		return ask, nil
	}
}

// checkNamed refuses an entry that the ruling could not be made on.
func (d *decision) checkNamed() (err error) {
	var target *history.Entry
	switch rules.Word(d.Ruling.Verb) {
	case void, reroll, reorder:
		_, err = d.targetPlay()
	case uphold, concede:
		_, err = Disputable(d.History, d.Ruling.Target)
	case rewind:
		_, err = Present(d.History, d.Ruling.Target)
	case overturn:
		if target, err = Present(d.History, d.Ruling.Target); err == nil && target.Ruling == nil {
			err = fault.Refused(notRuling, target.Seq)
		}
	}
	if err == nil && d.Ruling.Before != 0 {
		_, err = d.anchor()
	}
	return err
}

func (d *decision) proposeChanges(ask *events.Ask) (*events.Ask, error) {
	target, err := d.targetPlay()
	if err != nil {
		return nil, err
	} else if target.Action == rules.AddGame {
		return nil, fault.Refused(byFileOnly, target.Seq)
	}
	before, err := d.History.Corrected(target.Place - 1)
	if err != nil {
		return nil, err
	}
	changes, err := d.changes(before, target.Intent)
	if err != nil && target.Veil != "" {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	ask.Inner, ask.Amended = changes.Ask(), &rules.Intent{Action: target.Action, Actor: target.Intent.Actor, Kind: target.Intent.Kind}
	for _, p := range changes.Action.Params {
		if p.Type == rules.Choice && target.Intent.Args.Has(p.Name) {
			ask.Amended.Args = ask.Amended.Args.With(p.Name, target.Intent.Args[p.Name])
		}
	}
	return ask, nil
}

func (d *decision) proposeInsert(ask *events.Ask) (*events.Ask, error) {
	anchor, err := d.anchor()
	if err != nil {
		return nil, err
	}
	before, err := d.History.Corrected(anchor.Place - 1)
	if err != nil {
		return nil, err
	}
	command, err := d.resolve(before, d.forgotten)
	if err == nil && command.Action.Nature != rules.Play {
		err = fault.Refused(insertsPlay)
	}
	ask.Inner = command.Ask()
	return ask, err
}

// Grant makes a ruling that [Propose] has read. The rules of its own place judge a line that it inserts.
func Grant(ctx context.Context, in Input, ask *events.Ask) (Result, error) {
	d := in.begin(line.Asked(in.Registry, ask))
	if d.ctx = ctx; ask.Inner != nil {
		d.proposed = new(line.Asked(in.Registry, ask.Inner))
	}
	err := deciders[ask.Intent.Action](d)
	return d.Result, err
}

// Depth returns about how many entries a proposal would have decided again: none, unless it is a ruling.
func Depth(r Finder, proposal *events.Record) (rules.Seq, error) {
	head := r.Summary().Head.Seq
	if proposal.Ask == nil { // its target is unknown until its line is read
		return head, nil
	}
	in := proposal.Ask.Intent
	if deciders[in.Action] == nil {
		return 0, nil
	}
	earliest := min(cmp.Or(in.Args[entryParam.Name].Entry(), head), cmp.Or(in.Args[beforeParam.Name].Entry(), head))
	if in.Action == overturn {
		old, err := Find(r, earliest)
		if err != nil {
			return 0, err
		}
		if old.Ruling != nil {
			earliest = min(cmp.Or(old.Target, earliest), cmp.Or(old.Ruling.Before, earliest))
		}
	}
	return head - earliest, nil
}
