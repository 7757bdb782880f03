package campaign

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Each directory of testdata/released is one campaign as a release stored it, and is never
// changed: its data directory, a backup, its stored state and the token of its player, Anna.
func TestWhatEachReleaseStoredStillOpens(t *testing.T) {
	releases, err := filepath.Glob("testdata/released/*")
	require.NoError(t, err)
	require.NotEmpty(t, releases)
	for _, release := range releases {
		t.Run(filepath.Base(release)+"/data", func(t *testing.T) {
			archive, err := zip.OpenReader(filepath.Join(release, "data.zip"))
			require.NoError(t, err)
			defer archive.Close()
			tb := &table{t: t, dir: t.TempDir(), registry: allGames}
			require.NoError(t, os.CopyFS(tb.dir, archive))
			tb.enter(tb.open())
			tb.checkRelease(release)
		})
		t.Run(filepath.Base(release)+"/backup", func(t *testing.T) {
			tb, e := emptyInstall(t)
			_, err := e.Restore(t.Context(), access.Owner(text.English), bytes.NewReader(tb.file(release, "backup.zip")))
			require.NoError(t, err)
			tb.enter(e)
			tb.checkRelease(release)
		})
	}
}

func (tb *table) file(dir, name string) []byte {
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(tb.t, err)
	return data
}

func (tb *table) checkRelease(release string) {
	require.JSONEq(tb.t, string(tb.file(release, "state.json")), encoded(tb.t, tb.state()))
	kinds := map[rules.Word]bool{}
	for _, s := range tb.state().Sheets {
		kinds[s.Kind] = true
	}
	assert.Len(tb.t, kinds, 7, "the four games' kinds of sheet")

	anna := tb.as(strings.TrimSpace(string(tb.file(release, "token"))))
	for _, reader := range []*table{tb, anna} {
		assert.Positive(tb.t, reader.verify().Verified)
		for seq := range reader.head() {
			assert.NotEmpty(tb.t, reader.show(seq+1).Line)
		}
	}
	assert.Positive(tb.t, anna.verify().Sealed)

	anna.do("Jazz: check perception")
	before := encoded(tb.t, tb.state())
	ruling := tb.do("void 2 # an old entry can still be ruled on")
	assert.NotEmpty(tb.t, ruling.Revised)
	tb.do("overturn " + encoded(tb.t, ruling.Seq) + " # and brought back")
	assert.JSONEq(tb.t, before, encoded(tb.t, tb.state()))
}
