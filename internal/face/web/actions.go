package web

import (
	"letopis/api/client"
	"letopis/internal/view/forms"
)

func showActions(v *visit) error {
	page := struct {
		Sheet       client.Sheet
		Own, Shared []forms.Verb
	}{}
	verbs, err := v.table.Verbs(v.ctx, v.query("actor"))
	if err == nil && v.query("actor") != "" {
		page.Sheet, err = v.table.Sheet(v.ctx, v.query("actor"), client.Past{})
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
	return v.render("actions", page)
}
