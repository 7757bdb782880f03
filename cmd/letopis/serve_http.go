package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"sync"
	"time"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/logs"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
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
	server := newServer(running.around(site))
	server.BaseContext = func(net.Listener) context.Context { return context.WithoutCancel(ctx) } // a signal lets requests finish
	if a.log != nil {
		server.Handler = logs.Requests(a.log, server.Handler)
	}
	server.Handler = running.proxies.Unmask(server.Handler)
	server.RegisterOnShutdown(site.EndFollowing)
	failed := make(chan error, 2) // for the listener and the door
	serve := func(listener net.Listener) { go func() { failed <- server.Serve(listener) }() }
	serve(listener)
	defer func() {
		// Unpublishing first makes new commands wait for the directory while the rest drain.
		err = errors.Join(err, a.removeServerFile(), drain(server))
		a.engine = site.Stop()
	}()

	if err := ready(info); err != nil {
		return err
	}
	if running.door != nil {
		open, shut := context.WithCancel(ctx)
		var door sync.WaitGroup
		door.Go(func() { running.door(open, serve) })
		defer door.Wait()
		defer shut()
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

func newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       host.ReadWait,
		WriteTimeout:      host.WriteWait,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		HTTP2:             &http.HTTP2Config{WriteByteTimeout: time.Minute},
		ErrorLog:          log.New(logs.WithoutHandshakes(log.Writer()), "", log.Flags()),
	}
}

// publishedInfo is all of serverFile.
type publishedInfo struct {
	serverInfo
	// OwnTLS means that the server's links lead to its domain, which its own computer may not reach.
	OwnTLS bool `json:"own_tls,omitempty"`
}

func (a *app) published() (info publishedInfo, found bool) {
	data, err := disk.ReadFile(filepath.Join(a.data, serverFile))
	found = err == nil && json.Unmarshal(data, &info) == nil
	return info, found
}

// onThisComputer returns the running server's link as its own computer should open it.
func (a *app) onThisComputer(link string) string {
	published, found := a.published()
	if to, err := url.Parse(link); err == nil && found && published.OwnTLS {
		return published.URL + to.Path
	}
	return link
}

// host publishes the server for each engine, since a command that has the directory between two of them unpublishes it.
func (a *app) host(ctx context.Context, info serverInfo, chores []host.Chore) (*host.Host, error) {
	published, err := json.Marshal(publishedInfo{info, wire.HasOwnTLS(ctx)})
	if err != nil {
		return nil, err
	}
	return host.New(ctx, a.engine, host.Options{
		Open: func(ctx context.Context) (*campaign.Engine, error) {
			return campaign.Open(ctx, a.data, a.dataOptions())
		},
		Site: func(engine *campaign.Engine) (http.Handler, error) {
			site, file := a.site(engine, info.Token), filepath.Join(a.data, serverFile)
			if there, _ := disk.ReadFile(file); bytes.Equal(there, published) { // so that a full disk does not stop the server
				return site, nil
			}
			return site, disk.WriteFile(file, published)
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
