package campaign

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/rules"
)

var (
	takenBack   = text.T("taken back by its author", "отменено автором")
	nothingMade = text.Say("you have no entry to take back", "у вас нет записи, которую можно отменить")
	notYourLast = text.Say("anyone can take back only their own last entry; for entry {1}, a player can use dispute and a GM void",
		"передумать можно только о своей последней записи; запись {1} игрок может оспорить, а мастер — отменить")
	hasRolled = text.Say("entry {1} rolled dice, so only a ruling can remove it", "в записи {1} был бросок, убрать её может только решение мастера")
	metSecret = text.Say("entry {1} touched a secret, so only a ruling can remove it", "запись {1} затронула тайну, убрать её может только решение мастера")
	followed  = text.Say("entry {2} has followed entry {1}, so only a ruling can remove it", "после записи {1} уже есть запись {2}, убрать её может только решение мастера")
	reaches   = text.Say("later entries rest on entry {1}, so only a ruling can remove it", "на запись {1} опираются более поздние, убрать её может только решение мастера")
)

// takeBack voids the author's last play, or withdraws a proposal that they have made since. Named, if not zero, is the entry that they mean.
func (d *draft) takeBack(ctx context.Context, named rules.Seq) error {
	if err := d.checkUndoIsOfPlay(named); err != nil {
		return err
	}
	last, err := d.Whole.LastPlayBy(d.Member.ID)
	switch proposal := d.records().LastProposal(); {
	case err != nil:
		return err
	case proposal != 0 && (named == proposal || (named == 0 && (last == nil || last.Seq < proposal))):
		return d.decideOn(ctx, record.Withdraw, proposal, d.decideLine)
	case named != 0 && (last == nil || last.Seq != named):
		return fault.Forbidden(notYourLast, named)
	case last == nil || last.Status != events.Standing:
		return fault.Refused(nothingMade)
	case slices.ContainsFunc(last.Outcome.Rolls, func(r rules.Roll) bool { return r.Count > 0 || r.Secret }):
		return fault.Forbidden(hasRolled, last.Seq)
	case last.Veil != "" && d.rules.For(nil).Action(last.Intent.Action, last.Intent.Kind) == nil:
		// A file's action can tell something of a secret without any dice, and must not do so for nothing.
		return fault.Forbidden(metSecret, last.Seq)
	}
	if err := d.checkUntouched(last.Seq, last.Scene); err != nil {
		return err
	}
	d.body.Note = cmp.Or(d.body.Note, takenBack.In(d.viewer.Lang))
	if err := d.decideOn(ctx, rules.Word(events.Void), last.Seq, d.rule); err != nil {
		return err
	}
	if len(d.body.Ruling.Revisions) > 1 {
		return fault.Forbidden(reaches, last.Seq)
	}
	return nil
}

// decideOn decides the line of an action on an entry, with the draft's note.
func (d *draft) decideOn(ctx context.Context, action rules.Word, seq rules.Seq, decide func(context.Context, line.Line) error) error {
	l, err := line.Compose("", string(action), map[string][]string{
		string(ruling.EntryParam().Name): {strconv.FormatInt(int64(seq), 10)},
	}, d.body.Note)
	if err != nil {
		return err
	}
	return decide(ctx, l)
}

var notByUndo = text.Say("entry {1} is about the campaign itself, and is not taken back; to change it, use “{2}”",
	"запись {1} касается самой кампании, и передумать о ней нельзя; для этого есть действие «{2}»")

// checkUndoIsOfPlay keeps a GM who regrets a new name from voiding the play before it instead.
func (d *draft) checkUndoIsOfPlay(named rules.Seq) error {
	latest, err := d.Whole.Entry(d.Whole.Head.Seq)
	if err != nil || named != 0 || latest.Author.Member != d.Member.ID {
		return err
	}
	switch latest.Verb {
	case record.RenameCampaign:
		return fault.Refused(notByUndo, latest.Seq, text.Typed(record.RenameCampaign))
	case record.UnarchiveCampaign:
		return fault.Refused(notByUndo, latest.Seq, text.Typed(record.ArchiveCampaign))
	default:
		return nil
	}
}

// checkUntouched finds play, a dispute or a ruling that has come after an entry.
func (d *draft) checkUntouched(seq rules.Seq, scene rules.ID) error {
	later, err := d.Whole.Mentions(seq)
	if err != nil {
		return err
	}
	next, err := d.Whole.PlayedAfter(seq, scene)
	if err != nil {
		return err
	}
	for _, e := range slices.Insert(later, 0, next) {
		if e != nil && e.Verb != rules.Word(events.Posted) && e.Verb != rules.Word(events.Commented) {
			return fault.Forbidden(followed, seq, e.Seq)
		}
	}
	return nil
}
