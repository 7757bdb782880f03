package web

import (
	"slices"

	"letopis/events"
	"letopis/internal/view"
	"letopis/rules"
)

type sheetPage struct {
	view.Sheet
	Past     view.Past
	Quick    []view.Verb
	Charts   []chart
	Timeline timeline
}

const (
	// charted is how many of a sheet's entries its charts cover, and listed how many its page lists.
	charted = 80
	listed  = 6
)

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
	if page.Quick, err = v.quickVerbs(page.ID); err != nil {
		return err
	}
	log, err := v.table.Log(v.ctx, view.LogQuery{Sheet: page.ID, PlayOrder: true, Limit: charted})
	if err != nil {
		return err
	}
	for _, track := range pictureOf(page.Sheet).Charted {
		if c := chartOf(track, pointsOf(log.Entries, page.Name, track.Key)); c.Line != "" {
			page.Charts = append(page.Charts, c)
		}
	}
	slices.Reverse(log.Entries)
	page.Timeline.Entries = log.Entries[:min(len(log.Entries), listed)]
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
		view.Why
		ID    string
		Past  view.Past
		Chart chart
	}{why, sheet.ID, past, drawn})
}

// pointsOf picks the changes of one number out of a run of entries.
func pointsOf(entries []view.Entry, sheet string, key rules.Word) (steps []view.Step) {
	for _, e := range entries {
		for _, c := range e.Changes {
			if e.Type == view.PlayEntry && e.Status == events.Standing && c.Sheet == sheet && c.What == rules.FigureChange && c.Key == string(key) {
				steps = append(steps, view.Step{Mention: view.Mention{Seq: e.Seq}, From: c.From, To: c.To})
			}
		}
	}
	return steps
}
