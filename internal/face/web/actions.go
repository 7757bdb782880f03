package web

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/view/forms"
	"letopis/rules"
)

type actionsPage struct {
	Sheet  client.Sheet
	Groups []verbGroup
	// Hindered are those that the rules would refuse now.
	Hindered []forms.Verb
}

type verbGroup struct {
	Label string
	Verbs []forms.Verb
}

func showActions(req *request) error {
	var page actionsPage
	verbs, err := req.campaign.AllVerbs(req.ctx, req.query("actor"))
	if err == nil && req.query("actor") != "" {
		page.Sheet, err = req.campaign.Sheet(req.ctx, req.query("actor"), client.Past{})
	}
	if err != nil {
		return err
	}
	verbs = slices.DeleteFunc(verbs, func(v forms.Verb) bool { return v.OnEntry })
	kind := req.kindOf(page.Sheet)
	// The kind's favourites go first, then the rest of its game, then what every game has.
	rank := func(v forms.Verb) int {
		return slices.Index([]bool{slices.Contains(kind.Favourites, v.Action), v.Own, true}, true)
	}
	slices.SortStableFunc(verbs, func(a, b forms.Verb) int { return rank(a) - rank(b) })
	for _, group := range rules.Groups {
		g := verbGroup{Label: kind.Words.Label(rules.Word(group), req.viewer.Lang)}
		for _, v := range verbs {
			if v.Group == group && v.Hindrance == "" {
				g.Verbs = append(g.Verbs, v)
			} else if v.Group == group {
				page.Hindered = append(page.Hindered, v)
			}
		}
		if g.Verbs != nil {
			page.Groups = append(page.Groups, g)
		}
	}
	return req.render("actions", page)
}
