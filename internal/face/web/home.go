package web

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"letopis/api/client"
)

// showHome lists the campaigns of every cookie that the browser holds.
func showHome(v *visit) error {
	all, err := v.engine.Campaigns(v.ctx, v.viewer)
	if err != nil {
		return err
	}
	for _, c := range v.r.Cookies() {
		id := strings.TrimPrefix(c.Name, v.cookiePrefix())
		if uuid.Validate(id) != nil {
			continue
		}
		member := *v
		if err := member.authenticate(id); err != nil {
			return err
		}
		if member.viewer == v.viewer {
			continue
		}
		theirs, err := v.engine.Campaigns(v.ctx, member.viewer)
		if err != nil {
			return err
		}
		all = append(slices.DeleteFunc(all, func(c client.Campaign) bool { return c.ID == id }), theirs...)
	}
	return v.render("home", all)
}

func foundCampaign(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	made, err := v.engine.CreateCampaign(v.ctx, v.viewer, v.r.PostForm.Get("name"), v.command())
	if err != nil {
		return v.refuse(err, showHome)
	}
	return v.redirect("/c/" + made.ID)
}

// showWelcome uses nothing up, since forums and messengers fetch a link to preview it.
func showWelcome(v *visit) error {
	welcome, err := v.engine.Welcome(v.ctx, v.r.PathValue("token"), v.viewer.Lang)
	if err != nil {
		return v.usedLink(err)
	}
	return v.render("welcome", welcome)
}

// usedLink lets those who are signed in go on: they reopen their invitation, or tapped twice.
func (v *visit) usedLink(err error) error { return v.refuse(err, showHome) }

func signIn(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	link := v.r.PathValue("token")
	welcome, err := v.engine.Welcome(v.ctx, link, v.viewer.Lang)
	if err != nil {
		return v.usedLink(err)
	}
	token, err := v.engine.Redeem(v.ctx, link, v.r.PostForm.Get("label"))
	if err != nil {
		return v.refuse(err, showWelcome)
	}
	if welcome.Campaign != nil {
		v.setCookie(welcome.Campaign.ID, token)
		return v.redirect("/c/" + welcome.Campaign.ID)
	}
	v.setCookie(ownerCookie, token)
	owner, err := v.engine.Authenticate(v.ctx, token, v.viewer.Lang)
	if err != nil {
		return err
	}
	if all, _ := v.engine.Campaigns(v.ctx, owner); len(all) == 1 { // the list of campaigns reports any failure
		return v.redirect("/c/" + all[0].ID)
	}
	return v.redirect("/")
}
