package web

import (
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/line"
)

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
	fp := formPreviewOf(line.Line{Verb: string(page.Action)})
	if fp.Proposes = page.Proposed; page.Ready() && !page.Argued() {
		simulated := req.previewForm(page)
		fp.Preview, fp.Rolls, fp.Refusal = simulated.Preview, simulated.Rolls, text.Capital(page.Explain(simulated.cause))
		if simulated.Proposes {
			fp.Proposes, fp.Forbidden, fp.Refusal = true, fp.Refusal, simulated.Refusal
		}
	} else {
		fp.Refusal = text.Capital(page.Hindrance)
	}
	fp.Rolls = fp.Rolls || (fp.Preview == nil && page.Rolls)
	if fp.Outdated = outdated(req.refusal); !fp.Outdated && req.refusal != nil {
		page.Refusal, fp.Refusal, fp.Forbidden = text.Capital(page.Explain(req.refusal)), "", ""
	}
	page.FormPreview = fp
	return req.render("form", page)
}

func (req *request) previewForm(page formPage) formPreview {
	l, err := req.lineOf(page)
	if err != nil {
		return formPreview{cause: err}
	}
	return req.previewAs(campaign.Request{Line: l, Propose: page.Proposed}, l)
}
