package main

import (
	"context"
	"net"
	"net/http"
	"slices"

	"github.com/spf13/cobra"

	"letopis/internal/backups"
	"letopis/internal/base/certificate"
	"letopis/internal/base/wire"
	"letopis/internal/host"
)

// servePart is something that serve does besides answering members, with flags of its own.
type servePart interface {
	// check refuses bad flags, before the data directory is opened.
	check(*cobra.Command) error
	// start runs once, with the data directory open and before the first request. Its
	// stop, which may be nil, runs after the last. Work that needs an engine goes in as a chore.
	start(context.Context, *additions) (stop func(), err error)
}

// serveParts each declare a part's flags. A part's file adds it here, in init.
var serveParts []func(*app, *cobra.Command) servePart

func (a *app) declareServeParts(cmd *cobra.Command) (parts []servePart) {
	for _, declare := range serveParts {
		parts = append(parts, declare(a, cmd))
	}
	return parts
}

// additions are what the parts add to a server.
type additions struct {
	// chores start anew with each engine.
	chores []host.Chore
	// layers see every request, the last one first.
	layers []func(http.Handler) http.Handler
	// backups is set by their part, for those that start after it.
	backups *backups.Keeper
	proxies wire.Proxies
	// door, if set, is a second way in.
	door door
	// https is what has become of that way's certificate.
	https *certificate.Latest
}

// door hands listeners to serve, which does not block, and keeps them usable until ctx ends.
type door func(ctx context.Context, serve func(net.Listener))

// start returns a stop for the parts that have started, even if a later one has failed.
func (to *additions) start(ctx context.Context, parts []servePart) (stop func(), err error) {
	var stops []func()
	stop = func() {
		for _, stop := range slices.Backward(stops) {
			stop()
		}
	}
	for _, part := range parts {
		stopPart, err := part.start(ctx, to)
		if err != nil {
			return stop, err
		}
		if stopPart != nil {
			stops = append(stops, stopPart)
		}
	}
	return stop, nil
}

func (to *additions) around(site http.Handler) http.Handler {
	for _, layer := range to.layers {
		site = layer(site)
	}
	return site
}
