package web

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

// A member's cookie is named after their campaign, since one browser may sit at several tables.
const (
	ownerCookie    = "owner"
	languageCookie = "lang"
	// cookieLife is the longest that browsers allow.
	cookieLife = 400 * 24 * time.Hour
)

// cookiePrefix has the port, which browsers ignore: a demo would otherwise sign its owner out of their real server.
func (req *request) cookiePrefix() string {
	return "letopis" + (&url.URL{Host: req.r.Host}).Port() + "-"
}

func (req *request) cookie(name string) string {
	c, err := req.r.Cookie(req.cookiePrefix() + name)
	if err != nil {
		return ""
	}
	return c.Value
}

// setCookie removes the cookie if the value is empty. SameSite is Lax because players arrive by links from their forum.
func (req *request) setCookie(name, value string) {
	age := int(cookieLife.Seconds())
	if value == "" {
		age = -1
	}
	http.SetCookie(req.w, &http.Cookie{
		Name: req.cookiePrefix() + name, Value: value, Path: "/", MaxAge: age,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: wire.Secure(req.r),
	})
}

// authenticate takes the first of the cookies that holds a valid token. With none, the viewer stays who they were.
func (req *request) authenticate(cookies ...string) error {
	for _, name := range cookies {
		token := req.cookie(name)
		if token == "" {
			continue
		}
		viewer, err := req.engine.Authenticate(req.ctx, token, req.viewer.Lang)
		if !errors.Is(err, access.ErrNoToken) {
			req.viewer = viewer
			return err
		}
	}
	return nil
}

// language remembers a choice made with ?lang=, and otherwise follows the browser.
func (req *request) language() text.Lang {
	asked := req.query("lang")
	for _, choice := range []string{asked, req.cookie(languageCookie)} {
		if lang := text.Lang(choice); lang == text.English || lang == text.Russian {
			if choice == asked {
				req.setCookie(languageCookie, choice)
			}
			return lang
		}
	}
	return text.Match(req.r.Header.Get("Accept-Language"))
}
