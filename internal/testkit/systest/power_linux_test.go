package systest

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/journal"
	"letopis/internal/testkit/improv"
	"letopis/internal/testkit/powercut"
)

// rollAtOnce has a writer for each campaign.
func (m *machine) rollAtOnce(s *server, times int, campaigns ...string) {
	var writers sync.WaitGroup
	for _, name := range campaigns {
		writers.Go(func() {
			for range times {
				if e, err := s.try(name, "roll 4d20", uuid.Nil); assert.NoError(m.t, err) {
					m.promiseEntry(e.Hash)
				}
			}
		})
	}
	writers.Wait()
}

func (m *machine) promiseToken(token string) {
	m.promise(token, func(s *survivor) {
		_, err := s.as(token).Campaign("Iacon").Info(s.t.Context())
		require.NoError(s.t, err, "an acknowledged token is lost")
	})
}

func TestPowerFailsFromTheFirstStartOn(t *testing.T) {
	t.Parallel()
	m, ctx := newMachine(t), t.Context()
	m.serve(func(s *server) {
		for _, name := range tables {
			m.promiseEntry(must(s.CreateCampaign(ctx, name)).Head.Hash)
		}
		anna := must(s.Campaign("Iacon").Invite(ctx, "Anna", "")).Token
		m.promiseToken(anna)
		m.rollAtOnce(s, 3, tables...)

		revoked := must(s.as(anna).AddDevice(ctx, "phone")).Token
		devices := must(s.as(revoked).Devices(ctx))
		phone := devices[slices.IndexFunc(devices, func(d client.Device) bool { return d.Current })]
		require.NoError(t, s.Revoke(ctx, phone.ID))
		m.promise(`"revoked"`, func(after *survivor) {
			_, err := after.as(revoked).Devices(ctx)
			require.ErrorContains(after.t, err, "not valid", "a revoked token is back")
		})

		await(t, "heads.json", func() bool { _, err := os.Stat(m.dir.file("heads.json")); return err == nil })
		must(s.Rebuild(ctx, func(int64, int64) {}))
		m.rollAtOnce(s, 2, tables...)

		code := must(s.Campaign("Iacon").ChatLink(ctx)).Code // the first write makes its bucket
		m.promise(code, func(after *survivor) {
			after.kill() // so this promise comes last
			j := must(journal.Open(ctx, after.dir.path))
			defer j.Close()
			_, _, err := chatstore.New(j).Redeem(ctx, code, "first")
			require.NoError(after.t, err, "an acknowledged linking code is lost")
		})
	})
	m.cutPower(m.keepsPromises)
}

// Each command finds what NATS and SQLite left at the exit of the one before, not all of which is synced.
func TestPowerFailsBetweenCommands(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.dir.must("new", "Iacon")
	for range 3 {
		m.promiseEntry(decoded[client.Entry](t, []byte(m.run("do", "roll 1d20"))).Hash)
	}
	m.run("rebuild")
	m.promiseEntry(decoded[client.Entry](t, []byte(m.run("do", "roll 1d20"))).Hash)
	m.cutPower(m.keepsPromises)
}

func TestPowerFailsAsTheLogBeginsANewFile(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	// A game file with a comment of noise is the quickest way to a large entry.
	addLargeEntry := func(s *server, campaign string) client.Entry {
		noise := make([]byte, 180_000)
		rand.Read(noise)
		file := improv.Extension("spark") + "# " + base64.StdEncoding.EncodeToString(noise)
		return must(s.Campaign(campaign).AddGame(t.Context(), client.GameUpload{Data: []byte(file)}, ""))
	}
	s := m.dir.serve()
	s.found("Iacon")
	for i := 0; must(os.Stat(m.dir.file(firstBlock))).Size() < 7700<<10; i++ {
		s.found(fmt.Sprint(filler, i))
		addLargeEntry(s, fmt.Sprint(filler, i))
	}
	s.stop()
	secondBlock := m.dir.file(streamFiles + "msgs/2.blk")
	require.NoFileExists(t, secondBlock)
	m.serve(func(s *server) {
		for _, err := os.Stat(secondBlock); err != nil; _, err = os.Stat(secondBlock) {
			m.promiseEntry(addLargeEntry(s, "Iacon").Hash)
		}
		m.rollAtOnce(s, 2, "Iacon")
	})
	m.cutPower(m.keepsPromises)
}

// A killed server can leave an entry that is written and not synced. The next one reads it, and tells its author so.
func TestPowerFailsAfterAKill(t *testing.T) {
	t.Parallel()
	m, command := newMachine(t), uuid.New()
	m.dir.must("new", "Iacon")
	var rolled client.Entry
	m.serve(func(s *server) { rolled = must(s.try("Iacon", "roll 1d20", command)) })
	ofTheEntry := slices.DeleteFunc(m.disk.Cuts(), func(at powercut.Moment) bool { return !strings.HasSuffix(m.disk.Syncing(at), firstBlock) })
	require.Len(t, ofTheEntry, 1)
	require.NoError(t, m.disk.Kill(ofTheEntry[0]))

	m.serve(func(s *server) { require.Equal(t, rolled.Hash, must(s.try("Iacon", "roll 1d20", command)).Hash) })
	m.promiseEntry(rolled.Hash)
	m.cutPower(m.keepsPromises)
}

