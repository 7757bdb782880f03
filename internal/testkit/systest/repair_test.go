package systest

import (
	"bytes"
	"errors"
	"io/fs"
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
	"letopis/internal/base/fault"
)

// files reads all that is under a folder of the directory. A running server renames files,
// and one that was missed under its old name may be missed under the new, so then it starts again.
func (d dataDir) files(under string) (all map[string]string) {
	folder := os.DirFS(d.file(under))
	if _, err := fs.Stat(folder, "."); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	await(d.t, "the files to stay put", func() bool {
		all = map[string]string{}
		err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(folder, path)
			all[path] = string(data)
			return err
		})
		if !errors.Is(err, fs.ErrNotExist) {
			require.NoError(d.t, err)
		}
		return err == nil
	})
	return all
}

func (d dataDir) repair(args ...string) client.Repaired {
	d.t.Helper()
	return decoded[client.Repaired](d.t, d.must(append([]string{"repair"}, args...)...))
}

func repairOfIacon(t *testing.T, done client.Repaired) client.RepairedCampaign {
	t.Helper()
	for _, c := range done.Campaigns {
		if c.Name == "Iacon" {
			return c
		}
	}
	require.FailNow(t, "the repair has no word of Iacon", "%+v", done)
	return client.RepairedCampaign{}
}

// backUpInto saves a backup where the server's own are.
func (d dataDir) backUpInto(name string) string {
	require.NoError(d.t, os.MkdirAll(d.file("backups"), 0o700))
	d.must("backup", d.file("backups/"+name))
	return d.file("backups/" + name)
}

func (s *server) requireSignedIn(token string) {
	s.t.Helper()
	_, err := s.as(token).Campaigns(s.t.Context())
	require.NoError(s.t, err)
}

func TestARepairMendsTheLogFromItsSecondCopy(t *testing.T) {
	for name, c := range map[string]struct {
		damage     func(dataDir)
		losesStore bool
	}{
		"a flipped bit":   {damage: func(d dataDir) { d.edit(firstBlock, flipAt("first wound")) }},
		"a cut block":     {damage: func(d dataDir) { d.edit(firstBlock, cutAt("last wound")) }},
		"a missing block": {damage: func(d dataDir) { d.remove(firstBlock) }},
		"the stream's settings": {damage: func(d dataDir) {
			d.edit(streamFiles+"meta.inf", flipAt("LETOPIS"))
			d.fails(fault.CodeCorrupt, "letopis repair", "campaigns")
		}},
		"the heads": {damage: func(d dataDir) { d.edit("heads.json", flipAt(`"hash"`)) }},
		"the log and a page of SQLite": {damage: func(d dataDir) {
			d.edit(firstBlock, cutAt("last wound"))
			d.edit(sqliteFile, func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("first wound"), []byte("first round")) })
		}},
		"the whole store": {func(d dataDir) { d.remove("jetstream") }, true},
		"the whole store, and then a command": {func(d dataDir) {
			d.remove("jetstream")
			d.must("campaigns")
		}, true},
		"the dice secret": {damage: func(d dataDir) {
			d.remove("jetstream/$G/streams/KV_letopis-secrets")
			d.fails(fault.CodeCorrupt, "dice secret", "do", "roll 1d20", "--campaign", "Iacon")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, member := wounded(t)
			before := s.recorded("Iacon")
			s.stop()
			c.damage(s.dir)
			damaged := s.dir.files("jetstream")

			preview := s.dir.repair("--preview")
			assert.Equal(t, damaged, s.dir.files("jetstream"))
			done := s.dir.repair()
			assert.Equal(t, preview.Campaigns, done.Campaigns)
			require.True(t, done.Mended)
			assert.Equal(t, damaged, s.dir.files(filepath.Join(filepath.Base(done.Aside), "jetstream")))
			iacon := repairOfIacon(t, done)
			assert.EqualValues(t, 5, iacon.Entries)
			assert.Zero(t, iacon.Lost)
			assert.Empty(t, iacon.Damage)
			assert.Equal(t, c.losesStore || name == "the dice secret", iacon.Rekeyed)
			assert.Equal(t, c.losesStore, done.AccessLost)
			assert.False(t, s.dir.repair().Mended)

			s = s.dir.serve()
			s.awaitHealth(http.StatusOK)
			s.do("Iacon", "roll 1d20")
			s.do("Kaon", "roll 1d20")
			assert.Equal(t, before, s.recorded("Iacon")[:len(before)])
			assert.EqualValues(t, 70, s.dir.health())
			if !c.losesStore {
				s.requireSignedIn(member)
			}
		})
	}
}

