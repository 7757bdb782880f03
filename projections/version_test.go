package projections

import (
	"archive/zip"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/events"
)

var update = flag.Bool("update", false, "record the rows of a new readingsVersion or schema")

const readingsFile = "testdata/readings.txt"

func releasedLog(t *testing.T) (entries []*events.Entry) {
	backup := must(zip.OpenReader("../internal/campaign/testdata/released/format-1/backup.zip"))
	defer backup.Close()
	require.NoError(t, events.ReadExport(must(backup.Open(must(fs.Glob(backup, "campaigns/*"))[0])), func(e *events.Entry) error {
		entries = append(entries, e)
		return nil
	}))
	return entries
}

// A file is rebuilt only when its version differs, so rows that change under the same one would stay stale.
func TestTheSameVersionGivesTheSameRows(t *testing.T) {
	now := "version " + version + "\n"
	for i, entries := range [][]*events.Entry{releasedLog(t), randomLog(t)} {
		s := openStore(t, newPath(t))
		project(t, s, logOf(entries))
		digest := must(s.Digest(t.Context(), entries[0].Campaign))
		for _, table := range digested {
			now += fmt.Sprintf("%s %s %016x\n", []string{"released", "random"}[i], table, uint64(digest.tables[table]))
		}
	}
	recorded := string(must(os.ReadFile(readingsFile)))
	if strings.HasPrefix(recorded, "version "+version) {
		require.Equal(t, recorded, now, "the same logs give other rows: raise readingsVersion")
		return
	}
	require.True(t, *update, "the version is new: run go test ./projections -run SameVersion -update")
	require.NoError(t, os.WriteFile(readingsFile, []byte(now), 0o600))
}
