package campaign

import (
	"context"
	"math"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/view/reports"
	"letopis/rules"
)

// maxPreviews bounds the work of one docket. Later disputes get theirs as the first are settled.
const maxPreviews = 20

// Docket returns what waits for a GM's ruling.
func (c *Campaign) Docket(ctx context.Context) (client.Docket, error) {
	return c.DocketWithin(ctx, math.MaxInt64)
}

// DocketWithin previews only the disputes of the latest entries, since a preview decides all later ones again.
func (c *Campaign) DocketWithin(ctx context.Context, latest rules.Seq) (docket client.Docket, err error) {
	err = c.sit(ctx, func(s sitting) error {
		if !s.isGM() {
			return errOnlyGM
		}
		p, err := c.presenter(s)
		if err != nil {
			return err
		}
		if docket, err = reports.Of(p).Docket(); err != nil {
			return err
		}
		for i := range docket.Disputes[:min(len(docket.Disputes), maxPreviews)] {
			dispute := &docket.Disputes[i]
			if dispute.Proposal == "" || s.whole.Head.Seq-dispute.Entry.Seq >= latest {
				continue
			}
			preview, err := c.previewAt(s, func(d *draft) error { return d.accept(dispute.Entry.Seq) })
			if err != nil {
				dispute.Problem = fault.From(err).Message.In(c.viewer.Lang)
			} else {
				dispute.Preview = &preview
			}
		}
		return nil
	})
	return docket, err
}