func TestARepairOfASoundDirectoryChangesNothing(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.kill()
	done := s.dir.repair()
	assert.False(t, done.Mended)
	assert.EqualValues(t, 5, repairOfIacon(t, done).Entries)
	assert.Empty(t, must(filepath.Glob(s.dir.file("set-aside*"))))
	assert.Empty(t, must(filepath.Glob(s.dir.file(".letopis*"))))

	s.dir.fails(fault.CodeInvalid, "no backup in", "repair", "--backups", t.TempDir())
	s.dir.fails(fault.CodeInvalid, "cannot read", "repair", "--backups", s.dir.file("nowhere"))
	newDataDir(t).fails(fault.CodeUnknown, "no data directory", "repair")
}

func TestARepairJoinsABackupToWhatTheLogHasAfterTheHole(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	backup := s.dir.backUpInto("last night.zip")
	s.do("Iacon", "Jazz: hurt 5 # this morning")
	s.stop()
	s.dir.edit(firstBlock, flipAt("first wound"))
	s.dir.remove("projections.db*")
	require.NoError(t, os.WriteFile(s.dir.file("backups/torn.zip"), []byte("PK"), 0o600))

	done := s.dir.repair()
	assert.Equal(t, client.RepairedCampaign{ID: repairOfIacon(t, done).ID, Name: "Iacon", Mended: true, Entries: 6, FromBackups: 1, Backups: []string{backup}},
		repairOfIacon(t, done))
	assert.Equal(t, []string{s.dir.file("backups/torn.zip")}, done.Unread)
	assert.EqualValues(t, 65, s.dir.health())
}

func TestARepairSaysWhatIsLostAndDrawsNoKeyTwice(t *testing.T) {
	t.Parallel()
	s, member := wounded(t)
	backup := s.dir.backupName()
	s.dir.must("backup", backup)
	s.do("Iacon", "roll 100d20 # this morning")
	lost := s.recorded("Iacon")[4].Next
	s.stop()
	s.dir.edit(firstBlock, cutAt("first wound"))
	s.dir.remove("projections.db*", "jetstream/$G/streams/KV_letopis-credentials")

	done := s.dir.repair("--backups", backup)
	iacon := repairOfIacon(t, done)
	assert.EqualValues(t, 5, iacon.Entries)
	assert.Equal(t, 1, iacon.Lost)
	assert.True(t, iacon.Rekeyed)
	assert.Equal(t, backup, done.TokensFrom)

	s = s.dir.serve()
	s.requireSignedIn(member)
	s.do("Iacon", "roll 100d20")
	after := s.recorded("Iacon")
	assert.Equal(t, events.Rekeyed, after[5].Body.Record.Type)
	assert.NotEqual(t, lost, after[5].Next)
}

func TestARepairDoesNotBringBackPlayThatARestoreUndid(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	earlier := s.dir.backupName()
	s.dir.must("backup", earlier)
	s.do("Iacon", "Jazz: hurt 50 # undone")
	s.do("Iacon", "Jazz: hurt 10 # undone too")
	s.dir.backUpInto("abandoned.zip")
	s.dir.must("restore", earlier, "--replace")
	s.do("Iacon", "Jazz: hurt 1 # after going back")
	s.do("Iacon", "Jazz: hurt 2 # and more")
	s.stop()
	s.dir.edit(firstBlock, flipAt(`"rekeyed"`)) // Kaon's
	s.dir.edit(firstBlock, flipAt(`"rekeyed"`))
	s.dir.remove("projections.db*")

	iacon := repairOfIacon(t, s.dir.repair())
	assert.EqualValues(t, 5, iacon.Entries)
	assert.Equal(t, 3, iacon.Lost)
	assert.EqualValues(t, 70, s.dir.health())
}

