package main

import (
	"context"
	"net/http"

	"letopis/api"
	"letopis/internal/access"
	"letopis/internal/access/limit"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/face/web"
	"letopis/internal/view/members"
)

var openTable = text.Say("Open the table in a browser. This link signs you in as the owner, once:",
	"Откройте стол в браузере. Эта ссылка срабатывает один раз и впускает вас как владельца:")

// site gives the API its own paths, and the web table all others.
func (a *app) site(engine *campaign.Engine, ownerToken string) http.Handler {
	mux, programs := http.NewServeMux(), openToPages(api.New(engine, ownerToken), a.pageOrigins)
	for _, pattern := range []string{"/api/", "/openapi.json", "/healthz"} {
		mux.Handle(pattern, programs)
	}
	mux.Handle("/", web.New(engine))
	return limit.Transfers(mux)
}

func (a *app) ownerLink(ctx context.Context, origin string) (string, error) {
	token, err := a.engine.NewLink(ctx, access.Owner(a.lang), "")
	return members.LinkTo(origin, token).URL, err
}
