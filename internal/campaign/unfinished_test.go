package campaign

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

// untilLogHas ends when it is first consulted with that many messages in the log.
type untilLogHas struct {
	context.Context
	cancel   context.CancelFunc
	engine   *Engine
	messages journal.Position
}

func (u untilLogHas) Done() <-chan struct{} {
	if last, _ := u.engine.storage.Journal.Last(u.Context); last >= u.messages {
		u.cancel()
	}
	return u.Context.Done()
}

func (tb *table) backup() []byte {
	var backup bytes.Buffer
	require.NoError(tb.t, tb.engine.Backup(tb.t.Context(), access.Owner(text.English), &backup))
	return backup.Bytes()
}

func restoreInto(ctx context.Context, e *Engine, backup []byte) error {
	_, err := e.Restore(ctx, access.Owner(text.English), bytes.NewReader(backup))
	return err
}

// halfRestored is opened again after the cut, so nothing that it says rests on memory.
func halfRestored(t *testing.T, backup []byte, messages journal.Position) (*table, *Engine) {
	tb, e := emptyInstall(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	require.Error(t, restoreInto(untilLogHas{ctx, cancel, e, messages}, e, backup))
	require.NoError(t, e.Close())
	return tb, tb.open()
}

// twoCampaigns has Test with four entries and Other with three.
func twoCampaigns(t *testing.T) (tb *table, token string) {
	tb = newTable(t)
	token = tb.invite("Anna", "")
	tb.do("add spark Jazz", "Jazz: hurt 10")
	other := *tb
	_, err := tb.engine.CreateCampaign(t.Context(), tb.viewer, "Other", uuid.Nil)
	require.NoError(t, err)
	other.Campaign, err = tb.engine.Campaign(t.Context(), tb.viewer, "Other")
	require.NoError(t, err)
	other.do("roll 1d6", "roll 1d8")
	return tb, token
}

func TestARestoreCutShortAnywhereSaysSoAndCanBeFinished(t *testing.T) {
	old, token := twoCampaigns(t)
	backup, owner := old.backup(), access.Owner(text.English)
	// 1 is between the first entries, 2 before the tokens, and 6 between the campaigns.
	for _, messages := range []journal.Position{1, 2, 3, 6, 7} {
		t.Run(fmt.Sprint("after ", messages), func(t *testing.T) {
			tb, e := halfRestored(t, backup, messages)
			require.ErrorContains(t, e.Health(t.Context()), "is unfinished")
			all, err := e.Rebuild(t.Context(), owner, nil)
			require.NoError(t, err)
			last := all[len(all)-1]
			assert.Contains(t, last.Damage, "is unfinished")
			tb.Campaign, err = e.Campaign(t.Context(), owner, last.ID)
			require.NoError(t, err)
			assert.Equal(t, storage.Unfinished, tb.Trouble())
			tb.fails(fault.CodeCorrupt, "roll 1d6", "is unfinished")
			require.ErrorContains(t, tb.Export(t.Context(), io.Discard), "is unfinished")
			partial := tb.backup()
			rescues, err := archive.RescuesIn(bytes.NewReader(partial), int64(len(partial)))
			require.NoError(t, err)
			assert.Contains(t, rescues, archive.Rescue{ID: tb.id, Name: last.Name, Damage: last.Damage, Saved: last.Head.Seq, Unfinished: true})

			_, err = e.CreateCampaign(t.Context(), owner, "Meanwhile", uuid.Nil)
			require.NoError(t, err)
			require.NoError(t, restoreInto(t.Context(), e, backup))
			require.NoError(t, e.Health(t.Context()))
			tb.enter(e)
			assert.EqualValues(t, 90, tb.value("Jazz", "health"))
			assert.Equal(t, "Anna", tb.as(token).do("roll 1d6").Author)
			assert.EqualValues(t, 6, tb.verify().Entries)
			tb.Campaign, err = e.Campaign(t.Context(), owner, "Other")
			require.NoError(t, err)
			assert.EqualValues(t, 4, tb.verify().Entries)
		})
	}
}

func TestFinishingARestoreKeepsWhatWasDoneMeanwhile(t *testing.T) {
	old, token := twoCampaigns(t)
	tb, e := halfRestored(t, old.backup(), 6)
	tb.enter(e)
	tb.do("Jazz: hurt 5")
	devices, err := e.Devices(t.Context(), tb.viewer)
	require.NoError(t, err)
	require.NoError(t, e.Revoke(t.Context(), tb.viewer, devices[0].ID))

	require.NoError(t, restoreInto(t.Context(), e, old.backup()))
	assert.EqualValues(t, 85, tb.value("Jazz", "health"))
	_, err = e.Authenticate(t.Context(), token, text.English)
	require.ErrorIs(t, err, access.ErrNoToken)
}

func TestAnOlderFileDoesNotFinishARestore(t *testing.T) {
	old := newTable(t)
	older, olderExport := old.backup(), old.export()
	old.do("roll 1d6", "roll 1d8", "roll 1d10")
	_, e := halfRestored(t, old.backup(), 2)
	require.ErrorContains(t, restoreInto(t.Context(), e, older), "already has 2 entries, and this file only 1")
	_, err := e.Import(t.Context(), access.Owner(text.English), strings.NewReader(olderExport))
	require.ErrorContains(t, err, "already has 2 entries")
	require.ErrorContains(t, e.Health(t.Context()), "is unfinished")
}

func TestAPartialBackupRestoresWithAWarning(t *testing.T) {
	old, _ := twoCampaigns(t)
	tb, e := halfRestored(t, old.backup(), 7)
	tb.enter(e)
	restored, err := e.Restore(t.Context(), tb.viewer, bytes.NewReader(tb.backup()))
	require.NoError(t, err)
	assert.Equal(t, []bool{false, true}, []bool{restored[0].Partial, restored[1].Partial})
	require.NoError(t, e.Health(t.Context()))
}

func TestALostDiceSecretIsReportedAndABackupCuresIt(t *testing.T) {
	tb, _ := twoCampaigns(t)
	tb.reopen(func() {
		require.NoError(t, os.RemoveAll(filepath.Join(tb.dir, "jetstream/$G/streams/KV_letopis-secrets")))
	})
	require.Error(t, tb.engine.Health(t.Context()))
	tb.fails(fault.CodeCorrupt, "roll 1d6", "the dice secret is lost")
	require.NoError(t, restoreInto(t.Context(), tb.engine, tb.backup()))
	tb.do("roll 1d6")
	assert.EqualValues(t, 6, tb.verify().Entries)
}

func withManifest(t *testing.T, backup []byte, old, with string) []byte {
	archive, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, archive))
	listed, err := os.ReadFile(filepath.Join(dir, "backup.json"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "backup.json"), []byte(strings.Replace(string(listed), old, with, 1)), 0o600))
	var edited bytes.Buffer
	out := zip.NewWriter(&edited)
	require.NoError(t, out.AddFS(os.DirFS(dir)))
	require.NoError(t, out.Close())
	return edited.Bytes()
}

func TestAnAmbiguousManifestIsRefusedAndLeavesNoTrace(t *testing.T) {
	old, _ := twoCampaigns(t)
	_, e := emptyInstall(t)
	for _, c := range []struct{ old, with, want string }{
		{`"campaigns":`, `"campaigns":[],"campaigns":`, "backup.json: the member “campaigns” is given twice"},
		{`"member":`, `"Member":`, "backup.json: the member “Member” must be spelt “member”"},
		{`"campaigns":[`, fmt.Sprintf(`"campaigns":[%q,`, old.id), "is listed twice"},
	} {
		require.ErrorContains(t, restoreInto(t.Context(), e, withManifest(t, old.backup(), c.old, c.with)), c.want)
		requireEmpty(t, e)
		require.NoError(t, e.Health(t.Context()))
	}
}
