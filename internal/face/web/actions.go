package web

import (
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/view/forms"
	"letopis/rules"
)

type actionsPage struct {
	// Sheet is the first of those that act. Actor has all their ids, and Names their names.
	Sheet client.Sheet
	Actor string
	Names []string
	// NoneTicked means that the viewer asked to act for the ticked cards, and there were none.
	NoneTicked bool
	Groups     []verbGroup
	// Proposed are the GM's actions that a player can ask for.
	Proposed []forms.Verb
	// Hindered are those that the rules would refuse now.
	Hindered []forms.Verb
}

type verbGroup struct {
	Label string
	Verbs []forms.Verb
}

func showActions(req *request) error {
	ticked := slices.DeleteFunc(req.r.URL.Query()["actor"], func(id string) bool { return id == "" })
	page := actionsPage{Actor: strings.Join(ticked, ","), NoneTicked: ticked == nil && req.query("ticked") != ""}
	verbs, err := req.campaign.AllVerbs(req.ctx, page.Actor, req.query("scene"))
	if err != nil {
		return err
	}
	for _, id := range slices.Backward(ticked) {
		if page.Sheet, err = req.campaign.Sheet(req.ctx, id, client.Past{}); err != nil {
			return err
		}
		page.Names = slices.Insert(page.Names, 0, page.Sheet.Name)
	}
	verbs = slices.DeleteFunc(verbs, func(v forms.Verb) bool { return v.OnEntry })
	kind := req.kindOf(page.Sheet)
	// The kind's favourites go first, then the rest of its game, then what every game has.
	rank := func(v forms.Verb) int {
		return slices.Index([]bool{slices.Contains(kind.Favourites, v.Action), v.Own, true}, true)
	}
	slices.SortStableFunc(verbs, func(a, b forms.Verb) int { return rank(a) - rank(b) })
	for _, v := range verbs {
		if v.Proposed && v.Hindrance == "" {
			page.Proposed = append(page.Proposed, v)
		}
	}
	verbs = slices.DeleteFunc(verbs, func(v forms.Verb) bool { return v.Proposed })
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
