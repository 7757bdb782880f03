package post

import (
	"fmt"
	"net/url"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

// Post is text to paste.
type Post struct {
	Format Format `json:"format" enum:"bbcode,markdown,text"`
	// Text is empty if there is nothing to tell.
	Text string `json:"text"`
	// After and Through bound the entries that a post of rolls covers. Through is the next one's After.
	After   rules.Seq `json:"after,omitempty"`
	Through rules.Seq `json:"through,omitempty"`
	// More means that some entries did not fit.
	More bool `json:"more,omitempty"`
	// SecretsOmitted tells a GM that they could have had more.
	SecretsOmitted bool `json:"-"`
}

// Options say how a post is written.
type Options struct {
	Format Format
	// Origin is where readers reach the server, such as https://dice.example.
	Origin string
}

// Subject is what a post is about.
type Subject interface {
	layOut(w *writer) error
}

// writer lays one subject out.
type writer struct {
	teller *view.Teller
	lang   text.Lang
	// home is the address of the campaign's page.
	home string
	document
	post Post
}

var badOrigin = text.Say("the address for links looks like https://dice.example, not “{1}”",
	"адрес для ссылок выглядит как https://dice.example, а не «{1}»")

func newWriter(t *view.Teller, origin string) (*writer, error) {
	if safeLink(origin) == "" || strings.ContainsAny(origin, "?#") {
		return nil, fault.Invalid(badOrigin, origin)
	}
	return &writer{teller: t, lang: t.Lang(), home: strings.TrimRight(origin, "/") + "/c/" + t.Campaign().ID}, nil
}

// Write makes a post of what a teller tells. It hides nothing itself.
func Write(t *view.Teller, about Subject, o Options) (Post, error) {
	w, err := newWriter(t, o.Origin)
	if err != nil {
		return Post{}, err
	}
	if w.post.Format, err = ParseFormat(string(o.Format)); err != nil {
		return Post{}, err
	}
	if err := about.layOut(w); err != nil {
		return Post{}, err
	}
	w.post.Text = markups[w.post.Format].render(w.document)
	return w.post, nil
}

func (w *writer) say(p *text.Phrase, args ...any) string { return p.In(w.lang, args...) }

func (w *writer) entryURL(seq rules.Seq) string { return fmt.Sprintf("%s/e/%d", w.home, seq) }

func (w *writer) entryLink(seq rules.Seq) span { return link(fmt.Sprintf("#%d", seq), w.entryURL(seq)) }

// sheetLink goes by the id, which outlives a renaming.
func (w *writer) sheetLink(s view.Sheet) span {
	return span{text: s.Name, style: strongStyle, link: w.home + "/s/" + url.PathEscape(s.ID)}
}
