package campaign

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
)

// editBlock changes the file in which JetStream keeps the entries.
func (tb *table) editBlock(edit func([]byte) []byte) {
	var block string
	require.NoError(tb.t, filepath.WalkDir(tb.dir, func(path string, _ os.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); filepath.Ext(path) == ".blk" && bytes.Contains(data, []byte("first wound")) {
			block = path
		}
		return err
	}))
	data, err := os.ReadFile(block)
	require.NoError(tb.t, err)
	require.NoError(tb.t, os.WriteFile(block, edit(data), 0o600))
}

func flipFirstWound(data []byte) []byte {
	data[bytes.Index(data, []byte("first wound"))] ^= 1
	return data
}

func cutLastWound(data []byte) []byte { return data[:bytes.Index(data, []byte("last wound"))] }

func wounded(t *testing.T) *table {
	tb := newTable(t)
	_, err := tb.engine.CreateCampaign(t.Context(), tb.viewer, "Other", uuid.Nil)
	require.NoError(t, err)
	tb.do("add spark Jazz", "Jazz: hurt 10 # first wound", "Jazz: hurt 20 # last wound")
	return tb
}

func (tb *table) requireOnlyThisCampaignStopped(t *testing.T, naming string) {
	t.Helper()
	_, err := tb.try("roll 1d6")
	requireCode(t, fault.CodeCorrupt, err)
	require.ErrorContains(t, err, naming)
	other := *tb
	other.Campaign, err = tb.engine.Campaign(t.Context(), tb.viewer, "Other")
	require.NoError(t, err)
	other.do("roll 1d6")
}

func TestAFlippedBitIsReportedAndTheGoodCopyKept(t *testing.T) {
	tb := wounded(t)
	tb.reopen(func() { tb.editBlock(flipFirstWound) })
	_, err := tb.engine.Rebuild(t.Context(), tb.viewer, nil)
	requireCode(t, fault.CodeCorrupt, err)
	requireCode(t, fault.CodeCorrupt, tb.Export(t.Context(), io.Discard))
	assert.EqualValues(t, 70, tb.value("Jazz", "health"))
	tb.requireOnlyThisCampaignStopped(t, "entry 3")
}

func TestALostTailIsNoticed(t *testing.T) {
	t.Run("by the projections", func(t *testing.T) {
		tb := wounded(t)
		tb.reopen(func() { tb.editBlock(cutLastWound) })
		assert.EqualValues(t, 70, tb.value("Jazz", "health"))
		tb.requireOnlyThisCampaignStopped(t, "entry 4")
	})
	t.Run("by the heads alone", func(t *testing.T) {
		tb := wounded(t)
		tb.reopen(func() { tb.editBlock(cutLastWound); tb.deleteProjections() })
		tb.requireOnlyThisCampaignStopped(t, "entry 4")
	})
}

func TestUnusableProjectionsAreBuiltAnew(t *testing.T) {
	for name, spoil := range map[string]func(*table){
		"deleted": (*table).deleteProjections,
		"not SQLite": func(tb *table) {
			require.NoError(t, os.WriteFile(tb.engine.storage.Path, bytes.Repeat([]byte("x"), 9000), 0o600))
		},
		"outdated": func(tb *table) {
			data, err := os.ReadFile(tb.engine.storage.Path)
			require.NoError(t, err)
			version := tb.query(`SELECT version FROM checkpoint`)[0][0]
			require.NoError(t, os.WriteFile(tb.engine.storage.Path, bytes.ReplaceAll(data, []byte(version[:8]), []byte("00000000")), 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := wounded(t)
			before := tb.show(4)
			tb.reopen(func() { spoil(tb) })
			assert.Equal(t, before, tb.show(4))
			assert.NotContains(t, tb.query(`SELECT version FROM checkpoint`)[0][0], "00000000")
			setAside, err := filepath.Glob(tb.engine.storage.Path + ".old*")
			require.NoError(t, err)
			assert.Empty(t, setAside)
		})
	}
}
