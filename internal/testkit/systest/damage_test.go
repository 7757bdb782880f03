package systest

import (
	"bytes"
	"database/sql"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/archive"
	"letopis/internal/base/fault"
)

const (
	streamFiles = "jetstream/$G/streams/LETOPIS/"
	firstBlock  = streamFiles + "msgs/1.blk"
)

// wounded serves Kaon, and after it Iacon, whose entries 4 and 5 leave Jazz 70 health.
func wounded(t *testing.T) (s *server, member string) {
	s = newDataDir(t).serve()
	s.found("Kaon", "roll 1d20")
	s.found("Iacon", "add spark Jazz")
	invited, err := s.Campaign("Iacon").Invite(t.Context(), "Anna", "")
	require.NoError(t, err)
	s.do("Iacon", "Jazz: hurt 10 # first wound")
	s.do("Iacon", "Jazz: hurt 20 # last wound")
	s.dir.awaitRows(`SELECT 1 FROM campaigns WHERE name = 'Iacon' AND seq = 5`)
	return s, invited.Token
}

// awaitRows waits for SQLite, which follows the log a moment behind.
func (d dataDir) awaitRows(query string) {
	db := must(sql.Open("sqlite3", "file:"+d.file(sqliteFile)+"?mode=ro"))
	defer db.Close()
	await(d.t, query, func() bool { return db.QueryRow(query).Scan(new(any)) == nil })
}

func (s *server) stop() {
	s.terminate()
	s.requireCleanExit()
}

func (d dataDir) health() int64 {
	d.t.Helper()
	return decoded[client.Sheet](d.t, d.must("state", "Jazz", "--campaign", "Iacon")).Values["health"]
}

// edit writes in place, as a failing disk would.
func (d dataDir) edit(name string, change func([]byte) []byte) {
	data, err := os.ReadFile(d.file(name))
	require.NoError(d.t, err)
	data = change(data)
	file, err := os.OpenFile(d.file(name), os.O_WRONLY, 0)
	require.NoError(d.t, err)
	defer file.Close()
	_, err = file.Write(data)
	require.NoError(d.t, err)
	require.NoError(d.t, file.Truncate(int64(len(data))))
}

func (d dataDir) remove(patterns ...string) {
	for _, pattern := range patterns {
		found, err := filepath.Glob(d.file(pattern))
		require.NoError(d.t, err)
		require.NotEmpty(d.t, found, pattern)
		for _, path := range found {
			require.NoError(d.t, os.RemoveAll(path))
		}
	}
}

func flipAt(mark string) func([]byte) []byte {
	return func(data []byte) []byte {
		data[bytes.Index(data, []byte(mark))] ^= 1
		return data
	}
}

func cutAt(mark string) func([]byte) []byte {
	return func(data []byte) []byte { return data[:bytes.Index(data, []byte(mark))] }
}

type backupReply struct {
	File    string
	Damaged []archive.Rescue
}

func (d dataDir) backupName() string { return filepath.Join(d.t.TempDir(), "backup.zip") }

// requireRestored plays on in a new directory.
func requireRestored(t *testing.T, backup string) dataDir {
	fresh := newDataDir(t)
	fresh.must("restore", backup)
	assert.EqualValues(t, 70, fresh.health())
	fresh.play("Iacon", "roll 1d20")
	assert.EqualValues(t, 7, decoded[events.Report](t, fresh.must("verify", "--campaign", "Iacon")).Entries)
	return fresh
}

func TestADamagedLogStopsItsCampaignAndABackupRescuesIt(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(dataDir)
		naming string
		spared bool
	}{
		"a flipped bit":   {func(d dataDir) { d.edit(firstBlock, flipAt("first wound")) }, "entry 4", true},
		"a cut block":     {func(d dataDir) { d.edit(firstBlock, cutAt("last wound")) }, "entry 5", true},
		"a missing block": {func(d dataDir) { d.remove(firstBlock) }, "entry 5", false},
	} {
		for how, stop := range map[string]func(*server){"stopped": (*server).stop, "killed": (*server).kill} {
			t.Run(name+", "+how, func(t *testing.T) {
				t.Parallel()
				s, member := wounded(t)
				stop(s)
				c.damage(s.dir)

				s = s.dir.serve()
				assert.NotContains(t, s.awaitHealth(http.StatusInternalServerError), "Iacon")
				await(t, "the report", func() bool { return strings.Contains(s.said(), `"name":"Iacon"`) })
				s.dir.fails(fault.CodeCorrupt, "entry ", "verify", "--campaign", "Iacon")
				s.dir.fails(fault.CodeCorrupt, "entry ", "do", "roll 1d20", "--campaign", "Iacon")
				s.dir.fails(fault.CodeCorrupt, "left as they are", "rebuild")
				assert.EqualValues(t, 70, s.dir.health())
				info, err := s.Campaign("Iacon").Info(t.Context())
				require.NoError(t, err)
				assert.Regexp(t, c.naming+"|had reached entry 5", info.Damage)
				if c.spared {
					s.do("Kaon", "roll 1d20")
				}

				saved := decoded[backupReply](t, s.dir.must("backup", s.dir.backupName()))
				assert.Contains(t, saved.Damaged, archive.Rescue{ID: uuid.MustParse(info.ID), Name: "Iacon", Damage: info.Damage, Saved: 5, Whole: true})
				back := requireRestored(t, saved.File).serve()
				back.awaitHealth(http.StatusOK)
				_, err = back.as(member).Campaign("Iacon").Info(t.Context())
				require.NoError(t, err)
			})
		}
	}
}

func TestWithBothCopiesDamagedTheEarlierBackupIsKept(t *testing.T) {
	for name, lost := range map[string][]string{"heads kept": {"projections.db*"}, "heads lost": {"projections.db*", "heads.json"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, _ := wounded(t)
			nightly := s.dir.backupName()
			assert.Empty(t, decoded[backupReply](t, s.dir.must("backup", nightly)).Damaged)
			s.stop()
			s.dir.edit(firstBlock, flipAt("first wound"))
			s.dir.remove(lost...)

			s.dir.fails(fault.CodeCorrupt, "entry 4", "do", "roll 1d20", "--campaign", "Iacon")
			reply, err := s.dir.run("backup", nightly)
			requireFault(t, err, fault.CodeCorrupt, "backup.zip.partial lacks entries")
			partial := decoded[backupReply](t, reply)
			assert.FileExists(t, partial.File)
			require.Len(t, partial.Damaged, 1)
			assert.EqualValues(t, 3, partial.Damaged[0].Saved)
			requireRestored(t, nightly)
		})
	}
}