func TestPowerFailsInARestoreOrAnImport(t *testing.T) {
	t.Parallel()
	old, member := wounded(t)
	nightly, export := old.dir.backupName(), filepath.Join(t.TempDir(), "iacon.jsonl")
	old.dir.must("backup", nightly)
	require.NoError(t, os.WriteFile(export, []byte(old.dir.shown("export", "--campaign", "Iacon")), 0o600))
	last := map[string]events.Head{}
	for _, c := range must(old.Campaigns(t.Context())) {
		last[c.Name] = c.Head
	}
	old.stop()

	for verb, file := range map[string]string{"restore": nightly, "import": export} {
		t.Run(verb, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			m.run(verb, file)
			const done = `"Iacon"`
			m.cutPower(func(d dataDir, at powercut.Moment) {
				finished := d.requireFinishedOrSaysSo(last)
				if !finished["Iacon"] || (verb == "restore" && !finished["Kaon"]) {
					require.Less(d.t, at, m.said(done), "it had been acknowledged")
					d.must(verb, file)
				}
				s := d.survivor()
				require.True(d.t, s.logged[last["Iacon"].Hash])
				if verb == "restore" {
					require.True(d.t, s.logged[last["Kaon"].Hash])
					_, err := s.as(member).Campaign("Iacon").Info(d.t.Context())
					require.NoError(d.t, err)
				}
			})
		})
	}
}

// requireFinishedOrSaysSo returns the campaigns that have all their entries. Any other must be called unfinished, and not damaged.
func (d dataDir) requireFinishedOrSaysSo(last map[string]events.Head) map[string]bool {
	listed, err := d.run("campaigns")
	if err != nil {
		requireFault(d.t, err, fault.CodeCorrupt, unfinished)
		return nil
	}
	finished := map[string]bool{}
	for _, c := range decoded[client.Campaigns](d.t, listed).Campaigns {
		if finished[c.Name] = c.Damage == ""; finished[c.Name] {
			require.Greater(d.t, c.Head.Seq, last[c.Name].Seq)
		} else {
			require.Contains(d.t, c.Damage, unfinished)
		}
	}
	return finished
}

func TestPowerFailsInABackup(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	nightly := func(d dataDir) string { return filepath.Join(d.path, "..", "nightly.zip") }
	m.dir.must("new", "Iacon")
	m.dir.must("backup", nightly(m.dir))
	m.dir.must("do", "roll 1d20")
	before := must(os.ReadFile(nightly(m.dir)))
	m.run("backup", nightly(m.dir))
	after := must(os.ReadFile(nightly(m.dir)))
	m.cutPower(func(d dataDir, at powercut.Moment) {
		if found := must(os.ReadFile(nightly(d))); !slices.Equal(found, after) {
			require.Less(d.t, at, m.said("nightly.zip"), "the backup had been acknowledged")
			require.Equal(d.t, before, found, "it is neither the old backup nor the new one")
		}
	})
}

func TestPowerFailsInADailyBackup(t *testing.T) {
	t.Parallel()
	const saved = "a backup was saved"
	m := newMachine(t)
	s, _ := wounded(t)
	s.stop()
	require.NoError(t, os.CopyFS(m.dir.path, os.DirFS(s.dir.path)))
	m.serve(func(s *server) { s.awaitLogged(saved) }, daily)
	m.cutPower(func(d dataDir, at powercut.Moment) {
		pattern := d.file("backups/*.zip")
		if len(must(filepath.Glob(pattern))) == 0 {
			require.Less(d.t, at, m.said(saved), "the backup had been acknowledged")
			d.serve(daily).awaitLogged(saved)
		}
		found := must(filepath.Glob(pattern))
		require.Len(d.t, found, 1)
		requireRestored(d.t, found[0])
	})
}

// holds describes a data directory by the head and the damage of each campaign.
func (d dataDir) holds() (all []string) {
	for _, c := range decoded[client.Campaigns](d.t, d.must("campaigns")).Campaigns {
		all = append(all, fmt.Sprint(c.Name, " ", c.Head, " ", c.Damage))
	}
	return all
}

func TestPowerFailsAsTheStoresAreExchanged(t *testing.T) {
	t.Parallel()
	for name, prepare := range map[string]func(dataDir) (command []string){
		"erase": func(dataDir) []string { return []string{"erase", "Kaon", "--yes"} },
		"repair": func(d dataDir) []string {
			d.edit(firstBlock, cutAt("last wound"))
			d.fails(fault.CodeCorrupt, "entry 5", "verify", "--campaign", "Iacon")
			return []string{"repair"}
		},
		"restore": func(d dataDir) []string {
			backup := d.backupName()
			d.must("backup", backup)
			d.must("new", "Vos")
			return []string{"restore", backup, "--replace"}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			s, member := wounded(t)
			s.stop()
			require.NoError(t, os.CopyFS(m.dir.path, os.DirFS(s.dir.path)))
			command := prepare(m.dir)
			before := m.dir.holds()
			done := m.run(command...)
			after := m.dir.holds()
			require.NotEqual(t, before, after)

			m.cutPower(func(d dataDir, at powercut.Moment) {
				if found := d.holds(); !slices.Equal(found, after) {
					require.Equal(d.t, before, found, "it is neither the old directory nor the new one")
					require.Less(d.t, at, m.said(done), "it had been acknowledged")
					d.must(command...)
				}
				d.survivor().requireSignedIn(member)
				assert.EqualValues(d.t, 70, d.health())
				if name == "erase" {
					assert.Empty(d.t, d.holding("Kaon"))
				}
			})
		})
	}
}
