package systest

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

func (s *server) awaitLogged(message string) {
	s.t.Helper()
	await(s.t, message, func() bool { return strings.Contains(s.said(), `"msg":"`+message+`"`) })
}

// ownersBrowser signs in by a link, and returns what reads a page.
func (s *server) ownersBrowser() func(method, path string) string {
	browser := &http.Client{Timeout: patience, Jar: must(cookiejar.New(nil))}
	open := func(method, path string) string {
		reply, err := browser.Do(must(http.NewRequestWithContext(s.t.Context(), method, s.URL+path, nil)))
		require.NoError(s.t, err)
		defer reply.Body.Close()
		page := string(must(io.ReadAll(reply.Body)))
		require.Equal(s.t, http.StatusOK, reply.StatusCode, page)
		return page
	}
	open(http.MethodPost, regexp.MustCompile(`/join/\w+`).FindString(string(s.dir.must("link"))))
	return open
}

// scrape reads the metrics at the address that the log gives.
func (s *server) scrape() string {
	address := regexp.MustCompile(`"msg":"metrics","url":"([^"]+)"`).FindStringSubmatch(s.said())
	require.NotNil(s.t, address)
	reply, err := web.Get(address[1])
	require.NoError(s.t, err)
	defer reply.Body.Close()
	return string(must(io.ReadAll(reply.Body)))
}

func TestAServerBacksItselfUpToTheFolderThatItWasOnceGiven(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.stop()
	folder := filepath.Join(t.TempDir(), "копии")
	s.dir.serve("--backups", folder).stop()
	assert.Empty(t, must(os.ReadDir(folder)))

	// With no word of backups, as a GM starts it.
	s = (&server{process: start(t, s.dir.command("serve", "--listen", "127.0.0.1:0")), dir: s.dir}).ready()
	s.awaitLogged("a backup was saved")
	assert.NotContains(t, s.said(), "metrics")
	s.kill()
	s = s.dir.serve(daily)
	assert.Contains(t, s.ownersBrowser()(http.MethodGet, "/owner"), "The last good one")
	s.stop()
	files := must(os.ReadDir(folder))
	require.Len(t, files, 1)
	requireRestored(t, filepath.Join(folder, files[0].Name()))

	s.dir.fails(fault.CodeInvalid, "--no-backups", serving("--backups", "")...)
	s.dir.fails(fault.CodeInvalid, "HOST:PORT", serving("--metrics", "9340")...)
}

func TestTheOwnersPageAndTheMetricsShowDamageUntilItIsRepaired(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.stop()
	s.dir.edit(firstBlock, flipAt("first wound"))
	s = s.dir.serve("--metrics", "127.0.0.1:0", daily)
	s.awaitHealth(http.StatusInternalServerError)
	assert.Contains(t, s.scrape(), "\nletopis_healthy 0\n")
	assert.Contains(t, s.scrape(), `letopis_campaigns{trouble="damaged"} 1`)
	status, _ := s.get("/metrics")
	assert.Equal(t, http.StatusNotFound, status)

	open := s.ownersBrowser()
	page := open(http.MethodGet, "/owner")
	assert.Contains(t, page, `<p class="notice bad"><b>Iacon</b>`)
	assert.Contains(t, page, `id="repair"`)
	assert.Contains(t, open(http.MethodPost, "/owner/repair"), "Iacon is mended: 5 entries")
	page = open(http.MethodGet, "/owner")
	assert.Contains(t, page, "All is well")
	assert.NotContains(t, page, "HTTPS")
	assert.NotContains(t, page, `id="repair"`)
	assert.Contains(t, s.scrape(), "\nletopis_healthy 1\n")
	assert.Contains(t, s.scrape(), `letopis_http_requests_total{code="200",route="GET /owner"} 2`)
}

func TestBackupsThatLackEntriesLeaveTheLastGoodOneForARepair(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.ownersBrowser()(http.MethodPost, "/owner/backup")
	s.stop()
	good := must(filepath.Glob(s.dir.file("backups/*.zip")))
	s.dir.edit(firstBlock, flipAt("first wound"))
	s.dir.remove("projections.db*")

	s = s.dir.serve(daily)
	open := s.ownersBrowser()
	for range 5 {
		assert.Contains(t, open(http.MethodPost, "/owner/backup"), "lacks entries; an earlier backup may have them")
	}
	assert.Contains(t, open(http.MethodGet, "/"), "The last backup failed")
	assert.Equal(t, good, must(filepath.Glob(s.dir.file("backups/*.zip"))))
	assert.Len(t, must(filepath.Glob(s.dir.file("backups/*.partial"))), 3)

	assert.Contains(t, open(http.MethodPost, "/owner/repair"), "came from "+good[len(good)-1])
	s.awaitLogged("a backup was saved")
	assert.NotContains(t, open(http.MethodGet, "/"), "The last backup failed")
	assert.EqualValues(t, 70, s.dir.health())
}
