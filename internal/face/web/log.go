package web

import (
	"io"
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
func (req *request) timeline(q view.LogQuery, state client.State) (timeline, error) {
	log, err := req.campaign.Log(req.ctx, q)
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

func showLog(req *request) error {
	state, err := req.campaign.State(req.ctx, client.Past{})
	if err != nil {
		return err
	}
	q := view.LogQuery{Text: req.query("q"), Sheet: req.query("sheet"), Scene: req.query("scene"), Action: req.query("action"), Limit: logPage}
	q.PlayOrder = req.query("order") == "play"
	if q.Rulings = req.query("show") == "rulings"; !q.Rulings {
		q.Status = req.query("show")
	}
	if q.Before, err = parseSeq(req.query("before")); err != nil {
		return err
	}
	if q.Battle, err = parseSeq(req.query("battle")); err != nil {
		return err
	}
	page := struct {
		Scenes   []client.Scene
		Timeline timeline
	}{Scenes: state.Scenes}
	page.Timeline, req.refusal = req.timeline(q, state)
	return req.render("log", page)
}

// download cuts the connection if the export fails, so that the browser keeps no partial file.
func download(req *request) error {
	return req.attach(req.outline.Name+".jsonl", exportType, func(w io.Writer) error { return req.campaign.Export(req.ctx, w) })
}

const exportType = "application/x-ndjson"

// attach breaks the connection if a download fails halfway, so that the browser does not keep it as whole.
func (req *request) attach(name, mediaType string, write func(io.Writer) error) error {
	file := &attachment{to: req.w, name: name, mediaType: mediaType}
	err := write(file)
	if err != nil && file.started {
		panic(http.ErrAbortHandler)
	}
	return err
}

// asDownload has the browser save a reply under a name.
func asDownload(w http.ResponseWriter, name, mediaType string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// attachment becomes a download at its first write. Until then a failure can still be a page.
type attachment struct {
	to              http.ResponseWriter
	name, mediaType string
	started         bool
}

func (a *attachment) Write(data []byte) (int, error) {
	if !a.started {
		asDownload(a.to, a.name, a.mediaType)
		a.started = true
	}
	return a.to.Write(data)
}
