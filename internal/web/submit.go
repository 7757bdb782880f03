package web

import (
	"encoding/json"
	"net/url"
	"path"
	"strings"

	"letopis/events"
	"letopis/internal/campaign"
	"letopis/internal/line"
	"letopis/internal/record"
	"letopis/internal/ruling"
	"letopis/internal/view"
)

// outlook is what a form would do, as it is filled in now.
type outlook struct {
	Preview *view.Entry
	// Obstacle is why it could not be recorded.
	Obstacle string
	// Ruling means that it is committed only from its preview, and needs a reason unless it accepts a dispute.
	Ruling, NeedsReason bool
	Rolls               bool
}

// Success sums up the odds for the button, since on a phone the preview may be out of sight.
func (o outlook) Success() (chance float64) {
	if o.Preview == nil || o.Preview.Odds == nil {
		return 0
	}
	for _, c := range o.Preview.Odds.Results {
		if toneOf(c.Result) == good {
			chance += c.Percent
		}
	}
	return min(chance, 100)
}

func outlookOf(l line.Line) outlook {
	return outlook{Ruling: ruling.Is(l) || l.Is(record.Accept), NeedsReason: ruling.Is(l)}
}

func (v *visit) foresee(l line.Line, unreadable error) outlook {
	if unreadable != nil {
		return outlook{Obstacle: v.explain(unreadable)}
	}
	o := outlookOf(l)
	preview, err := v.table.Do(v.ctx, campaign.Request{Line: l, Preview: true})
	if o.Obstacle = v.explain(err); err == nil {
		preview.Offers = nil
		o.Preview, o.Rolls = &preview, preview.Odds != nil
	}
	return o
}

// record reports false if the request only asks for a preview, or if the line was refused.
func (v *visit) record(l line.Line, unreadable error) (recorded bool) {
	sent, isRuling := v.r.PostForm, outlookOf(l).Ruling
	if sent.Get("do") != "record" || (isRuling && !sent.Has("expect")) {
		return false
	}
	if !isRuling { // the command box may still hold the preview of a ruling typed before
		sent.Del("expect")
	}
	if v.refusal = unreadable; v.refusal != nil {
		return false
	}
	done, err := v.table.Do(v.ctx, campaign.Request{Line: l, Command: v.command(), Expect: events.Hash(sent.Get("expect"))})
	if v.refusal = err; err != nil {
		return false
	}
	return v.redirect(withQuery(v.back(), "done", done.Seq)) == nil
}

func (v *visit) back() string { return within(v.base(), v.r.Form.Get("back")) }

// within keeps an address that came with a request inside the campaign.
func within(base, address string) string {
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(path.Clean(u.Path), base+"/") {
		return base
	}
	return (&url.URL{Path: path.Clean(u.Path), RawQuery: u.RawQuery}).String()
}

func showForm(v *visit) error {
	page, err := v.readFormPage()
	if err != nil {
		return err
	}
	return v.renderForm(page)
}

func submitForm(v *visit) error {
	page, err := v.readFormPage()
	if err != nil || v.record(v.lineOf(page)) {
		return err
	}
	return v.renderForm(page)
}

func (v *visit) renderForm(page formPage) error {
	if page.Outlook = outlookOf(line.Line{Verb: string(page.Action)}); page.ready() {
		l, err := v.lineOf(page)
		foreseen := v.foresee(l, err)
		page.Outlook.Preview, page.Outlook.Obstacle, page.Outlook.Rolls = foreseen.Preview, foreseen.Obstacle, foreseen.Rolls
	}
	page.Outlook.Rolls = page.Outlook.Rolls || (page.Outlook.Preview == nil && page.Rolls)
	return v.render("form", page)
}

// submitLine takes the command box.
func submitLine(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	l, err := line.Parse(v.r.PostForm.Get("line"))
	if v.record(l, err) {
		return nil
	}
	return v.render("line", v.foresee(l, err))
}

func complete(v *visit) error {
	words, err := v.table.Complete(v.ctx, v.query("line"))
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(v.w).Encode(append([]string{}, words...))
}
