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

func showSheet(v *visit) (err error) {
	var page sheetPage
	if page.Past, err = v.past(); err != nil {
		return err
	}
	if page.Sheet, err = v.table.Sheet(v.ctx, v.r.PathValue("sheet"), page.Past); err != nil {
		return err
	}
	if page.Past.At != 0 {
		page.Mine, page.Open = false, nil
		return v.render("sheet", page)
	}
	if page.Quick, err = v.quickVerbs(page.Sheet); err != nil {
		return err
	}
	for _, track := range pictureOf(page.Sheet, v.kindOf(page.Sheet).Picture).Charted {
		steps, err := v.table.Trend(v.ctx, page.ID, track.Key)
		if err != nil {
			return err
		}
		if c := chartOf(track, steps); c.Line != "" {
			page.Charts = append(page.Charts, c)
		}
	}
	if page.Timeline, err = v.timeline(view.LogQuery{Sheet: page.ID, PlayOrder: true, Limit: listed}, client.State{}); err != nil {
		return err
	}
	return v.render("sheet", page)
}

func showWhy(v *visit) error {
	past, err := v.past()
	if err != nil {
		return err
	}
	sheet, err := v.table.Sheet(v.ctx, v.r.PathValue("sheet"), past)
	if err != nil {
		return err
	}
	why, err := v.table.WhyAt(v.ctx, sheet.ID, v.r.PathValue("key"), past)
	if err != nil {
		return err
	}
	drawn := chartOf(why.Figure, why.Steps)
	slices.Reverse(why.Steps)
	return v.render("why", struct {
		client.Why
		ID    string
		Past  client.Past
		Chart chart
	}{why, sheet.ID, past, drawn})
}
