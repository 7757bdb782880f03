package web

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/view"
)

// homePage is empty, to a template, if there is no campaign.
type homePage []client.Campaign

// InPlay lists the campaigns that are not archived.
func (p homePage) InPlay() []client.Campaign {
	inPlay, _ := view.SplitArchived(p)
	return inPlay
}

// Archived lists the rest.
func (p homePage) Archived() []client.Campaign {
	_, archived := view.SplitArchived(p)
	return archived
}

func showHome(req *request) error {
	all, err := req.campaigns()
	if err != nil {
		return err
	}
	return req.render("home", homePage(all))
}

// openApp is where the installed site starts.
func openApp(req *request) error {
	all, err := req.campaigns()
	if err != nil {
		return err
	}
	return req.redirect(firstPage(all))
}

// firstPage spares those who have one campaign in play the list of it.
func firstPage(all []client.Campaign) string {
	if all = view.Likeliest(all); len(all) == 1 {
		return "/c/" + all[0].ID
	}
	return "/"
}

// campaigns lists those of every cookie that the browser holds.
func (req *request) campaigns() ([]client.Campaign, error) {
	all, err := req.engine.Campaigns(req.ctx, req.viewer)
	if err != nil {
		return nil, err
	}
	for _, c := range req.r.Cookies() {
		id := strings.TrimPrefix(c.Name, req.cookiePrefix())
		if uuid.Validate(id) != nil {
			continue
		}
		member := *req
		if err := member.authenticate(id); err != nil {
			return nil, err
		}
		if member.viewer == req.viewer {
			continue
		}
		theirs, err := req.engine.Campaigns(req.ctx, member.viewer)
		if err != nil {
			return nil, err
		}
		all = append(slices.DeleteFunc(all, func(c client.Campaign) bool { return c.ID == id }), theirs...)
	}
	return all, nil
}

func createCampaign(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	made, err := req.engine.CreateCampaign(req.ctx, req.viewer, req.r.PostForm.Get("name"), req.command())
	if err != nil {
		return req.refuse(err, showHome)
	}
	return req.redirect("/c/" + made.ID)
}
