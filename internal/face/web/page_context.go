package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/storage"
	"letopis/internal/view"
)

// pageContext is what every template can read, whatever its page.
type pageContext struct {
	Lang text.Lang
	// Campaign is nil outside one, and Base is the path of its first page.
	Campaign *view.Outline
	Base     string
	Owner    bool
	// Hosting is set for the owner of a server.
	Hosting *Hosting
	// Damaged means that the campaign waits for a repair.
	Damaged bool
	// SignedOut tells a former member why they read a public campaign as a stranger.
	SignedOut string
	// Path is the page's own, and Here the address to come back to after a form.
	Path, Here string
	// Help is the address of what the manual says about this page.
	Help string
	// HelpAside opens it in another tab, since this one holds what was typed or is shown only once.
	HelpAside bool
	// Problem is why a form was refused, and Done the entry that one has just recorded.
	Problem string
	Done    *campaign.Receipt
	// Steps are the GM's first ones, while some are left, on the pages that they concern.
	Steps *firstSteps
	// StepsEnded means that Done has completed them.
	StepsEnded bool
	Origin     origin
	// Typed is what the request holds, for a form to show again.
	Typed url.Values
	// Unlinked means that entries' numbers are a scratch copy's, and lead nowhere.
	Unlinked bool
}

// templateData hands a value to a template together with the page's context.
type templateData struct {
	*pageContext
	It any
}

// With makes the argument of a template: {{template "entry" $.With .}}.
func (pc *pageContext) With(it any) templateData { return templateData{pc, it} }

func (req *request) pageContext() (*pageContext, error) {
	query := req.r.URL.Query()
	pc := &pageContext{Lang: req.viewer.Lang, Campaign: req.outline, Owner: req.viewer.IsOwner(), Path: req.r.URL.Path, Problem: req.explain(req.refusal), Typed: req.r.Form}
	if pc.Typed == nil {
		pc.Typed = req.r.URL.Query()
	}
	pc.Origin, pc.Hosting = originOf(req.r), req.hosting()
	query.Del("done")
	query.Del("lang")
	pc.Here = (&url.URL{Path: pc.Path, RawQuery: query.Encode()}).String()
	if req.outline == nil {
		if pc.Path == "/join" { // only a form goes there
			pc.Here = "/"
		}
		return pc, nil
	}
	pc.Damaged = req.campaign.Trouble() == storage.Damaged
	if req.signedOut {
		pc.SignedOut = req.explain(errSignedOut)
	}
	if pc.Base = req.base(); req.r.Method == http.MethodPost {
		pc.Here = req.back()
	}
	if seq, _ := parseSeq(req.query("done")); seq != 0 && seq <= req.outline.Head.Seq && req.refusal == nil {
		done, err := req.campaign.Receipt(req.ctx, seq)
		if pc.Done = &done; err != nil {
			return pc, err
		}
	}
	if slices.Contains(stepPages, strings.TrimPrefix(pc.Path, pc.Base)) {
		return pc, req.followSteps(pc)
	}
	return pc, nil
}

// IsGM reports whether the viewer runs the campaign.
func (pc *pageContext) IsGM() bool { return pc.Campaign.You.Role == events.GM }

// TakesPart reports whether the viewer is a GM or a player.
func (pc *pageContext) TakesPart() bool { return pc.Campaign.You.Role != events.Spectator }

// Writes reports whether the viewer may play now.
func (pc *pageContext) Writes() bool { return pc.TakesPart() && !pc.Campaign.Archived }

// Runs reports whether the viewer may do a GM's part of play now. [pageContext.IsGM] is enough for reading, and for who may read.
func (pc *pageContext) Runs() bool { return pc.IsGM() && !pc.Campaign.Archived }

// SignedIn is false for a stranger who reads a public campaign.
func (pc *pageContext) SignedIn() bool { return pc.Owner || pc.Campaign.You.ID != uuid.Nil }

// AtTable reports that this is the campaign's first page.
func (pc *pageContext) AtTable() bool { return strings.TrimSuffix(pc.Path, "/") == pc.Base }

// To makes the address of one of the campaign's pages from keys and values.
func (pc *pageContext) To(page string, pairs ...any) string { return withQuery(pc.Base+page, pairs...) }

// Then is To at the moment of history that this page shows.
func (pc *pageContext) Then(page string) string {
	return pc.To(page, "at", pc.Typed.Get("at"), "view", pc.Typed.Get("view"))
}

// Why makes the address that explains one number of a sheet.
func (pc *pageContext) Why(sheet string, key any) string {
	return pc.Then("/s/" + sheet + "/why/" + url.PathEscape(fmt.Sprint(key)))
}

// Do makes the address of a form that returns to this page.
func (pc *pageContext) Do(pairs ...any) string {
	if back := pc.Back(); back != pc.Base {
		pairs = append(pairs, "back", back)
	}
	return pc.To("/do", pairs...)
}

// Back is where a form on this page leads once it is recorded.
func (pc *pageContext) Back() string {
	if pc.Path == pc.Base+"/do" || pc.Path == pc.Base+"/actions" {
		return within(pc.Base, pc.Typed.Get("back"))
	}
	return pc.Here
}
