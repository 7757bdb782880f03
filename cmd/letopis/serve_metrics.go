package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/metrics"
)

// Files are initialised in the order of their names, so this part starts after the backups, which it reports on.
func init() { serveParts = append(serveParts, (*app).declareMetrics) }

var badMetrics = text.Say("--metrics looks like HOST:PORT, such as 127.0.0.1:9340, not “{1}”", "--metrics пишется как ХОСТ:ПОРТ, например 127.0.0.1:9340, а не «{1}»")

// metricsPart has a listener of its own, so that opening the table to the world does not open them too.
type metricsPart struct {
	*app
	address string
}

func (a *app) declareMetrics(cmd *cobra.Command) servePart {
	p := &metricsPart{app: a}
	cmd.Flags().StringVar(&p.address, "metrics", "", a.t("`HOST:PORT`: serve metrics for Prometheus there, without a token",
		"`ХОСТ:ПОРТ`: отдавать там метрики для Prometheus, без токена"))
	return p
}

func (p *metricsPart) check(cmd *cobra.Command) error {
	if _, port, _ := net.SplitHostPort(p.address); port == "" && cmd.Flags().Changed("metrics") {
		return fault.Invalid(badMetrics, p.address)
	}
	return nil
}

func (p *metricsPart) start(_ context.Context, to *additions) (stop func(), err error) {
	if p.address == "" {
		return nil, nil
	}
	listener, err := net.Listen("tcp", p.address)
	if err != nil {
		return nil, fault.Unavailable(cannotListen, p.address, errors.Unwrap(err))
	}
	measured := metrics.New(version(), to.backups)
	to.chores, to.layers = append(to.chores, measured.Watch), append(to.layers, measured.Count)
	server := &http.Server{Handler: measured.Handler(), ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			p.log.Error("metrics are no longer served", "error", err)
		}
	}()
	p.log.Info("metrics", "url", localURL(listener)+metrics.Path)
	return func() { _ = server.Close() }, nil // a scrape that is cut off is only repeated
}
