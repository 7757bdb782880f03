package post

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

// Options say how a post is written.
type Options struct {
	// Format is by default the one that Fit reads, or else BBCode.
	Format client.Format
	// Fit asks for the post in parts too.
	Fit client.Fit
	// Origin is where readers reach the server, such as https://dice.example.
	Origin string
}

// Subject is what a post is about.
type Subject interface {
	layOut(w *writer) error
}

// writer lays one subject out.
type writer struct {
	// ctx has the request's budget.
	ctx       context.Context
	presenter *view.Presenter
	lang      text.Lang
	// home is the address of the campaign's page.
	home string
	// spoken heads an entry with its sentence, where a forum gets its line.
	spoken bool
	document
	post client.Post
}

var badOrigin = text.Say("the address for links looks like https://dice.example, not “{1}”",
	"адрес для ссылок выглядит как https://dice.example, а не «{1}»")

// CheckOrigin refuses an address of which no link can be made.
func CheckOrigin(origin string) error {
	if safeLink(origin) == "" || strings.ContainsAny(origin, "?#") {
		return fault.Invalid(badOrigin, origin)
	}
	return nil
}

func newWriter(pr *view.Presenter, origin string) (*writer, error) {
	if err := CheckOrigin(origin); err != nil {
		return nil, err
	}
	return &writer{presenter: pr, lang: pr.Lang, home: strings.TrimRight(origin, "/") + "/c/" + pr.Campaign().ID}, nil
}

// Write makes a post of what a presenter tells. It hides nothing itself.
func Write(ctx context.Context, pr *view.Presenter, about Subject, o Options) (client.Post, error) {
	w, err := newWriter(pr, o.Origin)
	if err != nil {
		return client.Post{}, err
	}
	fit, err := limitOf(o.Fit)
	if err != nil {
		return client.Post{}, err
	}
	w.ctx = ctx
	if w.post.Format, err = ParseFormat(string(cmp.Or(o.Format, fit.format))); err != nil {
		return client.Post{}, err
	}
	if err := about.layOut(w); err != nil {
		return client.Post{}, err
	}
	w.post.Text = markups[w.post.Format].render(w.document)
	if o.Fit != "" && w.post.Text != "" {
		w.post.Parts = new([]string)
		*w.post.Parts, err = splitter{markups[w.post.Format], fit, w.bare}.parts(ctx, w.document)
	}
	return w.post, err
}

func (w *writer) say(p *text.Phrase, args ...any) string { return p.In(w.lang, args...) }

func (w *writer) entryURL(seq rules.Seq) string { return fmt.Sprintf("%s/e/%d", w.home, seq) }

func (w *writer) entryLink(seq rules.Seq) span { return link(fmt.Sprintf("#%d", seq), w.entryURL(seq)) }

// sheetLink goes by the id, which outlives a renaming.
func (w *writer) sheetLink(s client.Sheet) span {
	return span{text: s.Name, style: strongStyle, link: w.home + "/s/" + url.PathEscape(s.ID)}
}
