package web

import (
	"cmp"
	"mime"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
	"letopis/internal/face/post"
)

const formatCookie = "format"

var formatLabels = map[client.Format]text.Text{
	client.BBCode: text.T("BBCode", "BBCode"), client.Markdown: text.T("Markdown", "Markdown"), client.PlainText: text.T("Plain text", "Текст"),
}

// sharePage has a post if its address says what about, and always the ways to ask for one.
type sharePage struct {
	What    string
	Title   text.Text
	Post    *client.Post
	Formats []client.Format
	Labels  map[client.Format]text.Text
	Scenes  []client.Scene
}

// topic is one value of ?what=, which reads the rest of the query.
type topic struct {
	title   text.Text
	subject func(*visit) (post.Subject, error)
}

var topics = map[string]topic{
	"entries": {text.T("Entries", "Записи"), func(v *visit) (_ post.Subject, err error) {
		var run post.Entries
		if run.First, err = parseSeq(v.query("first")); err == nil {
			run.Last, err = parseSeq(v.query("last"))
		}
		return run, err
	}},
	"rolls": {text.T("Rolls since your last copy", "Броски с прошлого копирования"), (*visit).newRolls},
	"round": {text.T("Round summary", "Сводка раунда"), func(v *visit) (post.Subject, error) { return post.Round{Scene: v.query("scene")}, nil }},
	"battle": {text.T("Battle report", "Итоги боя"), func(v *visit) (post.Subject, error) {
		entry, err := parseSeq(v.query("entry"))
		return post.Battle{Entry: entry}, err
	}},
	"sheet": {text.T("Sheet", "Анкета"), func(v *visit) (post.Subject, error) {
		past, err := v.past()
		return post.Sheet{Name: v.query("sheet"), Past: past}, err
	}},
	"signature": {text.T("Signature", "Подпись"), func(v *visit) (post.Subject, error) { return post.Signature{Sheet: v.query("sheet")}, nil }},
}

var noTopic = text.Say("a post cannot be about “{1}”", "поста на тему «{1}» не бывает")

func showShare(v *visit) error {
	state, err := v.table.State(v.ctx, client.Past{})
	if err != nil {
		return err
	}
	page := sharePage{What: v.query("what"), Formats: post.Formats(), Labels: formatLabels, Scenes: state.Scenes}
	if about, known := topics[page.What]; known {
		page.Title = about.title
		page.Post, v.refusal = v.post(about)
	} else if page.What != "" {
		v.refusal = fault.Unknown(noTopic, page.What)
	}
	return v.render("share", page)
}

// post remembers a format that was asked for, so that one tap copies in it from then on.
func (v *visit) post(about topic) (*client.Post, error) {
	subject, err := about.subject(v)
	if err != nil {
		return nil, err
	}
	options := post.Options{Format: client.Format(cmp.Or(v.query("format"), v.cookie(formatCookie))), Origin: wire.Origin(v.r)}
	written, err := v.table.Post(v.ctx, subject, options, v.audience())
	if err != nil {
		return nil, err
	}
	if v.query("format") != "" {
		v.setCookie(formatCookie, string(written.Format))
	}
	return &written, nil
}

func (v *visit) audience() campaign.Audience { return v.query("secrets") != "" }

// A GM's file says in its name which of the two it is, since it outlives the page that said so.
var withSecrets, withoutSecrets = text.T(" (with secrets)", " (с тайным)"), text.T(" (secrets left out)", " (без тайного)")

func downloadCSV(v *visit) error {
	rows := client.CSVQuery{Table: client.CSVTable(v.r.PathValue("table")), Sheet: v.query("sheet"), Struck: v.query("struck") != ""}
	file, err := v.table.CSV(v.ctx, rows, wire.Origin(v.r), v.audience())
	if err != nil {
		return err
	}
	name := v.outline.Name + " " + string(rows.Table)
	if file.SecretsOmitted {
		name += withoutSecrets.In(v.viewer.Lang)
	} else if v.audience() == campaign.GMOnly {
		name += withSecrets.In(v.viewer.Lang)
	}
	v.w.Header().Set("Content-Type", post.CSVType)
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name + ".csv"}))
	_, _ = v.w.Write(file.Content) // only a browser that has gone can fail this
	return nil
}
