package systest

import (
	"bytes"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sqliteFile = "projections.db"

func scribble(from int) func([]byte) []byte {
	return func(data []byte) []byte { return append(data[:from], bytes.Repeat([]byte("x"), len(data)-from)...) }
}

var sqliteDamage = map[string]func(dataDir){
	"deleted":        func(d dataDir) { d.remove(sqliteFile + "*") },
	"deleted alone":  func(d dataDir) { d.remove(sqliteFile) },
	"emptied":        func(d dataDir) { d.edit(sqliteFile, func([]byte) []byte { return nil }) },
	"cut":            func(d dataDir) { d.edit(sqliteFile, func(data []byte) []byte { return data[:len(data)/3] }) },
	"overwritten":    func(d dataDir) { d.edit(sqliteFile, scribble(0)) },
	"past its start": func(d dataDir) { d.edit(sqliteFile, scribble(8<<12)) },
	"in a value": func(d dataDir) {
		d.edit(sqliteFile, func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(`{"`), []byte(`{#`)) })
	},
}

func (d dataDir) requireMended() {
	assert.EqualValues(d.t, 70, d.health())
	d.play("Iacon", "Jazz: hurt 5")
	assert.EqualValues(d.t, 65, d.health())
	d.must("verify", "--campaign", "Iacon")
	d.must("backup", d.backupName())
}

func TestDamagedProjectionsAreBuiltAnew(t *testing.T) {
	for name, damage := range sqliteDamage {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, _ := wounded(t)
			s.stop()
			damage(s.dir)
			s.dir.requireMended()
		})
		t.Run(name+" while serving", func(t *testing.T) {
			t.Parallel()
			s, _ := wounded(t)
			s.stop() // which moves everything from the write-ahead log into the file
			s = s.dir.serve()
			entries := s.follow("Iacon")
			damage(s.dir)
			// SQLite's cache hides the damage for a while, and no request may fail meanwhile.
			await(t, "the new file", func() bool {
				s.do("Kaon", "roll 1d20")
				assert.EqualValues(t, 70, s.dir.health())
				return strings.Contains(s.said(), "building the projections anew")
			})
			s.dir.requireMended()
			assert.Contains(t, next(t, entries), "hurt 5")
			s.awaitHealth(http.StatusOK)
			s.stop()
			assert.EqualValues(t, 65, s.dir.health())
			setAside, err := filepath.Glob(s.dir.file(sqliteFile + ".old*"))
			require.NoError(t, err)
			assert.Empty(t, setAside)
		})
	}
}
