package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/logs"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
	"letopis/internal/face/chat"
	"letopis/internal/face/terminal"
	"letopis/internal/host"
)

const defaultListen = wire.DefaultAddress

var (
	alreadyServed = text.Say("a server is already running on {1}", "с каталогом {1} уже работает сервер")
	cannotListen  = text.Say("cannot listen on {1}: {2}", "не удалось занять адрес {1}: {2}")
	serving       = text.Say("Serving {1} at {2}", "Каталог {1} доступен по адресу {2}")
	askForLink    = text.Say("To sign in as the owner, get a link with: letopis link", "Чтобы войти как владелец, получите ссылку: letopis link")
	tokenIn       = text.Say("The owner's token is in {1}. Ctrl+C stops the server.", "Токен владельца лежит в {1}. Остановить сервер: Ctrl+C.")
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.t("Serve the web table and the API", "Открыть веб-стол и API"),
		Long: a.t("While it runs, other commands on the same data directory go through it. /openapi.json describes the API.",
			"Пока сервер работает, остальные команды с тем же каталогом идут через него. Описание API — в /openapi.json."),
		Args: takes(0, 0),
	}
	flags := a.declareServeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := flags.check(cmd); err != nil {
			return err
		}
		a.cluster, a.log = flags.cluster, logs.New(a.stderr)
		a.pageOrigins = flags.pageOrigins
		a.spare = "" // a server would go on for good with a temporary copy
		slog.SetDefault(a.log)
		running, err := a.openData(cmd.Context())
		if err != nil {
			return err
		}
		if running != nil {
			return fault.Conflict(alreadyServed, a.data)
		}
		defer a.log.Info("stopped")
		defer context.AfterFunc(cmd.Context(), func() { a.log.Info("stopping") })()
		a.chores = append(a.chores, func(ctx context.Context, engine *campaign.Engine) (stop func()) {
			return chat.Start(ctx, engine, flags.origin, flags.chats.services()...)
		})
		return a.serve(wire.WithOrigin(cmd.Context(), flags.origin), flags.listen, func(info serverInfo) error {
			return a.announce(cmd.Context(), info, cmp.Or(flags.origin, info.URL))
		})
	}
	return cmd
}

func (a *app) announce(ctx context.Context, info serverInfo, origin string) error {
	var link string
	if a.json || a.opened != nil || terminal.IsTerminal(a.stdout) { // any other output ends up in a service's log
		var err error
		if link, err = a.ownerLink(ctx, origin); err != nil { // on a full disk there is still reading to do
			a.log.Warn("no sign-in link was made", "error", err)
		}
	}
	if a.opened != nil {
		defer a.opened(link)
	}
	a.log.Info("serving", "version", version(), "url", info.URL, "data", a.data)
	return a.answer(struct {
		URL  string `json:"url"`
		Data string `json:"data"`
		Link string `json:"link,omitempty"`
	}{info.URL, a.data, link}, func(p *terminal.Page) {
		p.Say(serving, a.data, info.URL)
		if link == "" {
			p.Say(askForLink)
		} else {
			p.Say(openTable)
			p.Command(link)
		}
		p.Say(tokenIn, filepath.Join(a.data, serverFile))
	})
}

// serve answers for a.engine until ctx ends, and calls ready once others can reach it.
func (a *app) serve(ctx context.Context, address string, ready func(serverInfo) error) (err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fault.Unavailable(cannotListen, address, errors.Unwrap(err))
	}
	info := serverInfo{URL: localURL(listener), Token: rand.Text()}
	site, err := a.host(ctx, info)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{
		Handler:           site,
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
func (a *app) host(ctx context.Context, info serverInfo) (*host.Host, error) {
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
		Chores: a.chores,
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
