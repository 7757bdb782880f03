package web

import (
	"cmp"
	"strconv"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
	"letopis/internal/view/post"
)

// A browser remembers how it last asked for a post. Whole is what it asks for to forget a fit.
const formatCookie, fitCookie, whole = "format", "fit", "whole"

var formatLabels = map[client.Format]text.Text{
	client.BBCode: text.T("BBCode", "BBCode"), client.Markdown: text.T("Markdown", "Markdown"), client.PlainText: text.T("Plain text", "Текст"),
}

// sharePage has a post if its address says what about, and always the ways to ask for one.
type sharePage struct {
	What           string
	Title          text.Text
	Post           *client.Post
	Formats        []client.Format
	Labels         map[client.Format]text.Text
	Scenes         []client.Scene
	Fit            client.Fit
	MinFit, MaxFit int
}

// Length is a forum's limit, or 0 for a chat.
func (p sharePage) Length() int {
	length, _ := strconv.Atoi(string(p.Fit))
	return length
}

// Ordinal counts parts from 1.
func (sharePage) Ordinal(index int) int { return index + 1 }

// topic is one value of ?what=, which reads the rest of the query.
type topic struct {
	title   text.Text
	subject func(*request) (post.Subject, error)
}

var topics = map[string]topic{
	"entries": {text.T("Entries", "Записи"), func(req *request) (post.Subject, error) { return req.run() }},
	"recap": {text.T("Recap", "Пересказ"), func(req *request) (post.Subject, error) {
		run, err := req.run()
		if req.r.URL.Query().Has("last") { // the form's span is open at the end
			run.Last = cmp.Or(run.Last, req.outline.Head.Seq)
		}
		return post.Recap(run), err
	}},
	"rolls": {text.T("Rolls since your last copy", "Броски с прошлого копирования"), (*request).newRolls},
	"round": {text.T("Round summary", "Сводка раунда"), func(req *request) (post.Subject, error) { return post.Round{Scene: req.query("scene")}, nil }},
	"battle": {text.T("Battle report", "Итоги боя"), func(req *request) (post.Subject, error) {
		entry, err := parseSeq(req.query("entry"))
		return post.Battle{Entry: entry}, err
	}},
	"sheet": {text.T("Sheet", "Анкета"), func(req *request) (post.Subject, error) {
		past, err := req.past()
		return post.Sheet{Name: req.query("sheet"), Past: past}, err
	}},
	"signature": {text.T("Signature", "Подпись"), func(req *request) (post.Subject, error) { return post.Signature{Sheet: req.query("sheet")}, nil }},
}

func (req *request) run() (run post.Entries, err error) {
	if run.First, err = parseSeq(req.query("first")); err == nil {
		run.Last, err = parseSeq(req.query("last"))
	}
	return run, err
}

func (req *request) fit() client.Fit {
	if fit := cmp.Or(req.query("fit"), req.cookie(fitCookie)); fit != whole {
		return client.Fit(fit)
	}
	return ""
}

var noTopic = text.Say("a post cannot be about “{1}”", "поста на тему «{1}» не бывает")

func showShare(req *request) error {
	state, err := req.campaign.State(req.ctx, client.Past{})
	if err != nil {
		return err
	}
	page := sharePage{What: req.query("what"), Formats: post.Formats(), Labels: formatLabels, Scenes: state.Scenes, Fit: req.fit(), MinFit: post.MinFit, MaxFit: post.MaxFit}
	if about, known := topics[page.What]; known {
		page.Title = about.title
		page.Post, req.refusal = req.post(about)
	} else if page.What != "" {
		req.refusal = fault.Unknown(noTopic, page.What)
	}
	return req.render("share", page)
}

// post remembers a format that was asked for, so that one tap copies in it from then on.
func (req *request) post(about topic) (*client.Post, error) {
	subject, err := about.subject(req)
	if err != nil {
		return nil, err
	}
	options := post.Options{Format: client.Format(cmp.Or(req.query("format"), req.cookie(formatCookie))), Fit: req.fit(), Origin: wire.Origin(req.r)}
	written, err := req.campaign.Post(req.ctx, subject, options, req.audience())
	if err != nil {
		return nil, err
	}
	if req.query("format") != "" {
		req.setCookie(formatCookie, string(written.Format))
	}
	if req.query("fit") != "" {
		req.setCookie(fitCookie, string(options.Fit))
	}
	return &written, nil
}

func (req *request) audience() campaign.Audience { return req.query("secrets") != "" }

// A GM's file says in its name which of the two it is, since it outlives the page that said so.
var withSecrets, withoutSecrets = text.T(" (with secrets)", " (с тайным)"), text.T(" (secrets left out)", " (без тайного)")

func downloadCSV(req *request) error {
	rows := client.CSVQuery{Table: client.CSVTable(req.r.PathValue("table")), Sheet: req.query("sheet"), Struck: req.query("struck") != ""}
	file, err := req.campaign.CSV(req.ctx, rows, wire.Origin(req.r), req.audience())
	if err != nil {
		return err
	}
	name := req.outline.Name + " " + string(rows.Table)
	if file.SecretsOmitted {
		name += withoutSecrets.In(req.viewer.Lang)
	} else if req.audience() == campaign.GMOnly {
		name += withSecrets.In(req.viewer.Lang)
	}
	asDownload(req.w, name+".csv", post.CSVType)
	_, _ = req.w.Write(file.Content) // only a browser that has gone can fail this
	return nil
}
