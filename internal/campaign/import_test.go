package campaign

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
)

func (tb *table) export() string {
	var export strings.Builder
	require.NoError(tb.t, tb.Export(tb.t.Context(), &export))
	return export.String()
}

// emptyInstall has an engine and no campaign yet.
func emptyInstall(t testing.TB) (*table, *Engine) {
	tb := &table{t: t, dir: t.TempDir(), registry: allGames}
	return tb, tb.open()
}

func played(t *testing.T) (gm, anna *table) {
	gm, anna = seated(t)
	gm.do("add spark Boss secret", "Boss: attack Jazz melee mod=40", "Jazz: hurt 10", "Jazz: check melee", "amend 8 amount=20 # more", "void 9 # no")
	return gm, anna
}

func requireEmpty(t *testing.T, e *Engine) {
	last, err := e.storage.Journal.Last(t.Context())
	require.NoError(t, err)
	require.Zero(t, last, "nothing was imported")
}

func TestAnImportHasEqualStateHistoryAndHashes(t *testing.T) {
	old, _ := played(t)
	export := old.export()
	moved, e := emptyInstall(t)
	_, err := e.Import(t.Context(), access.Owner(text.English), strings.NewReader(export))
	require.NoError(t, err)
	moved.enter(e)

	assert.Equal(t, encoded(t, old.state()), encoded(t, moved.state()))
	for seq := range old.head() {
		assert.Equal(t, old.show(seq+1), moved.show(seq+1))
	}
	assert.EqualValues(t, events.Rekeyed, moved.show(old.head()+1).Action)
	moved.do("Jazz: check melee", "amend 7 mod=0 # the old dice still serve")
	assert.Equal(t, old.verify().Verified+1, moved.verify().Verified)

	_, err = e.Import(t.Context(), access.Owner(text.English), strings.NewReader(export))
	require.ErrorContains(t, err, "already here")
	_, err = old.engine.Import(t.Context(), access.Owner(text.English), strings.NewReader(export))
	require.ErrorContains(t, err, "already here")
	_, err = old.engine.Import(t.Context(), access.Owner(text.English), strings.NewReader(moved.export()))
	require.ErrorContains(t, err, "already here", "a live campaign is not extended by a copy's entries")
}

func TestABadExportIsRefusedWholeNamingItsLine(t *testing.T) {
	gm, anna := played(t)
	whole := gm.export()
	_, e := emptyInstall(t)
	for export, want := range map[string]string{
		whole[:strings.LastIndex(whole, `{"count"`)]: "line 12: the export is cut short",
		whole[:len(whole)-400]:                       "line 11:",
		strings.Replace(whole, "more", "less", 1):    "line 10:",
		anna.export(): "line 6: a sealed body is missing",
		"":            "line 1:",
	} {
		_, err := e.Import(t.Context(), access.Owner(text.English), strings.NewReader(export))
		require.ErrorContains(t, err, want)
		requireEmpty(t, e)
	}
	_, err := newTable(t).engine.Import(t.Context(), access.Owner(text.English), strings.NewReader(whole))
	require.ErrorContains(t, err, `already a campaign "Test"`)
}

func TestAnInterruptedImportGoesOn(t *testing.T) {
	old, _ := played(t)
	moved, e := emptyInstall(t)
	var after journal.Position
	require.NoError(t, events.ReadExport(strings.NewReader(old.export()), func(entry *events.Entry) (err error) {
		if entry.Seq <= 4 {
			after, err = e.storage.Journal.Append(t.Context(), entry, after)
		}
		return err
	}))
	require.NoError(t, e.Close())
	moved.enter(moved.open())
	moved.fails(fault.CodeCorrupt, "Jazz: check melee", "run it again")
	assert.NotNil(t, moved.do("whose turn?").Answer, "a campaign that takes no entry can still be asked")
	_, err := moved.engine.Import(t.Context(), access.Owner(text.English), strings.NewReader(old.export()))
	require.NoError(t, err)
	assert.Equal(t, encoded(t, old.state()), encoded(t, moved.state()))
	moved.do("Jazz: check melee")
}

func TestARestoreBringsBackMembersAndDrawsNewKeys(t *testing.T) {
	old, _ := played(t)
	token := old.invite("Anna", "")
	var backup bytes.Buffer
	require.NoError(t, old.engine.Backup(t.Context(), access.Owner(text.English), &backup))
	restore := func(e *Engine, data []byte) error {
		_, err := e.Restore(t.Context(), access.Owner(text.English), bytes.NewReader(data))
		return err
	}

	restored, e := emptyInstall(t)
	flipped := bytes.Clone(backup.Bytes())
	flipped[300] ^= 1
	for _, damaged := range [][]byte{backup.Bytes()[:backup.Len()-30], flipped} {
		require.Error(t, restore(e, damaged))
		requireEmpty(t, e)
	}
	require.NoError(t, restore(e, backup.Bytes()))
	restored.enter(e)
	assert.Equal(t, encoded(t, old.state()), encoded(t, restored.state()))
	assert.Equal(t, "Anna", restored.as(token).do("Jazz: check melee").Author)
	assert.NotEqual(t, old.engine.storage.Keys.Secret, e.storage.Keys.Secret)
	restored.verify()

	require.ErrorContains(t, restore(e, backup.Bytes()), "empty data directory")
	require.ErrorContains(t, restore(old.engine, backup.Bytes()), "empty data directory")
}
