package web

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/api/client"
)

// showHome lists the campaigns of every cookie that the browser holds.
func showHome(req *request) error {
	all, err := req.engine.Campaigns(req.ctx, req.viewer)
	if err != nil {
		return err
	}
	for _, c := range req.r.Cookies() {
		id := strings.TrimPrefix(c.Name, req.cookiePrefix())
		if uuid.Validate(id) != nil {
			continue
		}
		member := *req
		if err := member.authenticate(id); err != nil {
			return err
		}
		if member.viewer == req.viewer {
			continue
		}
		theirs, err := req.engine.Campaigns(req.ctx, member.viewer)
		if err != nil {
			return err
		}
		all = append(slices.DeleteFunc(all, func(c client.Campaign) bool { return c.ID == id }), theirs...)
	}
	return req.render("home", all)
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

// showWelcome uses nothing up, since forums and messengers fetch a link to preview it.
func showWelcome(req *request) error {
	welcome, err := req.engine.Welcome(req.ctx, req.r.PathValue("token"), req.viewer.Lang)
	if err != nil {
		return req.usedLink(err)
	}
	return req.render("welcome", welcome)
}

// usedLink lets those who are signed in go on: they reopen their invitation, or tapped twice.
func (req *request) usedLink(err error) error { return req.refuse(err, showHome) }

func signIn(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	link := req.r.PathValue("token")
	welcome, err := req.engine.Welcome(req.ctx, link, req.viewer.Lang)
	if err != nil {
		return req.usedLink(err)
	}
	token, err := req.engine.Redeem(req.ctx, link, req.r.PostForm.Get("label"))
	if err != nil {
		return req.refuse(err, showWelcome)
	}
	if welcome.Campaign != nil {
		req.setCookie(welcome.Campaign.ID, token)
		return req.redirect("/c/" + welcome.Campaign.ID)
	}
	req.setCookie(ownerCookie, token)
	owner, err := req.engine.Authenticate(req.ctx, token, req.viewer.Lang)
	if err != nil {
		return err
	}
	if all, _ := req.engine.Campaigns(req.ctx, owner); len(all) == 1 { // the list of campaigns reports any failure
		return req.redirect("/c/" + all[0].ID)
	}
	return req.redirect("/")
}
