package web

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/internal/view/forms"
)

type sheetPage struct {
	client.Sheet
	Past     client.Past
	Quick    []forms.Verb
	Charts   []chart
	Timeline timeline
}

// listed is how many of a sheet's entries its page lists.
const listed = 6

func showSheet(req *request) (err error) {
	var page sheetPage
	if page.Past, err = req.past(); err != nil {
		return err
	}
	if page.Sheet, err = req.campaign.Sheet(req.ctx, req.r.PathValue("sheet"), page.Past); err != nil {
		return err
	}
	if page.Past.At != 0 {
		page.Mine, page.Open = false, nil
		return req.render("sheet", page)
	}
	verbs, err := req.campaign.Verbs(req.ctx, page.ID)
	if err != nil {
		return err
	}
	page.Quick = req.quickVerbs(page.Sheet, verbs)
	for _, track := range pictureOf(page.Sheet, req.kindOf(page.Sheet).Picture).Charted {
		steps, err := req.campaign.Trend(req.ctx, page.ID, track.Key)
		if err != nil {
			return err
		}
		if c := chartOf(track, steps); c.Line != "" {
			page.Charts = append(page.Charts, c)
		}
	}
	if page.Timeline, err = req.timeline(view.LogQuery{Sheet: page.ID, PlayOrder: true, Limit: listed}, client.State{}); err != nil {
		return err
	}
	return req.render("sheet", page)
}

func showWhy(req *request) error {
	past, err := req.past()
	if err != nil {
		return err
	}
	sheet, err := req.campaign.Sheet(req.ctx, req.r.PathValue("sheet"), past)
	if err != nil {
		return err
	}
	why, err := req.campaign.WhyAt(req.ctx, sheet.ID, req.r.PathValue("key"), past)
	if err != nil {
		return err
	}
	drawn := chartOf(why.Figure, why.Steps)
	slices.Reverse(why.Steps)
	return req.render("why", struct {
		client.Why
		ID    string
		Past  client.Past
		Chart chart
	}{why, sheet.ID, past, drawn})
}

// isSum reports a figure that is more than its first term. A name that is only read, or that adds 0, does not count.
func isSum(terms []client.Term) bool {
	terms = slices.DeleteFunc(slices.Clone(terms), func(t client.Term) bool { return t.Aside })
	return len(terms) > 1 && slices.ContainsFunc(terms[1:], func(t client.Term) bool { return t.Value != 0 })
}
