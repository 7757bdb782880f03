package main

import (
	"context"
	"net/http/httptest"

	"letopis/api"
	"letopis/internal/campaign"
)

// site is a data directory's API on loopback.
type site struct {
	*httptest.Server
	engine *campaign.Engine
}

func openSite(ctx context.Context, dir string) (site, error) {
	engine, err := openEngine(ctx, dir)
	if err != nil {
		return site{}, err
	}
	return site{httptest.NewServer(api.New(engine, "owner")), engine}, nil
}

func (s site) close() {
	defer s.engine.Close()
	s.Close()
}
