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
func (req *request) record(l line.Line, unreadable error, seen seenPage) (recorded bool) {
	if req.r.PostForm.Get("do") != "record" || (formPreviewOf(l).Ruling && seen.preview == "") {
		return false
	}
	if req.refusal = unreadable; req.refusal != nil {
		return false
	}
	done, err := req.campaign.Do(req.ctx, campaign.Request{Line: l, Command: req.command(), Expect: seen.preview, Seen: seen.head})
	if req.refusal = err; err != nil {
		return false
	}
	return req.redirect(withQuery(req.back(), "done", done.Seq)) == nil
}

func (req *request) back() string { return within(req.base(), req.r.Form.Get("back")) }

// within keeps an address that came with a request inside the campaign.
func within(base, address string) string {
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(path.Clean(u.Path), base+"/") {
		return base
	}
	return (&url.URL{Path: path.Clean(u.Path), RawQuery: u.RawQuery}).String()
}

// submitLine takes the command box.
func submitLine(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	l, err := line.Parse(req.r.PostForm.Get("line"))
	if req.record(l, err, req.seenPage().forLine()) {
		return nil
	}
	simulated := req.previewLine(l, err)
	simulated.Outdated = outdated(req.refusal)
	return req.render("line", simulated)
}

func complete(req *request) error {
	words, err := req.campaign.Complete(req.ctx, req.query("line"))
	if err != nil {
		return err
	}
	req.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(req.w).Encode(append([]string{}, words...))
}
