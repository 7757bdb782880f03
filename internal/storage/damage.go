package storage

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
)

var (
	words = text.BuiltIn("campaign")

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
func (s *Storage) noteLostTail(ctx context.Context, st *store) error {
	last, err := s.Journal.Last(ctx)
	if err != nil {
		return err
	}
	all, err := st.Campaigns(ctx)
	if err != nil {
		return err
	}
	for _, c := range all {
		if c.Position > uint64(last) {
			if err := st.MarkDamaged(ctx, c.ID, lostTail.With(c.Head.Seq)); err != nil {
				return err
			}
		}
	}
	return st.Project(ctx, min(st.Position(), uint64(last)), nil)
}

// checkHeads stops the campaigns that fall short of the heads kept outside both stores.
func (s *Storage) checkHeads(ctx context.Context, st *store, known map[uuid.UUID]events.Head) error {
	all, err := st.Campaigns(ctx)
	if err != nil {
		return err
	}
	heads := headsOf(all)
	for id, head := range known {
		if checkHead(heads[id], head) != nil {
			if err := st.MarkDamaged(ctx, id, headsDiffer.With(head.Seq)); err != nil {
				return err
			}
		}
	}
	for id, head := range heads {
		s.Journal.NoteHead(id, head)
	}
	return nil
}

// Audit reads a campaign from the log, and stops it taking entries if that is not whole.
func (s *Storage) Audit(ctx context.Context, id uuid.UUID, each func(projections.Logged) error) error {
	known, err := s.current().Find(ctx, id.String())
	if known == nil {
		return cmp.Or(err, projections.ErrNoCampaign)
	}
	var head events.Head
	err = s.Journal.ReadCampaign(ctx, id, func(stored journal.Stored) error {
		if err := budget.Spend(ctx); err != nil {
			return err
		}
		next := logged(stored)
		if next.Damage != nil {
			return next.Damage
		}
		if err := next.Entry.Follows(head); err != nil {
			return err
		}
		head = next.Entry.Head()
		return each(next)
	})
	if err == nil {
		err = checkHead(head, known.Head)
	}
	if fault.Is(err, fault.CodeCorrupt) {
		_ = s.withStore(ctx, func(st *store) error { return st.MarkDamaged(ctx, id, fault.From(err).Message) }) // the damage is the news
	}
	return err
}

// CheckLog is [Storage.Audit] for its verdict alone.
func (s *Storage) CheckLog(ctx context.Context, id uuid.UUID) error {
	return s.Audit(ctx, id, func(projections.Logged) error { return nil })
}

// HasAll reports that the projections have every entry that a campaign is known to have reached.
func (s *Storage) HasAll(ctx context.Context, c *projections.Campaign) (bool, error) {
	last, err := s.Journal.LastOf(ctx, c.ID)
	return !isUnfinished(c) && c.Head.Seq > 0 && uint64(last) <= c.Position && checkHead(c.Head, s.Journal.Heads()[c.ID]) == nil, err
}

func isDamaged(c *projections.Campaign) bool { return c.Damage != nil && !isUnfinished(c) }

func headsOf(all []*projections.Campaign) map[uuid.UUID]events.Head {
	heads := make(map[uuid.UUID]events.Head, len(all))
	for _, c := range all {
		heads[c.ID] = c.Head
	}
	return heads
}

// InspectLog stops every campaign of which the log has lost something, and returns all
// the campaigns. Otherwise play would go on from the projections, over a hole.
func (s *Storage) InspectLog(ctx context.Context) ([]*projections.Campaign, error) {
	whole, err := s.Journal.Whole(ctx)
	if err != nil && !fault.Is(err, fault.CodeCorrupt) {
		return nil, err
	}
	all, err := s.Campaigns(ctx)
	if whole || err != nil {
		return all, err
	}
	for _, c := range slices.DeleteFunc(all, isDamaged) {
		if err := s.CheckLog(ctx, c.ID); err != nil && !fault.Is(err, fault.CodeCorrupt) {
			return nil, err
		}
	}
	return s.Campaigns(ctx)
}
