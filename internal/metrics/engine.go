package metrics

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/storage"
	"letopis/rules"
)

// healthWait leaves a scrape time to report a store that does not answer.
const healthWait = 3 * time.Second

// sound labels the campaigns that have no trouble.
const sound storage.Trouble = "none"

var (
	paused    = prometheus.NewDesc("letopis_paused", "1 while the data directory is closed for a repair, a restore or an erasure.", nil, nil)
	healthy   = prometheus.NewDesc("letopis_healthy", "1 if /healthz would answer 200.", nil, nil)
	campaigns = prometheus.NewDesc("letopis_campaigns", "Campaigns, by what is wrong with them.", []string{"trouble"}, nil)
	recorded  = prometheus.NewDesc("letopis_entries_recorded_total", "Entries added to the log since the server started.", nil, nil)
	streams   = prometheus.NewDesc("letopis_live_connections", "Open streams: live pages, event streams and exports.", nil, nil)
	lag       = prometheus.NewDesc("letopis_sqlite_lag_entries", "Entries that are in the log and not yet in SQLite.", nil, nil)
)

// engineWatch reads whichever engine is open.
type engineWatch struct {
	// using is held for reading by a scrape, so that no engine is closed under one.
	using  sync.RWMutex
	engine *campaign.Engine
	// open ends the scrapes that would keep the engine from closing.
	open context.Context

	mu sync.Mutex
	// counted is how far each of this engine's campaigns has been added to total.
	counted map[uuid.UUID]rules.Seq
	total   rules.Seq
}

// Watch is a host's chore.
func (w *engineWatch) Watch(ctx context.Context, engine *campaign.Engine) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	w.using.Lock()
	defer w.using.Unlock()
	w.engine, w.open, w.counted = engine, ctx, map[uuid.UUID]rules.Seq{}
	before := w.total
	w.read() // what it already has was not recorded now
	w.total = before
	return func() {
		cancel()
		w.using.Lock()
		defer w.using.Unlock()
		w.read()
		w.engine = nil
	}
}

// read counts the entries by which the campaigns have grown, so the write path has nothing to do.
func (w *engineWatch) read() (campaign.Vitals, bool) {
	vitals, err := w.engine.Vitals(context.WithoutCancel(w.open), access.Owner(text.English))
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, c := range vitals.Campaigns {
		if more := c.Entries - w.counted[c.ID]; more > 0 {
			w.total, w.counted[c.ID] = w.total+more, c.Entries
		}
	}
	return vitals, err == nil
}

func (w *engineWatch) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{paused, healthy, campaigns, recorded, streams, lag} {
		out <- desc
	}
}

func (w *engineWatch) Collect(out chan<- prometheus.Metric) {
	w.using.RLock()
	defer w.using.RUnlock()
	if gauge(out, paused, oneIf(w.engine == nil)); w.engine != nil {
		w.collectEngine(out)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	out <- prometheus.MustNewConstMetric(recorded, prometheus.CounterValue, float64(w.total))
}

func (w *engineWatch) collectEngine(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(w.open, healthWait)
	defer cancel()
	if err := w.engine.Health(ctx); w.open.Err() == nil { // a check that was called off has found nothing
		gauge(out, healthy, oneIf(err == nil))
	}
	vitals, known := w.read()
	if !known {
		return
	}
	count := map[storage.Trouble]float64{sound: 0, storage.Damaged: 0, storage.Unfinished: 0}
	for _, c := range vitals.Campaigns {
		count[cmp.Or(c.Trouble, sound)]++
	}
	for trouble, n := range count {
		gauge(out, campaigns, n, string(trouble))
	}
	gauge(out, streams, float64(vitals.Streams))
	gauge(out, lag, float64(vitals.Lag))
}
