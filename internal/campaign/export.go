package campaign

import (
	"context"
	"io"

	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/journal"
)

// Export writes the campaign as JSON Lines. It reads the log itself, not the
// projections, so an export that ends proves that the log is whole.
func (c *Campaign) Export(ctx context.Context, w io.Writer) error {
	known, err := c.Info(ctx)
	if err != nil {
		return err
	}
	out := events.NewExport(w)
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
		return out.Write(e)
	})
	if err == nil {
		err = checkHead(head, known.Head)
	}
	if fault.Is(err, fault.CodeCorrupt) {
		_ = c.engine.using(func(p *projector) error { return p.store.MarkDamaged(ctx, c.id, fault.From(err).Message) }) // the damage is the news
	}
	if err != nil {
		return err
	}
	return out.Close()
}
