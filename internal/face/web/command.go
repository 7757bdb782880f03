package web

import (
	"encoding/json"

	"letopis/internal/base/fault"
	"letopis/internal/campaign"
)

// commandPreview is what the command box's line would come to.
type commandPreview struct {
	formPreview
	// Asks means that the line is a question, and Suggestions are lines to put in its place.
	Asks        bool
	Suggestions []string
}

// submitLine takes the command box.
func submitLine(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	sent := req.r.PostForm
	if sent.Has("instead") { // a suggestion's button, which only fills the box
		sent.Set("line", sent.Get("instead"))
		req.r.Form.Set("line", sent.Get("instead"))
	}
	typed := campaign.Request{Typed: sent.Get("line")}
	// A line that is not understood is sent all the same: it may be a retry, and its refusal is the campaign's to give.
	meant, _ := req.campaign.Understand(req.ctx, typed.Typed)
	if meant.Question == nil && req.recordAs(typed, meant.Line, nil, req.seenPage().forLine()) {
		return nil
	}
	page := commandPreview{formPreview: req.previewAs(typed, meant.Line), Asks: meant.Question != nil}
	page.Outdated, page.Suggestions = outdated(req.refusal), fault.Suggestions(page.cause)
	if page.Proposes { // the last is the proposal, which has its own button
		page.Suggestions = page.Suggestions[:len(page.Suggestions)-1]
	}
	if page.Preview != nil && page.Preview.Answer != nil {
		page.Suggestions = page.Preview.Answer.Suggestions
	}
	return req.render("line", page)
}

func complete(req *request) error {
	words, err := req.campaign.Complete(req.ctx, req.query("line"))
	if err != nil {
		return err
	}
	req.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(req.w).Encode(append([]string{}, words...))
}
