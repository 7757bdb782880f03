package web

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

// frame is what every template can read, whatever its page.
type frame struct {
	Lang text.Lang
	// Campaign is nil outside one, and Base is the path of its first page.
	Campaign *view.Outline
	Base     string
	Owner    bool
	// SignedOut tells a former member why they read a public campaign as a stranger.
	SignedOut string
	// Path is the page's own, and Here the address to come back to after a form.
	Path, Here string
	// Problem is why a form was refused, and Done the entry that one has just recorded.
	Problem string
	Done    *client.Entry
	// Typed is what the request holds, for a form to show again.
	Typed url.Values
}

// scope hands a value to a template together with the frame.
type scope struct {
	*frame
	It any
}

// With makes the argument of a template: {{template "entry" $.With .}}.
func (f *frame) With(it any) scope { return scope{f, it} }

func (v *visit) frame() (*frame, error) {
	query := v.r.URL.Query()
	f := &frame{Lang: v.viewer.Lang, Campaign: v.outline, Owner: v.viewer.IsOwner(), Path: v.r.URL.Path, Problem: v.explain(v.refusal), Typed: v.r.Form}
	if f.Typed == nil {
		f.Typed = v.r.URL.Query()
	}
	query.Del("done")
	query.Del("lang")
	f.Here = (&url.URL{Path: f.Path, RawQuery: query.Encode()}).String()
	if v.outline == nil {
		return f, nil
	}
	if v.signedOut {
		f.SignedOut = v.explain(errSignedOut)
	}
	if f.Base = v.base(); v.r.Method == http.MethodPost {
		f.Here = v.back()
	}
	if seq, _ := parseSeq(v.query("done")); seq != 0 && seq <= v.outline.Head.Seq && v.refusal == nil {
		done, err := v.table.Entry(v.ctx, seq)
		f.Done = &done
		return f, err
	}
	return f, nil
}

// IsGM reports whether the viewer runs the campaign.
func (f *frame) IsGM() bool { return f.Campaign.You.Role == events.GM }

// Writes reports whether the viewer may record anything.
func (f *frame) Writes() bool { return f.Campaign.You.Role != events.Spectator }

// SignedIn is false for a stranger who reads a public campaign.
func (f *frame) SignedIn() bool { return f.Owner || f.Campaign.You.ID != uuid.Nil }

// To makes the address of one of the campaign's pages from keys and values.
func (f *frame) To(page string, pairs ...any) string { return withQuery(f.Base+page, pairs...) }

// Then is To at the moment of history that this page shows.
func (f *frame) Then(page string) string {
	return f.To(page, "at", f.Typed.Get("at"), "view", f.Typed.Get("view"))
}

// Why makes the address that explains one number of a sheet.
func (f *frame) Why(sheet string, key any) string {
	return f.Then("/s/" + sheet + "/why/" + url.PathEscape(fmt.Sprint(key)))
}

// Do makes the address of a form that returns to this page.
func (f *frame) Do(pairs ...any) string {
	if back := f.Back(); back != f.Base {
		pairs = append(pairs, "back", back)
	}
	return f.To("/do", pairs...)
}

// Back is where a form on this page leads once it is recorded.
func (f *frame) Back() string {
	if f.Path == f.Base+"/do" || f.Path == f.Base+"/actions" {
		return within(f.Base, f.Typed.Get("back"))
	}
	return f.Here
}
