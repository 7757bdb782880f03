package metrics

import (
	"context"
	"database/sql"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api"
	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/backups"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/face/web"
	"letopis/internal/game/games"
	"letopis/internal/host"
)

const token = "the owner's"

type server struct {
	*Metrics
	t      *testing.T
	site   http.Handler
	client *client.Client
	engine *campaign.Engine
	keeper *backups.Keeper
	// reopening, if set, runs while no engine is open.
	reopening func()
}

func newServer(t *testing.T) *server {
	dir, s := t.TempDir(), &server{t: t}
	open := func(ctx context.Context) (*campaign.Engine, error) {
		if s.reopening != nil {
			s.reopening()
		}
		return campaign.Open(ctx, dir, campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	}
	engine, err := open(t.Context())
	require.NoError(t, err)
	s.keeper, err = backups.New(dir, backups.Options{})
	require.NoError(t, err)
	s.Metrics = New("v1.2.3", s.keeper)
	h, err := host.New(t.Context(), engine, host.Options{Open: open, Chores: []host.Chore{s.Watch}, Site: func(e *campaign.Engine) (http.Handler, error) {
		s.engine = e
		mux := http.NewServeMux()
		mux.Handle("/api/", api.New(e, token))
		mux.Handle("/", web.New(e))
		return mux, nil
	}})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, h.Stop().Close()) })
	s.site = s.Count(h)
	s.client = client.Local(s.site, token, client.English)
	return s
}

func (s *server) found(name string, rolls int) client.Campaign {
	made, err := s.client.CreateCampaign(s.t.Context(), name)
	require.NoError(s.t, err)
	s.roll(name, rolls)
	return made
}

func (s *server) roll(name string, times int) {
	for range times {
		_, err := s.client.Campaign(name).Do(s.t.Context(), client.Submission{Line: "roll 1d20"}, uuid.Nil)
		require.NoError(s.t, err)
	}
}

func (s *server) page() string {
	reply := httptest.NewRecorder()
	s.Handler().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, Path, nil))
	assert.Equal(s.t, http.StatusOK, reply.Code, reply.Body.String())
	return reply.Body.String()
}

// scrape reads the page with Prometheus's own parser.
func (s *server) scrape() map[string]float64 {
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(s.page()))
	require.NoError(s.t, err)
	series := map[string]float64{}
	for _, family := range families {
		samples, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, family)
		require.NoError(s.t, err)
		for _, sample := range samples {
			series[sample.Metric.String()] = float64(sample.Value)
		}
	}
	return series
}

func TestAScrapeTellsWhatHasHappened(t *testing.T) {
	s := newServer(t)
	made := s.found("Iacon", 3)
	require.NoError(t, s.engine.Flush(t.Context()))
	assert.Subset(t, s.scrape(), map[string]float64{
		"letopis_entries_recorded_total": 4, "letopis_healthy": 1, "letopis_paused": 0, "letopis_sqlite_lag_entries": 0, "letopis_live_connections": 0,
		`letopis_campaigns{trouble="none"}`: 1, `letopis_campaigns{trouble="damaged"}`: 0, "letopis_backup_last_success_timestamp_seconds": 0,
		`letopis_http_requests_total{code="201", route="POST /api/v1/campaigns/{campaign}/entries"}`:     3,
		`letopis_http_request_duration_seconds_count{route="POST /api/v1/campaigns/{campaign}/entries"}`: 3,
	})

	_, err := s.keeper.Save(t.Context(), s.engine)
	require.NoError(t, err)
	table, err := s.engine.Campaign(t.Context(), access.Owner(text.English), made.ID)
	require.NoError(t, err)
	var during map[string]float64
	require.NoError(t, table.Export(t.Context(), onWrite(func() { during = s.scrape() })))
	assert.Subset(t, during, map[string]float64{
		"letopis_live_connections": 1, "letopis_backup_last_success_timestamp_seconds": float64(s.keeper.Status().Last.Made.Unix()),
	})
	assert.Positive(t, during["letopis_disk_free_bytes"])
	assert.Contains(t, during, "go_goroutines")
	assert.Contains(t, s.page(), `version="v1.2.3"} 1`)

	problems, err := promlint.New(strings.NewReader(s.page())).Lint()
	require.NoError(t, err)
	assert.Empty(t, problems)
}

func TestALockedSQLiteShowsAsLag(t *testing.T) {
	s := newServer(t)
	s.found("Iacon", 0)
	require.NoError(t, s.engine.Flush(t.Context()))
	db, err := sql.Open("sqlite3", "file:"+filepath.Join(s.keeper.Dir(), "projections.db")+"?_txlock=immediate")
	require.NoError(t, err)
	defer db.Close()
	locked, err := db.Begin()
	require.NoError(t, err)
	s.roll("Iacon", 2)
	assert.Subset(t, s.scrape(), map[string]float64{"letopis_sqlite_lag_entries": 2})
	require.NoError(t, locked.Rollback())
	require.NoError(t, s.engine.Flush(t.Context()))
	assert.Subset(t, s.scrape(), map[string]float64{"letopis_sqlite_lag_entries": 0})
}

type onWrite func()

func (do onWrite) Write(data []byte) (int, error) {
	do()
	return len(data), nil
}

func TestWhatIsAskedForMakesNoNewSeries(t *testing.T) {
	s := newServer(t)
	id := s.found("PLANTED", 1).ID
	ask := func(word string) {
		for _, path := range []string{"/%s", "/join/%s", "/card/%s/a.svg", "/static/%s", "/c/%s/log", "/c/%s/help", "/c/%s//log", "/help/%s", "/api/%s", "/api/v1/campaigns/%s"} {
			for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodConnect, word} {
				request := httptest.NewRequest(http.MethodGet, fmt.Sprintf(path, word), nil)
				request.Method = method
				s.site.ServeHTTP(httptest.NewRecorder(), request)
			}
		}
	}
	ask("PLANTED")
	before := s.scrape()
	ask("PLANTEDTOO")
	after := s.scrape()
	assert.Len(t, after, len(before))
	assert.Subset(t, after, map[string]float64{`letopis_http_requests_total{code="404", route="GET /c/{campaign}/log"}`: 2})
	assert.NotContains(t, s.page(), "PLANTED")
	assert.NotContains(t, s.page(), id)
}

func TestCountersOutlastAnEngineAndScrapesGoOnMeanwhile(t *testing.T) {
	s := newServer(t)
	s.found("Iacon", 2)
	s.found("Kaon", 4)
	var between map[string]float64
	s.reopening = func() { between = s.scrape() }

	ctx, stop := context.WithCancel(t.Context())
	var scraper sync.WaitGroup
	scraper.Go(func() {
		for ctx.Err() == nil {
			assert.NotContains(t, s.page(), "\nletopis_healthy 0")
		}
	})
	_, err := s.client.Campaign("Kaon").Erase(t.Context())
	stop()
	scraper.Wait()
	require.NoError(t, err)
	assert.Subset(t, between, map[string]float64{"letopis_paused": 1, "letopis_entries_recorded_total": 8})
	assert.NotContains(t, between, "letopis_healthy")

	s.found("Vos", 0)
	assert.Subset(t, s.scrape(), map[string]float64{
		"letopis_paused": 0, "letopis_entries_recorded_total": 9, `letopis_campaigns{trouble="none"}`: 2,
		`letopis_http_requests_total{code="201", route="POST /api/v1/campaigns"}`: 3,
	})
}
