package campaign

import (
	"context"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/journal"
	"letopis/projections"
)

var (
	misfiled = words.Phrase("misfiled", "entry {1} belongs to another campaign", "запись {1} относится к другой кампании")
	lostTail = words.Phrase("lost-tail",
		"the log has lost entries: the campaign had reached entry {1}", "журнал потерял записи: кампания доходила до записи {1}")
	otherHead = words.Phrase("other-head",
		"entry {1} is not the one that was recorded under that number", "запись {1} — не та, что была сделана под этим номером")
	headsDiffer = words.Phrase("heads-differ",
		"heads.json says that the campaign had reached entry {1}, and the log does not have that entry. Either the log has lost it, or the file is wrong; "+
			"if nothing is lost, stop the server, delete heads.json and run letopis rebuild",
		"по файлу heads.json кампания доходила до записи {1}, а в журнале такой записи нет. Либо журнал её потерял, либо ошибка в файле; "+
			"если ничего не пропало, остановите сервер, удалите heads.json и выполните letopis rebuild")
)

func decode(stored journal.Stored) (*events.Entry, error) {
	e, err := events.Decode(stored.Message)
	if err == nil && e.Campaign != stored.Campaign {
		return nil, fault.Corrupt(misfiled, e.Seq)
	}
	return e, err
}

// checkHead compares a campaign's head with one that it is known to have reached.
func checkHead(head, known events.Head) error {
	switch {
	case head.Seq < known.Seq:
		return fault.Corrupt(lostTail, known.Seq)
	case head.Seq == known.Seq && head.Hash != known.Hash:
		return fault.Corrupt(otherHead, known.Seq)
	default:
		return nil
	}
}

// noteLostTail stops the campaigns whose last entries only the projections still have.
// The log will reuse those positions, so the checkpoint goes back.
func (p *projector) noteLostTail(ctx context.Context) error {
	last, err := p.journal.Last(ctx)
	if err != nil || uint64(last) >= p.store.Position() {
		return err
	}
	all, err := p.store.Campaigns(ctx)
	if err != nil {
		return err
	}
	for _, c := range all {
		if c.Position > uint64(last) {
			if err := p.store.MarkDamaged(ctx, c.ID, lostTail.With(c.Head.Seq)); err != nil {
				return err
			}
		}
	}
	return p.store.Project(ctx, uint64(last), nil)
}

// checkHeads stops the campaigns that fall short of the heads kept outside both stores.
func (p *projector) checkHeads(ctx context.Context, known map[uuid.UUID]events.Head) error {
	all, err := p.store.Campaigns(ctx)
	if err != nil {
		return err
	}
	heads := headsOf(all)
	for id, head := range known {
		if checkHead(heads[id], head) != nil {
			if err := p.store.MarkDamaged(ctx, id, headsDiffer.With(head.Seq)); err != nil {
				return err
			}
		}
	}
	for id, head := range heads {
		p.journal.NoteHead(id, head)
	}
	return nil
}

func isDamaged(c *projections.Campaign) bool { return c.Damage != nil && !isUnfinished(c) }

func headsOf(all []*projections.Campaign) map[uuid.UUID]events.Head {
	heads := make(map[uuid.UUID]events.Head, len(all))
	for _, c := range all {
		heads[c.ID] = c.Head
	}
	return heads
}
