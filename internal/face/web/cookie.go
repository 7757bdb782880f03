package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
)

// A member's cookie is named after their campaign, since one browser may sit at several tables.
const (
	ownerCookie    = "owner"
	languageCookie = "lang"
	// cookieLife is the longest that browsers allow.
	cookieLife = 400 * 24 * time.Hour
)

// cookiePrefix has the port, which browsers ignore: a demo would otherwise sign its owner out of their real server.
func (v *visit) cookiePrefix() string {
	return "letopis" + (&url.URL{Host: v.r.Host}).Port() + "-"
}

func (v *visit) cookie(name string) string {
	c, err := v.r.Cookie(v.cookiePrefix() + name)
	if err != nil {
		return ""
	}
	return c.Value
}

// setCookie removes the cookie if the value is empty. SameSite is Lax because players arrive by links from their forum.
func (v *visit) setCookie(name, value string) {
	age := int(cookieLife.Seconds())
	if value == "" {
		age = -1
	}
	http.SetCookie(v.w, &http.Cookie{
		Name: v.cookiePrefix() + name, Value: value, Path: "/", MaxAge: age,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(wire.Origin(v.r), "https:"),
	})
}

// authenticate takes the first of the cookies that holds a valid token. With none, the viewer stays who they were.
func (v *visit) authenticate(cookies ...string) error {
	for _, name := range cookies {
		token := v.cookie(name)
		if token == "" {
			continue
		}
		viewer, err := v.engine.Authenticate(v.ctx, token, v.viewer.Lang)
		if !errors.Is(err, campaign.ErrNoToken) {
			v.viewer = viewer
			return err
		}
	}
	return nil
}

// language remembers a choice made with ?lang=, and otherwise follows the browser.
func (v *visit) language() text.Lang {
	asked := v.query("lang")
	for _, choice := range []string{asked, v.cookie(languageCookie)} {
		if lang := text.Lang(choice); lang == text.English || lang == text.Russian {
			if choice == asked {
				v.setCookie(languageCookie, choice)
			}
			return lang
		}
	}
	return text.Match(v.r.Header.Get("Accept-Language"))
}
