package campaign

import (
	"context"
	"io"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
)

var notWhole = text.Say("this campaign cannot be exported or verified: {1}", "эту кампанию нельзя выгрузить или проверить: {1}")

// Export writes the campaign as JSON Lines, with the sealed bodies that the viewer may see. It
// reads the log itself, not the projections, so an export that ends proves that the log is whole.
func (c *Campaign) Export(ctx context.Context, w io.Writer) error {
	leave, err := c.engine.followers.admit(c.viewer) // an export is a stream too
	if err != nil {
		return err
	}
	defer leave()
	var hide func(events.Sealed) bool
	err = c.sit(ctx, func(s sitting) error {
		if isUnfinished(s.whole.Campaign) { // its export would pass for the whole campaign
			return fault.Corrupt(notWhole, *s.whole.Damage)
		}
		revealed, err := s.shown.RevealedEntries()
		hide = func(body events.Sealed) bool { return !s.isGM() && !revealed[body.Seq] }
		return err
	})
	if err != nil {
		return err
	}
	out := events.NewExport(w)
	if err := c.audit(ctx, func(e *events.Entry) error { return out.Write(e.Withhold(hide)) }); err != nil {
		return err
	}
	return out.Close()
}

// audit reads the campaign from the log, and stops it taking entries if that is not whole.
func (c *Campaign) audit(ctx context.Context, each func(*events.Entry) error) error {
	known, err := c.Info(ctx)
	if err != nil {
		return err
	}
	var head events.Head
	err = c.engine.journal.ReadCampaign(ctx, c.id, func(stored journal.Stored) error {
		e, err := decode(stored)
		if err == nil {
			err = e.Follows(head)
		}
		if err != nil {
			return err
		}
		head = e.Head()
		return each(e)
	})
	if err == nil {
		err = checkHead(head, known.Head)
	}
	if fault.Is(err, fault.CodeCorrupt) {
		_ = c.engine.using(func(p *projector) error { return p.store.MarkDamaged(ctx, c.id, fault.From(err).Message) }) // the damage is the news
	}
	return err
}
