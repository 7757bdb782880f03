package web

import (
	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

func showBots(req *request) error { return req.renderBots(nil) }

func (req *request) renderBots(issued *client.IssuedBot) error {
	bots, err := req.campaign.Bots(req.ctx)
	if err != nil {
		return err
	}
	return req.render("bots", struct {
		Bots   []client.Bot
		Issued *client.IssuedBot
	}{bots, issued})
}

// changeBots takes a bot by its id, so that a stale page cannot allow a later one of the same name.
func changeBots(req *request) error {
	err := req.readForm()
	if err != nil {
		return err
	}
	switch form := req.r.PostForm; {
	case form.Get("as") != req.outline.You.ID.String():
		err = errOtherMember
	case form.Has("allow"):
		_, err = req.campaign.AllowBot(req.ctx, form.Get("allow"), true)
	case form.Has("withdraw"):
		_, err = req.campaign.AllowBot(req.ctx, form.Get("withdraw"), false)
	case form.Has("revoke"):
		_, err = req.campaign.RevokeBot(req.ctx, form.Get("revoke"))
	default:
		var issued client.IssuedBot
		if issued, err = req.campaign.IssueBot(req.ctx, form.Get("name")); err == nil {
			return req.renderBots(&issued) // the token is kept nowhere, and so cannot follow a redirect
		}
	}
	if err != nil {
		return req.refuse(err, showBots)
	}
	return req.redirect(req.base() + "/bots")
}

var errOtherMember = fault.Conflict(text.Say("this browser is signed in as somebody else since that page was opened, so nothing was changed",
	"с тех пор как страница была открыта, в этом браузере вошли под другим именем, поэтому ничего не изменено"))
