package web

import (
	"net/url"
	"path"
	"strings"

	"letopis/internal/campaign"
	"letopis/internal/game/line"
)

// record reports false if the request only asks for a preview, or if the line was refused.
func (req *request) record(l line.Line, unreadable error, seen seenPage) (recorded bool) {
	return req.recordAs(campaign.Request{Line: l}, l, unreadable, seen)
}

// recordAs sends a request whose meaning is a line.
func (req *request) recordAs(sent campaign.Request, l line.Line, unreadable error, seen seenPage) (recorded bool) {
	// A form's own button proposes if its preview said so. The command box has a second button for that, which Enter never presses.
	do := req.r.PostForm.Get("do")
	sent.Propose = do == "propose" || req.r.PostForm.Has("proposes")
	if (do != "record" && do != "propose") || (formPreviewOf(l).Ruling && seen.preview == "" && !sent.Propose) {
		return false
	}
	if req.refusal = unreadable; req.refusal != nil {
		return false
	}
	sent.Command, sent.Expect, sent.Seen = req.command(), seen.preview, seen.head
	done, err := req.campaign.Do(req.ctx, sent)
	if req.refusal = err; err != nil || done.Preview {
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
