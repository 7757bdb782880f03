package powercut

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// replayed reads a trace in which texts stand between braces, and ~ is the directory.
// The files are what the program has left.
func replayed(t *testing.T, trace string, files map[string]string) (*Disk, error) {
	d, err := Watch(t.TempDir())
	require.NoError(t, err)
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(d.root, name), []byte(content), 0o600))
	}
	trace = regexp.MustCompile(`\{.*?\}`).ReplaceAllStringFunc(trace, func(text string) (hex string) {
		for _, b := range []byte(strings.ReplaceAll(strings.Trim(text, "{}"), "~", d.root)) {
			hex += fmt.Sprintf(`\x%02x`, b)
		}
		return hex
	})
	file := filepath.Join(t.TempDir(), "trace")
	require.NoError(t, os.WriteFile(file, []byte(trace), 0o600))
	return d, d.Read(file)
}

func left(t *testing.T, d *Disk, at Moment, loss Loss, seed uint64) map[string]string {
	dir, files := t.TempDir(), map[string]string{}
	_, err := d.Cut(at, loss, rand.New(rand.NewPCG(seed, 0)), dir)
	require.NoError(t, err)
	im, err := readImage(dir)
	require.NoError(t, err)
	for path, n := range im.paths() {
		files[path] = string(im.files[n])
	}
	return files
}

const appendAndRename = `1 openat(AT_FDCWD<{~}>, "{a}", O_RDWR|O_CREAT, 0600) = 3<{~/a}>
1 write(3<{~/a}>, "{one}", 3) = 3
1 fsync(3<{~/a}> <unfinished ...>
2 write(3<{~/a}>, "{two}", 3) = 3
1 <... fsync resumed>)     = 0
1 write(5<{socket:[7]}>, "{early}", 5) = 5
1 openat(AT_FDCWD<{/}>, "{~}", O_RDONLY) = 4<{~}>
1 fsync(4<{~}>) = 0
1 write(1<{pipe:[8]}>, "{done}", 4) = 4
1 rename("{~/a}", "{~/b}") = 0
1 unlink("{~/c}") = -1 ENOENT (No such file or directory)
`

func TestOnlyWhatWasSyncedIsSureToStay(t *testing.T) {
	d, err := replayed(t, appendAndRename, map[string]string{"b": "onetwo"})
	require.NoError(t, err)
	early, _ := d.Said("early")
	assert.Empty(t, left(t, d, early, All, 0), "the file is synced, and its name is not")
	done, _ := d.Said("done")
	assert.Equal(t, map[string]string{"a": "one"}, left(t, d, done, All, 0), "a sync does not cover a write that came meanwhile")
	assert.Equal(t, []Moment{early - 2, early, d.End()}, d.Cuts())

	seen := map[Loss]map[string]bool{All: {}, Torn: {}, Some: {}}
	for loss := range seen {
		for seed := range uint64(60) {
			seen[loss][fmt.Sprint(left(t, d, d.End(), loss, seed))] = true
		}
	}
	assert.Equal(t, map[Loss]map[string]bool{
		All:  {"map[a:one]": true},
		Torn: {"map[b:one]": true, "map[b:onet]": true, "map[b:onetw]": true},
		Some: {
			"map[a:one]": true, "map[a:onetwo]": true, "map[a:one\x00\x00\x00]": true,
			"map[b:one]": true, "map[b:onetwo]": true, "map[b:one\x00\x00\x00]": true,
		},
	}, seen)
}

func TestARecordingMustAccountForTheDirectory(t *testing.T) {
	_, err := replayed(t, appendAndRename, map[string]string{"b": "onetwothree"})
	require.ErrorContains(t, err, "missed a change to b")
	_, err = replayed(t, appendAndRename, map[string]string{"b": "onetwo", "c": ""})
	require.ErrorContains(t, err, "the directory has [b c]")
}
