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
