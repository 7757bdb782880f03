package web

import (
	"letopis/api/client"
	"letopis/internal/view/forms"
)

func showActions(req *request) error {
	page := struct {
		Sheet       client.Sheet
		Own, Shared []forms.Verb
	}{}
	verbs, err := req.campaign.Verbs(req.ctx, req.query("actor"))
	if err == nil && req.query("actor") != "" {
		page.Sheet, err = req.campaign.Sheet(req.ctx, req.query("actor"), client.Past{})
	}
	if err != nil {
		return err
	}
	for _, verb := range verbs {
		if verb.Own {
			page.Own = append(page.Own, verb)
		} else if !verb.OnEntry {
			page.Shared = append(page.Shared, verb)
		}
	}
	return req.render("actions", page)
}
