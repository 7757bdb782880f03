package journal

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
)

// closedStore writes a campaign whose entries have the notes mark-1., mark-2. and so on.
func closedStore(t *testing.T, entries, padding int) (dir string, w *writer) {
	dir, w = t.TempDir(), newWriter()
	j := opened(t, dir)
	for n := range entries {
		w.write(t, j, fmt.Sprintf("mark-%d.%s", n+1, noise(padding)))
	}
	require.NoError(t, j.Close())
	return dir, w
}

func block(dir string, n int) string {
	return filepath.Join(streamDir(dir), "msgs", fmt.Sprintf("%d.blk", n))
}

// forgetIndex leaves the store as kill -9 does, without the index that a clean stop writes.
func forgetIndex(t *testing.T, dir string) {
	require.NoError(t, os.Remove(filepath.Join(streamDir(dir), "msgs", "index.db")))
}

func rewrite(t *testing.T, path string, damage func([]byte) []byte) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, damage(data), 0o600))
}

// intact returns how far a campaign reads before its first fault.
func intact(stored []Stored, campaign uuid.UUID) (head events.Head) {
	for _, s := range stored {
		if s.Campaign != campaign {
			continue
		}
		e, err := events.Decode(s.Message)
		if err != nil || e.Follows(head) != nil {
			break
		}
		head = e.Head()
	}
	return head
}

func TestDamageEndsTheReadAndShows(t *testing.T) {
	flip := func(mark string) func([]byte) []byte {
		return func(data []byte) []byte {
			data[bytes.Index(data, []byte(mark))] ^= 1
			return data
		}
	}
	for name, c := range map[string]struct {
		damage func([]byte) []byte
		most   int
	}{
		"a flipped bit":            {flip("mark-10."), 9},
		"a flipped bit at the end": {flip("mark-20."), 19},
		"a flipped record length":  {func(data []byte) []byte { data[2] ^= 1; return data }, 0},
		"a cut block":              {func(data []byte) []byte { return data[:bytes.Index(data, []byte("mark-15."))] }, 14},
		"an emptied block":         {func([]byte) []byte { return nil }, 0},
	} {
		for _, killed := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s, killed %t", name, killed), func(t *testing.T) {
				dir, w := closedStore(t, 20, 0)
				rewrite(t, block(dir, 1), c.damage)
				if killed {
					forgetIndex(t, dir)
				}
				j := opened(t, dir)
				assert.EqualValues(t, c.most, intact(readAll(t, j, 0), w.campaign).Seq)
				assert.EqualValues(t, c.most, intact(readCampaign(t, j, w.campaign), w.campaign).Seq)
				assert.Equal(t, w.head, j.Heads()[w.campaign], "the head shows what is missing")
			})
		}
	}
}

func TestReadGoesPastADamagedBlock(t *testing.T) {
	for name, damage := range map[string]func(t *testing.T, path string){
		"missing": func(t *testing.T, path string) { require.NoError(t, os.Remove(path)) },
		"cut":     func(t *testing.T, path string) { require.NoError(t, os.Truncate(path, 2<<20)) },
		"flipped": func(t *testing.T, path string) {
			rewrite(t, path, func(data []byte) []byte { data[2] ^= 0x40; return data })
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, w := closedStore(t, 20, 900_000)
			j, other := opened(t, dir), newWriter()
			other.write(t, j, "unharmed")
			require.NoError(t, j.Close())
			require.FileExists(t, block(dir, 3))
			damage(t, block(dir, 2))

			j = opened(t, dir)
			all := readAll(t, j, 0)
			assert.Less(t, intact(all, w.campaign).Seq, w.head.Seq)
			assert.Equal(t, other.head, intact(all, other.campaign))
			assert.Equal(t, other.head, intact(readCampaign(t, j, other.campaign), other.campaign))
		})
	}
}

func TestAnUnreadableStreamIsNotReplaced(t *testing.T) {
	dir, _ := closedStore(t, 3, 0)
	rewrite(t, filepath.Join(streamDir(dir), "meta.inf"), func(data []byte) []byte { data[5] ^= 1; return data })
	_, err := Open(t.Context(), dir)
	assert.True(t, fault.Is(err, fault.CodeCorrupt), err)
	kept, err := os.ReadFile(block(dir, 1))
	require.NoError(t, err)
	assert.Contains(t, string(kept), "mark-3.")
}

func TestADeletedStoreShowsInTheHeads(t *testing.T) {
	dir, w := closedStore(t, 3, 0)
	require.NoError(t, os.RemoveAll(filepath.Join(dir, "jetstream")))
	j := opened(t, dir)
	assert.Empty(t, readAll(t, j, 0))
	require.ErrorIs(t, j.Read(t.Context(), w.position, nil), ErrShorter)
	assert.Equal(t, w.head, j.Heads()[w.campaign])
}
