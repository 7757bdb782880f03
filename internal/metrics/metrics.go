// Package metrics tells Prometheus how a server is doing. No label holds anything that a user typed, or names a campaign.
package metrics

import (
	"net/http"
	"runtime"
	"strconv"

	"github.com/felixge/httpsnoop"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"letopis/internal/backups"
	"letopis/internal/base/route"
)

// Path is where they are served.
const Path = "/metrics"

// Metrics are one server's, and outlast its engines. They are safe for concurrent use.
type Metrics struct {
	engineWatch
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
}

// New starts counting.
func New(version string, keeper *backups.Keeper) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	registered := promauto.With(m.registry)
	m.requests = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "letopis_http_requests_total", Help: "Requests answered, by route and status.",
	}, []string{"route", "code"})
	m.seconds = registered.NewHistogramVec(prometheus.HistogramOpts{
		Name: "letopis_http_request_duration_seconds", Help: "How long requests took, by route. A live connection counts when it ends.",
		Buckets: []float64{.001, .005, .025, .1, .25, 1, 5, 30},
	}, []string{"route"})
	registered.NewGauge(prometheus.GaugeOpts{
		Name: "letopis_build_info", Help: "Always 1. The labels have the versions.",
		ConstLabels: prometheus.Labels{"version": version, "goversion": runtime.Version()},
	}).Set(1)
	m.registry.MustRegister(&m.engineWatch, keeperWatch{keeper},
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// Handler answers scrapes.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET "+Path, promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 8}))
	return mux
}

// Count measures the requests to a site.
func (m *Metrics) Count(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, pattern := route.Watch(r.Context())
		answer := httpsnoop.CaptureMetrics(site, w, r.WithContext(ctx))
		m.requests.WithLabelValues(*pattern, strconv.Itoa(answer.Code)).Inc()
		m.seconds.WithLabelValues(*pattern).Observe(answer.Duration.Seconds())
	})
}

func gauge(out chan<- prometheus.Metric, desc *prometheus.Desc, value float64, labels ...string) {
	out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
