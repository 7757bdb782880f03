package web

import (
	"encoding/json"
	"net/url"
	"path"
	"strings"

	"letopis/internal/campaign"
	"letopis/internal/game/line"
)

// record reports false if the request only asks for a preview, or if the line was refused.
func (v *visit) record(l line.Line, unreadable error, saw shown) (recorded bool) {
	if v.r.PostForm.Get("do") != "record" || (outlookOf(l).Ruling && saw.preview == "") {
		return false
	}
	if v.refusal = unreadable; v.refusal != nil {
		return false
	}
	done, err := v.table.Do(v.ctx, campaign.Request{Line: l, Command: v.command(), Expect: saw.preview, Seen: saw.head})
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
	if err != nil {
		return err
	}
	if l, err := v.lineOf(page); v.record(l, err, v.shown().forForm(page)) {
		return nil
	}
	return v.renderForm(page)
}

func (v *visit) renderForm(page formPage) error {
	if page.Outlook = outlookOf(line.Line{Verb: string(page.Action)}); page.ready() {
		foreseen := v.foresee(v.lineOf(page))
		page.Outlook.Preview, page.Outlook.Obstacle, page.Outlook.Rolls = foreseen.Preview, foreseen.Obstacle, foreseen.Rolls
	}
	page.Outlook.Rolls = page.Outlook.Rolls || (page.Outlook.Preview == nil && page.Rolls)
	page.Outlook.Outdated = outdated(v.refusal)
	return v.render("form", page)
}

// submitLine takes the command box.
func submitLine(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	l, err := line.Parse(v.r.PostForm.Get("line"))
	if v.record(l, err, v.shown().forLine()) {
		return nil
	}
	foreseen := v.foresee(l, err)
	foreseen.Outdated = outdated(v.refusal)
	return v.render("line", foreseen)
}

func complete(v *visit) error {
	words, err := v.table.Complete(v.ctx, v.query("line"))
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(v.w).Encode(append([]string{}, words...))
}
