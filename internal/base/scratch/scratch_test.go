package scratch

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyWhatTheDeadLeftIsSwept(t *testing.T) {
	parent := t.TempDir()
	made := func() *Dir {
		d, err := New(parent)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(d.Path, "backup"), []byte("secrets"), 0o600))
		return d
	}
	alive, dead, other := made(), made(), filepath.Join(parent, "other")
	require.NoError(t, dead.lock.Unlock()) // as the kernel does when a process ends
	require.NoError(t, os.CopyFS(other, os.DirFS(dead.Path)))

	require.NoError(t, made().Remove())
	assert.NoDirExists(t, dead.Path)
	assert.FileExists(t, filepath.Join(alive.Path, "backup"))
	assert.FileExists(t, filepath.Join(other, "backup"))
	require.NoError(t, alive.Remove())
	assert.NoDirExists(t, alive.Path)
}

func TestADirectoryThatIsStillBeingMadeIsNotSwept(t *testing.T) {
	parent := t.TempDir()
	young := filepath.Join(parent, prefix+"1")
	require.NoError(t, os.Mkdir(young, 0o700))
	for _, name := range []string{newName, lockName} {
		require.NoError(t, os.WriteFile(filepath.Join(young, name), nil, 0o600))
	}
	Sweep(parent)
	assert.FileExists(t, filepath.Join(young, lockName))
}
