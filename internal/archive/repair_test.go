package archive_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

var damages = flag.Uint64("damages", 24, "randomly damaged directories to repair")

var (
	owner   = access.Owner(text.English)
	options = campaign.Options{Registry: campaign.NewRegistry(games.Games()...)}
	names   = []string{"Iacon", "Kaon"}
)

const (
	backedUp = 20
	recorded = 30
)

func open(t *testing.T, dir string) *campaign.Engine {
	e, err := campaign.Open(t.Context(), dir, options)
	require.NoError(t, err)
	return e
}

func roll(t *testing.T, e *campaign.Engine, name string) {
	c, err := e.Campaign(t.Context(), owner, name)
	require.NoError(t, err)
	_, err = c.Do(t.Context(), campaign.Request{Typed: "roll 3d20"})
	require.NoError(t, err)
}

// hashes verifies each campaign's chain and dice, and returns the hashes of its entries.
func hashes(t *testing.T, e *campaign.Engine) map[string][]events.Hash {
	all, err := e.Campaigns(t.Context(), owner)
	require.NoError(t, err)
	found := map[string][]events.Hash{}
	for _, c := range all {
		var export bytes.Buffer
		require.NoError(t, e.Export(t.Context(), owner, uuid.MustParse(c.ID), &export))
		_, err := events.Verify(bytes.NewReader(export.Bytes()), nil)
		require.NoError(t, err)
		require.NoError(t, events.ReadExport(&export, func(e *events.Entry) error {
			found[c.Name] = append(found[c.Name], e.Head().Hash)
			return nil
		}))
	}
	return found
}

// played has a backup of the first entries of each campaign.
func played(t *testing.T) (dir string, want map[string][]events.Hash) {
	dir = t.TempDir()
	e := open(t, dir)
	defer func() { require.NoError(t, e.Close()) }()
	for _, name := range names {
		_, err := e.CreateCampaign(t.Context(), owner, name, uuid.Nil)
		require.NoError(t, err)
	}
	for seq := 2; seq <= recorded; seq++ {
		for _, name := range names {
			roll(t, e, name)
		}
		if seq == backedUp {
			var backup bytes.Buffer
			require.NoError(t, e.Backup(t.Context(), owner, &backup))
			require.NoError(t, os.Mkdir(filepath.Join(dir, "backups"), 0o700))
			require.NoError(t, os.WriteFile(filepath.Join(dir, "backups", "nightly.zip"), backup.Bytes(), 0o600))
		}
	}
	return dir, hashes(t, e)
}

// harm flips bits in a file, zeroes a stretch of it, cuts it or removes it.
func harm(t *testing.T, random *rand.Rand, path string) (how string) {
	data, err := os.ReadFile(path)
	if os.IsNotExist(err) || len(data) == 0 {
		return "nothing"
	}
	at := random.IntN(len(data))
	switch how = []string{"flip", "zero", "cut", "remove"}[random.IntN(4)]; how {
	case "flip":
		for range 1 + len(data)/20_000 {
			data[random.IntN(len(data))] ^= 1 << random.IntN(8)
		}
	case "zero":
		clear(data[at:min(at+4096, len(data))])
	case "cut":
		data = data[:at]
	default:
		require.NoError(t, os.Remove(path))
		return how
	}
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return fmt.Sprint(how, " ", at)
}

// Whatever is damaged, a repair gives each campaign the start of its true history, no shorter than its best copy, and says if that is not all.
func TestARepairOfRandomDamage(t *testing.T) {
	sound, want := played(t)
	targets := []string{"heads.json", "projections.db", "projections.db"}
	require.NoError(t, fs.WalkDir(os.DirFS(sound), "jetstream", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			targets = append(targets, path)
		}
		if strings.HasSuffix(path, "/LETOPIS/msgs/1.blk") {
			targets = append(targets, path, path, path, path, path)
		}
		return err
	}))
	for seed := range *damages {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dir, random := t.TempDir(), rand.New(rand.NewPCG(seed, 18))
			require.NoError(t, os.CopyFS(dir, os.DirFS(sound)))
			var logHurt, copyHurt bool
			for range 1 + random.IntN(4) {
				target := targets[random.IntN(len(targets))]
				logHurt, copyHurt = logHurt || strings.Contains(target, "/LETOPIS/"), copyHurt || target == "projections.db"
				t.Log(target, harm(t, random, filepath.Join(dir, target)))
			}
			if random.IntN(2) == 0 {
				t.Log("opened before the repair")
				if e, err := campaign.Open(t.Context(), dir, options); err == nil {
					require.NoError(t, e.Close())
				}
			}

			done, err := archive.Closed{Dir: dir, Options: options, Lang: text.English}.Repair(t.Context(), client.RepairOptions{})
			require.NoError(t, err)
			require.Len(t, done.Campaigns, len(names))
			e := open(t, dir)
			defer func() { require.NoError(t, e.Close()) }()
			for _, name := range names {
				roll(t, e, name)
			}
			got := hashes(t, e)
			for _, c := range done.Campaigns {
				require.GreaterOrEqual(t, int(c.Entries), backedUp)
				assert.Equal(t, want[c.Name][:c.Entries], got[c.Name][:c.Entries])
				if !logHurt || !copyHurt {
					assert.EqualValues(t, recorded, c.Entries)
				}
				if c.Entries < recorded && c.Mended {
					assert.True(t, c.Rekeyed && (c.Unsure || c.Lost > 0), "%+v", c)
				}
			}
			assert.NoError(t, e.Health(t.Context()))
		})
	}
}
