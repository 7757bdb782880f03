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

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"letopis/api"
	"letopis/internal/client/wire"
	"letopis/internal/fault"
	"letopis/internal/terminal"
	"letopis/internal/text"
)

const (
	defaultListen = wire.DefaultAddress
	// drainWait is how long a stopping server lets requests finish.
	drainWait = 15 * time.Second
)

var (
	alreadyServed = text.Say("a server is already running on {1}", "с каталогом {1} уже работает сервер")
	badListen     = text.Say("--listen looks like HOST:PORT, such as {1}, not “{2}”", "--listen пишется как ХОСТ:ПОРТ, например {1}, а не «{2}»")
	cannotListen  = text.Say("cannot listen on {1}: {2}", "не удалось занять адрес {1}: {2}")
	serving       = text.Say("Serving {1} at {2}", "Каталог {1} доступен по адресу {2}")
	tokenIn       = text.Say("The owner's token is in {1}. Ctrl+C stops the server.", "Токен владельца лежит в {1}. Остановить сервер: Ctrl+C.")
)

func (a *app) serveCommand() *cobra.Command {
	var listen string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.t("Serve the data directory over HTTP", "Открыть доступ к кампаниям по HTTP"),
		Long: a.t("While it runs, other commands on the same data directory go through it. /openapi.json describes the API.",
			"Пока сервер работает, остальные команды с тем же каталогом идут через него. Описание API — в /openapi.json."),
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(listen); err != nil {
				return fault.Invalid(badListen, defaultListen, listen)
			}
			running, err := a.acquire(cmd.Context())
			if err != nil {
				return err
			}
			if running != nil {
				return fault.Conflict(alreadyServed, a.data)
			}
			return a.serve(cmd.Context(), listen, func(info serverInfo) error {
				return a.answer(struct {
					URL  string `json:"url"`
					Data string `json:"data"`
				}{info.URL, a.data}, func(p *terminal.Page) {
					p.Say(serving, a.data, info.URL)
					p.Say(tokenIn, filepath.Join(a.data, serverFile))
				})
			})
		},
	}
	cmd.Flags().StringVar(&listen, "listen", defaultListen,
		a.t("`HOST:PORT`: by default "+defaultListen+"; port 0 takes a free one", "`ХОСТ:ПОРТ`: по умолчанию "+defaultListen+"; порт 0 — любой свободный"))
	return cmd
}

// serve answers for a.engine until ctx ends, and calls ready once others can reach it.
func (a *app) serve(ctx context.Context, address string, ready func(serverInfo) error) (err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fault.Unavailable(cannotListen, address, errors.Unwrap(err))
	}
	info := serverInfo{URL: localURL(listener), Token: rand.Text()}
	server := &http.Server{
		Handler:           api.New(a.engine, info.Token),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	server.RegisterOnShutdown(a.engine.EndFollowing)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	defer func() {
		// Unpublishing first makes new commands wait for the directory while the rest drain.
		err = errors.Join(err, a.unpublish(), drain(server))
	}()

	published, err := json.Marshal(info)
	if err != nil {
		return err
	}
	if err := renameio.WriteFile(filepath.Join(a.data, serverFile), published, 0o600); err != nil {
		return err
	}
	if err := ready(info); err != nil {
		return err
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

func drain(server *http.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), drainWait)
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
