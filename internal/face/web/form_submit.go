package web

import "letopis/internal/game/line"

func showForm(req *request) error {
	page, err := req.readFormPage()
	if err != nil {
		return err
	}
	return req.renderForm(page)
}

func submitForm(req *request) error {
	page, err := req.readFormPage()
	if err != nil {
		return err
	}
	if l, err := req.lineOf(page); req.record(l, err, req.seenPage().forForm(page)) {
		return nil
	}
	return req.renderForm(page)
}

func (req *request) renderForm(page formPage) error {
	if page.FormPreview = formPreviewOf(line.Line{Verb: string(page.Action)}); page.ready() {
		simulated := req.previewLine(req.lineOf(page))
		page.FormPreview.Preview, page.FormPreview.Rolls = simulated.Preview, simulated.Rolls
		page.FormPreview.Refusal, page.FormPreview.cause = simulated.Refusal, simulated.cause
	}
	page.FormPreview.Rolls = page.FormPreview.Rolls || (page.FormPreview.Preview == nil && page.Rolls)
	page.FormPreview.Outdated = outdated(req.refusal)
	return req.render("form", page)
}
