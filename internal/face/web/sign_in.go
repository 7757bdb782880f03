package web

import (
	"errors"
	"regexp"
	"strings"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/view/members"
)

// showWelcome uses nothing up, since forums and messengers fetch a link to preview it.
func showWelcome(req *request) error {
	welcome, err := req.engine.Welcome(req.ctx, req.r.PathValue("token"), req.viewer.Lang)
	if err != nil {
		return req.usedLink(err)
	}
	if req.r.URL.RawQuery == wire.AtOnce && welcome.Campaign == nil && req.refusal == nil { // a refused sign-in comes back here
		return signInAtOnce(req)
	}
	return req.render("welcome", welcome)
}

// signInAtOnce keeps a browser that is the owner's already as it is. A new device at each start would in time retire the others.
func signInAtOnce(req *request) error {
	if !req.viewer.IsOwner() {
		return signIn(req)
	}
	if err := req.engine.Withdraw(req.ctx, req.r.PathValue("token")); err != nil {
		return req.usedLink(err)
	}
	all, _ := req.engine.Campaigns(req.ctx, req.viewer) // the list of campaigns reports any failure
	return req.redirect(firstPage(all))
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
	all, _ := req.engine.Campaigns(req.ctx, owner) // the list of campaigns reports any failure
	return req.redirect(firstPage(all))
}

// pastedLink finds a link's origin and token in whatever was copied with it, such as a whole message.
var pastedLink = regexp.MustCompile(`(?i:(https?://[^\s/]+))?/join/([0-9A-Za-z]+)`)

var (
	errNoLink = fault.Invalid(text.Say("that is not a sign-in link; copy the whole link, which has /join/ in it",
		"это не ссылка для входа; скопируйте её целиком, в ней должно быть /join/"))
	linkElsewhere = text.Say("that link does not work here: it was made for {1}", "здесь эта ссылка не действует: она создана для {1}")
)

// followPastedLink is the way in for an installed site, which has no address bar and which links do not open.
// It stays on this server whatever the link's own is, since one server can have several addresses.
func followPastedLink(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	found := pastedLink.FindStringSubmatch(req.r.PostForm.Get("link"))
	if found == nil {
		return req.refuse(errNoLink, showHome)
	}
	made, token := found[1], found[2]
	_, err := req.engine.Welcome(req.ctx, token, req.viewer.Lang)
	if errors.Is(err, access.ErrUsedLink) && made != "" && !strings.EqualFold(made, wire.Origin(req.r)) {
		err = fault.Invalid(linkElsewhere, made)
	}
	if err != nil {
		return req.refuse(err, showHome)
	}
	return req.redirect(members.LinkTo("", token).URL)
}
