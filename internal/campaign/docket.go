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
	"letopis/internal/decide/ruling"
	"letopis/internal/view/reports"
	"letopis/rules"
)

// A preview decides all later entries again, so one docket has only so many, and so much work in all.
// The others get theirs as the first are settled, or by a preview of accept.
const (
	maxPreviews    = 20
	maxPreviewWork = 10_000
)

// Docket returns what waits for a GM's ruling.
func (c *Campaign) Docket(ctx context.Context) (client.Docket, error) {
	return c.DocketWithin(ctx, maxPreviewWork)
}

// DocketWithin previews only the rulings on the latest entries.
func (c *Campaign) DocketWithin(ctx context.Context, latest rules.Seq) (docket client.Docket, err error) {
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		if !a.IsGM() {
			return access.ErrOnlyGM
		}
		p, err := c.presenter(a)
		if err == nil {
			docket, err = reports.Of(p).Docket()
		}
		if err != nil {
			return err
		}
		all, err := previewsFor(&docket, a)
		for _, wanted := range toPreview(all, latest) {
			if err == nil {
				err = c.previewAccept(ctx, a, wanted)
			}
		}
		return err
	})
	return docket, err
}

// wantedPreview is a proposal on the docket, with the places for what accepting it would do.
type wantedPreview struct {
	seq rules.Seq
	// depth is how many entries it would decide again.
	depth   rules.Seq
	preview **client.Entry
	problem *string
}

func previewsFor(docket *client.Docket, a access.Access) (all []wantedPreview, err error) {
	head := a.Whole.Head.Seq
	for i := range docket.Disputes[:min(len(docket.Disputes), maxPreviews)] {
		if d := &docket.Disputes[i]; d.Proposal != "" {
			all = append(all, wantedPreview{d.Opened.Seq, head - d.Entry.Seq, &d.Preview, &d.Problem})
		}
	}
	for i := range docket.Proposals[:min(len(docket.Proposals), maxPreviews)] {
		p := &docket.Proposals[i]
		e, err := ruling.Find(a.Whole, p.Opened.Seq)
		if err != nil {
			return nil, err
		}
		depth, err := ruling.Depth(a.Whole, e.Record)
		if err != nil {
			return nil, err
		}
		all = append(all, wantedPreview{p.Opened.Seq, depth, &p.Preview, &p.Problem})
	}
	return all, nil
}

// toPreview takes the cheapest first, so that one ruling on an old entry does not use up the work of many.
func toPreview(all []wantedPreview, latest rules.Seq) []wantedPreview {
	all = slices.DeleteFunc(all, func(w wantedPreview) bool { return w.depth >= latest })
	slices.SortStableFunc(all, func(a, b wantedPreview) int { return cmp.Compare(a.depth, b.depth) })
	var work rules.Seq
	for i, w := range all {
		if work += w.depth; work > maxPreviewWork {
			return all[:i]
		}
	}
	return all
}

func (c *Campaign) previewAccept(ctx context.Context, a access.Access, wanted wantedPreview) error {
	d := c.newPreview(a)
	preview, err := d.show(ctx, d.accept(ctx, wanted.seq))
	switch refusal, coded := errors.AsType[*fault.Error](err); {
	case err == nil:
		*wanted.preview = &preview
	case coded && !errors.Is(err, budget.ErrSpent):
		*wanted.problem = refusal.Message.In(c.viewer.Lang)
	default:
		return err
	}
	return nil
}
