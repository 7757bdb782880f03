package campaign

import (
	"cmp"
	"context"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/books"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	noProposal = text.Say("the dispute of entry {1} proposes nothing; make a ruling of your own, or uphold the entry",
		"в споре о записи {1} ничего не предложено; вынесите своё решение или подтвердите запись")
	actionGone = text.Say("the rules in force no longer have the action that entry {1} proposes", "в действующих правилах больше нет действия, предложенного в записи {1}")
	asProposed = text.Say("as proposed in entry {1}", "как предложено в записи {1}")
)

// accept records the line that a proposal or a dispute asks for, as the GM's own.
func (d *draft) accept(ctx context.Context, seq rules.Seq) error {
	asked, err := record.Pending(d.Whole.Reader, seq, record.HasProposal)
	if err != nil {
		return err
	}
	if !record.HasProposal(asked) {
		return fault.Refused(noProposal, asked.Target)
	}
	d.body.Note = cmp.Or(d.body.Note, asked.Note)
	d.body.Author.Accepts, d.body.Author.Proposer = asked.Seq, asked.Author.Name
	post := d.body.Post
	if err := d.grant(ctx, asked); err != nil {
		return err
	}
	if d.body.Post = cmp.Or(d.body.Post, post); d.body.Ruling != nil {
		d.body.Note = cmp.Or(d.body.Note, asProposed.In(d.viewer.Lang, asked.Seq))
		d.body.Ruling.Target = cmp.Or(asked.Target, d.body.Ruling.Target) // an insert has none of its own, and must close its dispute too
	}
	d.giveNewSheet(d.Whole.Roster.Member(asked.Author.Member))
	return nil
}

func (d *draft) grant(ctx context.Context, asked *history.Entry) error {
	ask := asked.Record.Ask
	if ask == nil {
		typed, err := line.Parse(asked.Record.Proposal)
		if err != nil || !ruling.Is(typed) {
			return cmp.Or(err, fault.Refused(actionGone, asked.Seq))
		}
		return d.rule(ctx, typed)
	}
	command := line.Asked(d.rules, ask)
	if command.Action == nil {
		return fault.Refused(actionGone, asked.Seq)
	}
	switch d.body.Post = command.Post; command.Action.Nature {
	case rules.Ruling:
		return d.ruled(ruling.Grant(ctx, d.rulingInput(), ask))
	case rules.Record:
		return d.record(ctx, command)
	default:
		return d.play(command)
	}
}

// giveNewSheet makes the sheet that the entry adds a player's. A GM plays every sheet anyway.
func (d *draft) giveNewSheet(to history.Member) {
	if d.body.Play != nil && d.body.Play.Intent.Action == books.Add && to.Role != "" && to.Role != events.GM {
		d.body.Player = to.ID
	}
}
