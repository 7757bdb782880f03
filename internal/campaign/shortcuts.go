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

var noProposal = text.Say("the dispute of entry {1} proposes nothing; make a ruling of your own, or uphold the entry",
	"в споре о записи {1} ничего не предложено; вынесите своё решение или подтвердите запись")

// accept makes the ruling that a dispute proposes.
func (d *draft) accept(ctx context.Context, seq rules.Seq) error {
	dispute, err := record.OpenDispute(d.Whole, seq)
	if err != nil {
		return err
	}
	if dispute.Record.Proposal == "" {
		return fault.Refused(noProposal, dispute.Target)
	}
	proposed, err := line.Parse(dispute.Record.Proposal)
	if err != nil {
		return err
	}
	d.body.Note = cmp.Or(d.body.Note, dispute.Note)
	if err := d.rule(ctx, proposed); err != nil {
		return err
	}
	d.body.Ruling.Target = dispute.Target // an insert has none of its own, and must close the dispute too
	return nil
}

var (
	takenBack   = text.T("taken back by its author", "отменено автором")
	nothingMade = text.Say("you have no entry to take back", "у вас нет записи, которую можно отменить")
	notYourLast = text.Say("anyone can take back only their own last entry; for entry {1}, a player can use dispute and a GM void",
		"передумать можно только о своей последней записи; запись {1} игрок может оспорить, а мастер — отменить")
	hasRolled = text.Say("entry {1} rolled dice, so only a ruling can remove it", "в записи {1} был бросок, убрать её может только решение мастера")
	followed  = text.Say("entry {2} has followed entry {1}, so only a ruling can remove it", "после записи {1} уже есть запись {2}, убрать её может только решение мастера")
	reaches   = text.Say("later entries rest on entry {1}, so only a ruling can remove it", "на запись {1} опираются более поздние, убрать её может только решение мастера")
)

// takeBack voids the author's last play. Named, if not zero, is the entry that they mean.
func (d *draft) takeBack(ctx context.Context, named rules.Seq) error {
	last, err := d.Whole.LastPlayBy(d.Member.ID)
	switch {
	case err != nil:
		return err
	case named != 0 && (last == nil || last.Seq != named):
		return fault.Forbidden(notYourLast, named)
	case last == nil || last.Status != events.Standing:
		return fault.Refused(nothingMade)
	case len(last.Outcome.Rolls) > 0:
		return fault.Forbidden(hasRolled, last.Seq)
	}
	if err := d.checkUntouched(last.Seq, last.Scene); err != nil {
		return err
	}
	void, err := line.Compose("", string(events.Void), map[string][]string{
		string(ruling.EntryParam().Name): {strconv.FormatInt(int64(last.Seq), 10)},
	}, "")
	if err != nil {
		return err
	}
	d.body.Note = cmp.Or(d.body.Note, takenBack.In(d.viewer.Lang))
	if err := d.rule(ctx, void); err != nil {
		return err
	}
	if len(d.body.Ruling.Revisions) > 1 {
		return fault.Forbidden(reaches, last.Seq)
	}
	return nil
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
		if e != nil && e.Verb != rules.Word(events.Posted) {
			return fault.Forbidden(followed, seq, e.Seq)
		}
	}
	return nil
}
