package systest

import (
	"database/sql"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

const headsFile = "heads.json"

// wrongDigit changes the digit with which a pattern ends.
func wrongDigit(pattern string) func([]byte) []byte {
	return func(data []byte) []byte {
		at := regexp.MustCompile(pattern).FindIndex(data)[1] - 1
		if data[at] == '9' {
			data[at] = '8'
		} else {
			data[at] = '9'
		}
		return data
	}
}

func TestAWrongDigitInTheHeadsIsBlamedOnThatFile(t *testing.T) {
	for name, pattern := range map[string]string{"number": `"seq": \d`, "hash": `"hash": "\w`, "campaign": `\{\s+"\w`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, _ := wounded(t)
			s.stop()
			d := s.dir
			d.edit(headsFile, wrongDigit(pattern))
			d.fails(fault.CodeCorrupt, "heads.json is damaged; delete it", "campaigns")

			// An earlier version's file has no checksums, so it cannot be told from the log.
			d.edit(headsFile, func(data []byte) []byte { return regexp.MustCompile(`,\s+"check": "\w+"`).ReplaceAll(data, nil) })
			assert.Contains(t, d.shown("campaigns"), "delete heads.json and run letopis rebuild")

			d.remove(headsFile)
			assert.NotContains(t, d.shown("rebuild"), headsFile)
			d.requireMended()
			d.play("Kaon", "roll 1d20")
			assert.FileExists(t, d.file(headsFile))
		})
	}
}

func TestAFailureToSaveTheHeadsIsLogged(t *testing.T) {
	t.Parallel()
	s := newDataDir(t).serve()
	require.NoError(t, os.Mkdir(s.dir.file(headsFile), 0o700))
	s.found("Iacon")
	await(t, "the failure", func() bool { return strings.Contains(s.said(), `"saving the heads fails","error":"cannot write `) })
	s.dir.remove(headsFile)
	await(t, "the recovery", func() bool { return strings.Contains(s.said(), "saving the heads works again") })
	assert.FileExists(t, s.dir.file(headsFile))
}

func TestAKilledBackupLeavesNoFile(t *testing.T) {
	t.Parallel()
	sent := make(chan string, 1)
	stalling := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/zip")
		_, _ = w.Write(make([]byte, 16<<20)) // more than the sockets hold, so the command has written some
		sent <- r.URL.Path
		<-r.Context().Done()
	}))
	t.Cleanup(stalling.Close)
	d := newDataDir(t)
	name := d.backupName()
	p := start(t, d.command("backup", name, "--server", stalling.URL))
	require.Equal(t, "/api/v1/backup", next(t, sent))
	p.kill()
	assert.Empty(t, must(os.ReadDir(filepath.Dir(name))))
}

func TestTheWriteAheadLogShrinksOnceALongReadEnds(t *testing.T) {
	t.Parallel()
	s := newDataDir(t).serve()
	s.found("Iacon")
	db := must(sql.Open("sqlite3", "file:"+s.dir.file(sqliteFile)+"?mode=ro"))
	defer db.Close()
	reading := must(db.Begin())
	require.NoError(t, reading.QueryRow(`SELECT count(*) FROM entries`).Scan(new(int)))
	size := func() int64 { return must(os.Stat(s.dir.file(sqliteFile + "-wal"))).Size() }
	for size() < 9<<20 {
		s.do("Iacon", "roll 1d20")
	}
	require.NoError(t, reading.Rollback())
	await(t, "the space", func() bool { return size() < 1<<20 })
	s.do("Iacon", "roll 1d20")
	assert.NotContains(t, s.said(), "building the projections anew")
}
