package web

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/campaign"
	"letopis/internal/journal"
)

// halfImported serves a log that has only the first two entries of another site's campaign.
func halfImported(t *testing.T, old *site) *site {
	var export bytes.Buffer
	require.NoError(t, old.table.Export(t.Context(), &export))
	dir := t.TempDir()
	log, err := journal.Open(t.Context(), dir)
	require.NoError(t, err)
	var after journal.Position
	require.NoError(t, events.ReadExport(&export, func(e *events.Entry) (err error) {
		if e.Seq <= 2 {
			after, err = log.Append(t.Context(), e, after)
		}
		return err
	}))
	require.NoError(t, log.Close())
	engine, err := campaign.Open(t.Context(), dir, campaign.Options{Registry: old.engine.Registry()})
	require.NoError(t, err)
	s := &site{t: t, engine: engine, base: old.base, server: httptest.NewServer(New(engine))}
	t.Cleanup(func() {
		engine.EndFollowing()
		s.server.Close()
		require.NoError(t, engine.Close())
	})
	return s
}

func TestAnUnfinishedImportShowsOnEveryPage(t *testing.T) {
	s := halfImported(t, newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 30"))
	export := s.guest(owner).get(s.base + "/export")
	require.Equal(t, http.StatusInternalServerError, export.status)
	require.Contains(t, export.text(), "cannot be exported")
	require.Empty(t, export.header.Get("Content-Disposition"))

	b := s.browser(owner, phone)
	for _, page := range []string{"", "/log", "/e/2", "/s/2", "/desk"} {
		b.open(s.base + page + "?lang=en")
		b.await(".notice.bad", "import or restore is unfinished")
	}
	b.open(s.base + "?lang=ru")
	b.await(".notice.bad", "не завершены")
	b.fits("ru-unfinished")
	b.open("/?lang=ru")
	b.await(".menu .notice.bad", "не завершены")
	b.fits("ru-unfinished-list")
}
