// Package web serves the table to browsers, as plain pages and forms. Its one
// script only adds live updates, previews and completion.
//
// A page is a line in routes.go, a handler that ends in [request.render], and a
// file in templates/pages that defines "title" and "main". A line in menu.go
// puts it in the navigation, and one in help_topics.go names its page of the manual.
// Templates hold their words in both languages: {{t "Round {1}" "Раунд {1}" .Round}}.
package web

import (
	"net/http"

	"letopis/internal/access"
	"letopis/internal/access/limit"
	"letopis/internal/base/fault"
	"letopis/internal/base/route"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
)

const (
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"manifest-src 'self'; " + ownForms + "; base-uri 'none'; frame-ancestors 'none'"
	ownForms = "form-action 'self'"
)

type server struct {
	engine *campaign.Engine
	mux    *http.ServeMux
	rate   limit.Rate
}

var errCrossOrigin = fault.Forbidden(text.Say("this form was sent from another site, so nothing was done",
	"эта форма отправлена с другого сайта, поэтому ничего не сделано"))

// New returns the pages of an engine.
func New(engine *campaign.Engine) http.Handler {
	s := &server{engine: engine, mux: http.NewServeMux()}
	s.routes()
	s.ownerRoutes()
	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(s.handler(admitAnybody, func(*request) error { return errCrossOrigin }))
	guarded := origins.Handler(s.mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() { route.Note(r.Context(), r.Pattern) }()
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		if r.Header.Get("Origin") == wire.Origin(r) { // the guard knows only Host, which a proxy may have replaced
			s.mux.ServeHTTP(w, r)
			return
		}
		guarded.ServeHTTP(w, r)
	})
}

// siteRoute adds a page outside any campaign. Its viewer is the owner or a visitor.
func (s *server) siteRoute(pattern string, handle func(*request) error) {
	s.mux.Handle(pattern, s.handler((*request).asOwner, handle))
}

// campaignRoute adds a page of the campaign that its pattern calls {campaign}.
func (s *server) campaignRoute(pattern string, handle func(*request) error) {
	s.mux.Handle(pattern, s.handler((*request).enterCampaign, handle))
}

func admitAnybody(*request) error { return nil }

func (s *server) handler(admit, handle func(*request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req := &request{w: w, r: r, ctx: r.Context(), engine: s.engine}
		req.viewer = access.Visitor(req.language())
		err := admit(req)
		if !s.rate.Allow(w, r, req.viewer) {
			err = limit.ErrTooOften
		}
		if err == nil {
			err = handle(req)
		}
		if err != nil {
			req.fail(err)
		}
	}
}
