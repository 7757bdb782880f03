package web

import (
	"mime"
	"net/http"
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/rules"
)

// logPage is how many entries the chronicle shows at a time.
const logPage = 30

// timeline is a page of the log, newest first.
type timeline struct {
	Entries []client.Entry
	Earlier rules.Seq
}

// timeline takes each entry's offers from the state's open rolls, which saves reading every entry in full.
func (v *visit) timeline(q view.LogQuery, state client.State) (timeline, error) {
	log, err := v.table.Log(v.ctx, q)
	offers := map[rules.Seq][]client.Offer{}
	for _, scene := range state.Scenes {
		for _, sheet := range scene.Sheets {
			for _, open := range sheet.Open {
				offers[open.Entry] = append(offers[open.Entry], open.Offers...)
			}
		}
	}
	for i, e := range log.Entries {
		log.Entries[i].Offers = offers[e.Seq]
	}
	slices.Reverse(log.Entries)
	return timeline{log.Entries, log.Earlier}, err
}

func showLog(v *visit) error {
	state, err := v.table.State(v.ctx, client.Past{})
	if err != nil {
		return err
	}
	q := view.LogQuery{Text: v.query("q"), Sheet: v.query("sheet"), Scene: v.query("scene"), Action: v.query("action"), Limit: logPage}
	if q.Rulings = v.query("show") == "rulings"; !q.Rulings {
		q.Status = v.query("show")
	}
	if q.Before, err = parseSeq(v.query("before")); err != nil {
		return err
	}
	if q.Battle, err = parseSeq(v.query("battle")); err != nil {
		return err
	}
	page := struct {
		Scenes   []client.Scene
		Timeline timeline
	}{Scenes: state.Scenes}
	page.Timeline, v.refusal = v.timeline(q, state)
	return v.render("log", page)
}

// download cuts the connection if the export fails, so that the browser keeps no partial file.
func download(v *visit) error {
	file := &attachment{to: v.w, name: v.outline.Name + ".jsonl"}
	err := v.table.Export(v.ctx, file)
	if err != nil && file.started {
		panic(http.ErrAbortHandler)
	}
	return err
}

// attachment becomes a download at its first write. Until then a failure can still be a page.
type attachment struct {
	to      http.ResponseWriter
	name    string
	started bool
}

func (a *attachment) Write(data []byte) (int, error) {
	if !a.started {
		a.to.Header().Set("Content-Type", "application/x-ndjson")
		a.to.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
		a.started = true
	}
	return a.to.Write(data)
}