func TestWithNothingButBackupsARepairUsesTheLast(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	s.dir.backUpInto("last night.zip")
	s.stop()
	s.dir.remove(firstBlock, "projections.db*")
	s.dir.edit("heads.json", flipAt(`"hash"`))

	iacon := repairOfIacon(t, s.dir.repair())
	assert.True(t, iacon.Unsure)
	assert.Equal(t, 5, iacon.FromBackups)
	s.dir.play("Iacon", "roll 1d20")
	assert.EqualValues(t, 70, s.dir.health())
}

func TestARunningServerPausesForARepair(t *testing.T) {
	t.Parallel()
	s, member := wounded(t)
	s.stop()
	s.dir.edit(firstBlock, flipAt("first wound"))
	s = s.dir.serve()
	s.awaitHealth(http.StatusInternalServerError)
	s.dir.fails(fault.CodeCorrupt, "letopis repair", "do", "roll 1d20", "--campaign", "Iacon")
	_, err := s.as(member).Repair(t.Context(), client.RepairOptions{})
	requireFault(t, err, fault.CodeForbidden, "owner")

	stop, played := make(chan struct{}), make(chan int)
	go func() {
		rolls := 0
		for ; ; rolls++ {
			select {
			case <-stop:
				played <- rolls
				return
			default:
				_, err := s.Campaign("Kaon").Do(t.Context(), client.Submission{Line: "roll 1d20"}, uuid.Nil)
				assert.NoError(t, err)
			}
		}
	}()
	said, err := command(binary(t), "--data", s.dir.path, "--lang", "ru", "repair").Output()
	close(stop)
	rolls := <-played
	require.NoError(t, err)
	assert.Contains(t, strings.Join(strings.Fields(string(said)), " "), "Кампания «Iacon» починена: 5 записей")
	assert.Len(t, s.recorded("Kaon"), 2+rolls)
	s.awaitHealth(http.StatusOK)
	s.do("Iacon", "roll 1d20")
	s.requireSignedIn(member)
	s.stop()
}

func TestARepairBringsTokensBackOnlyIfTheirStoreIsDamaged(t *testing.T) {
	t.Parallel()
	s, member := wounded(t)
	other := must(s.Campaign("Kaon").Invite(t.Context(), "Boris", "")).Token
	before, after := s.dir.backupName(), s.dir.backupName()
	s.dir.must("backup", before)
	require.NoError(t, s.Revoke(t.Context(), must(s.as(other).Devices(t.Context()))[0].ID))
	s.dir.must("backup", after)
	moved := newDataDir(t)
	moved.must("restore", after)
	moved.edit("heads.json", flipAt(`"hash"`))
	assert.Zero(t, moved.repair("--backups", before).Tokens)

	s.stop()
	s.dir.edit("jetstream/$G/streams/KV_letopis-credentials/msgs/1.blk", flipAt(`"member"`))
	done := s.dir.repair("--backups", before)
	assert.Equal(t, 1, done.Tokens)
	assert.True(t, done.AccessLost)
	s.dir.serve().requireSignedIn(member)
}

func TestARepairDoesNotBringBackAnErasedCampaign(t *testing.T) {
	t.Parallel()
	s, _ := wounded(t)
	elsewhere := s.dir.backupName()
	s.dir.must("backup", elsewhere)
	s.dir.must("erase", "Iacon", "--yes")
	s.stop()
	s.dir.remove("projections.db*")
	s.dir.edit("heads.json", flipAt(`"hash"`))
	s.dir.repair("--backups", elsewhere)
	assert.Equal(t, []string{"Kaon"}, s.dir.campaignNames())
}
