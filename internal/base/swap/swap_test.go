package swap

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type files map[string]string

func (f files) writeTo(t *testing.T, dir string) {
	tree := fstest.MapFS{}
	for path, data := range f {
		tree[path] = &fstest.MapFile{Data: []byte(data)}
	}
	require.NoError(t, os.CopyFS(dir, tree))
}

func filesIn(t *testing.T, dir string) files {
	found := files{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		found[path] = string(data)
		return err
	}))
	return found
}

var before = files{"log/1": "old", "log/2": "old", "index": "old", "settings": "mine"}

func staged(t *testing.T) (dir string, stage *Stage) {
	dir = t.TempDir()
	before.writeTo(t, dir)
	stage, err := Begin(dir)
	require.NoError(t, err)
	files{"log/1": "new", "index": "new"}.writeTo(t, stage.New)
	return dir, stage
}

func TestNothingChangesWithoutACommit(t *testing.T) {
	dir, stage := staged(t)
	require.NoError(t, stage.Close())
	require.NoError(t, Finish(dir))
	assert.Equal(t, before, filesIn(t, dir))
}

func TestASwapIsFinishedFromWhereverItStopped(t *testing.T) {
	const pending = pendingDir + "/"
	moves := [][2]string{
		{"log", pending + "old/log"}, {"index", pending + "old/index"}, {pending + "new", pending + "arriving"},
		{pending + "arriving/index", "index"}, {pending + "arriving/log", "log"},
		{pending + "old", "aside"}, {pending + planFile, pending + "removed"},
	}
	for done := range len(moves) + 1 {
		dir, stage := staged(t)
		require.NoError(t, stage.Commit(Plan{Out: []string{"log", "index", "absent"}, Aside: "aside"}))
		require.NoError(t, stage.Close())
		for _, move := range moves[:done] {
			require.NoError(t, os.Rename(filepath.Join(dir, move[0]), filepath.Join(dir, move[1])))
		}
		require.NoError(t, Finish(dir))
		assert.Equal(t, files{
			"log/1": "new", "index": "new", "settings": "mine",
			"aside/log/1": "old", "aside/log/2": "old", "aside/index": "old",
		}, filesIn(t, dir), done)
	}
}

func TestASwapIsCalledOffIfAnOldFileCannotBeMoved(t *testing.T) {
	dir, stage := staged(t)
	require.NoError(t, stage.Commit(Plan{Out: []string{"index", "log/1"}})) // there is no folder for the second to go to
	require.NoError(t, stage.Close())
	var calledOff *CalledOff
	require.ErrorAs(t, Finish(dir), &calledOff)
	require.NoError(t, Finish(dir))
	assert.Equal(t, before, filesIn(t, dir))
}
