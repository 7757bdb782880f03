package campaign

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/view/reports"
	"letopis/rules"
)

// A preview decides all later entries again, so one docket has only so many, and so much work in all.
// Other disputes get theirs as the first are settled, or by a preview of accept.
const (
	maxPreviews    = 20
	maxPreviewWork = 10_000
)

// Docket returns what waits for a GM's ruling.
func (c *Campaign) Docket(ctx context.Context) (client.Docket, error) {
	return c.DocketWithin(ctx, maxPreviewWork)
}

// DocketWithin previews only the disputes of the latest entries.
func (c *Campaign) DocketWithin(ctx context.Context, latest rules.Seq) (docket client.Docket, err error) {
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		if !a.IsGM() {
			return access.ErrOnlyGM
		}
		p, err := c.presenter(a)
		if err == nil {
			docket, err = reports.Of(p).Docket()
		}
		for _, dispute := range toPreview(docket.Disputes, a.Whole.Head.Seq, latest) {
			if err == nil {
				err = c.previewDispute(ctx, a, dispute)
			}
		}
		return err
	})
	return docket, err
}

// toPreview takes the cheapest first, so that one dispute of an old entry does not use up the work of many.
func toPreview(disputes []client.Dispute, head, latest rules.Seq) (chosen []*client.Dispute) {
	for i := range disputes[:min(len(disputes), maxPreviews)] {
		if d := &disputes[i]; d.Proposal != "" && head-d.Entry.Seq < latest {
			chosen = append(chosen, d)
		}
	}
	slices.SortStableFunc(chosen, func(a, b *client.Dispute) int { return cmp.Compare(b.Entry.Seq, a.Entry.Seq) })
	var work rules.Seq
	for i, d := range chosen {
		if work += head - d.Entry.Seq; work > maxPreviewWork {
			return chosen[:i]
		}
	}
	return chosen
}

func (c *Campaign) previewDispute(ctx context.Context, a access.Access, dispute *client.Dispute) error {
	d := c.newPreview(a)
	preview, err := d.show(ctx, d.accept(ctx, dispute.Entry.Seq))
	switch refusal, coded := errors.AsType[*fault.Error](err); {
	case err == nil:
		dispute.Preview = &preview
	case coded && !errors.Is(err, budget.ErrSpent):
		dispute.Problem = refusal.Message.In(c.viewer.Lang)
	default:
		return err
	}
	return nil
}
