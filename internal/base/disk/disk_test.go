package disk

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// heldFile is open for a moment, as a virus scanner or another command would have it.
func heldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "held")
	require.NoError(t, WriteFile(path, []byte("old")))
	reader, err := os.Open(path)
	require.NoError(t, err)
	time.AfterFunc(100*time.Millisecond, func() { reader.Close() })
	return path
}

func TestAReaderDoesNotFailAChange(t *testing.T) {
	content := func(path string) string {
		data, err := ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}

	path := heldFile(t)
	require.NoError(t, WriteFile(path, []byte("new")))
	assert.Equal(t, "new", content(path))

	other := heldFile(t)
	require.NoError(t, Rename(path, other))
	assert.Equal(t, "new", content(other))

	path = heldFile(t)
	require.NoError(t, Remove(path))
	assert.NoFileExists(t, path)

	path = filepath.Dir(heldFile(t))
	require.NoError(t, RemoveAll(path))
	assert.NoDirExists(t, path)
}

func TestATemporaryFileLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	file, err := Temporary(dir)
	require.NoError(t, err)
	_, err = file.WriteString("secrets")
	require.NoError(t, err)
	read, err := io.ReadAll(io.NewSectionReader(file, 0, 100))
	require.NoError(t, err)
	assert.Equal(t, "secrets", string(read))

	require.NoError(t, file.Close())
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}
