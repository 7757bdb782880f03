package web

import (
	"context"
	"net/http"

	"letopis/internal/backups"
	"letopis/internal/base/certificate"
)

// Hosting is what a server has beyond its engine, and keeps when that is replaced. Without it there is no owner's page.
type Hosting struct {
	Version string
	Backups *backups.Keeper
	// HTTPS is nil unless the server gets its own certificate.
	HTTPS *certificate.Latest
}

type hostingKey struct{}

// Around hands it to every request.
func (h Hosting) Around(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), hostingKey{}, &h)))
	})
}

// hosting is nil for anybody but the owner.
func (req *request) hosting() *Hosting {
	if h, _ := req.ctx.Value(hostingKey{}).(*Hosting); req.viewer.IsOwner() {
		return h
	}
	return nil
}
