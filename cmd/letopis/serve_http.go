package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/logs"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/host"
)

var cannotListen = text.Say("cannot listen on {1}: {2}", "не удалось занять адрес {1}: {2}")

// serve answers for a.engine until ctx ends, and calls ready once others can reach it.
func (a *app) serve(ctx context.Context, address string, ready func(serverInfo) error, parts ...servePart) (err error) {
	running := new(additions)
	stopParts, err := running.start(ctx, parts)
	defer stopParts()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fault.Unavailable(cannotListen, address, errors.Unwrap(err))
	}
	info := serverInfo{URL: localURL(listener), Token: rand.Text()}
	site, err := a.host(ctx, info, running.chores)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{
		Handler:           running.around(site),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	server.BaseContext = func(net.Listener) context.Context { return context.WithoutCancel(ctx) } // a signal lets requests finish
	if a.log != nil {
		server.Handler = logs.Requests(a.log, server.Handler)
	}
	server.RegisterOnShutdown(site.EndFollowing)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	defer func() {
		// Unpublishing first makes new commands wait for the directory while the rest drain.
		err = errors.Join(err, a.removeServerFile(), drain(server))
		a.engine = site.Stop()
	}()

	if err := ready(info); err != nil {
		return err
	}
	select {
	case err := <-failed:
		return err
	case err := <-site.Failed():
		return err
	case <-ctx.Done():
		return nil
	}
}

// host publishes the server for each engine, since a command that has the directory between two of them unpublishes it.
func (a *app) host(ctx context.Context, info serverInfo, chores []host.Chore) (*host.Host, error) {
	published, err := json.Marshal(info)
	if err != nil {
		return nil, err
	}
	return host.New(ctx, a.engine, host.Options{
		Open: func(ctx context.Context) (*campaign.Engine, error) {
			return campaign.Open(ctx, a.data, a.dataOptions())
		},
		Site: func(engine *campaign.Engine) (http.Handler, error) {
			return a.site(engine, info.Token), disk.WriteFile(filepath.Join(a.data, serverFile), published)
		},
		Chores: append(chores, a.chores...),
	})
}

func drain(server *http.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), host.DrainWait)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// localURL is where a command on this machine finds the listener.
func localURL(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}
