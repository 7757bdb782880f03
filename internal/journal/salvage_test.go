package journal

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// badSectors gives the first four bytes of each file, and then fails.
type badSectors struct{ fstest.MapFS }

func (b badSectors) Open(name string) (fs.File, error) {
	file, err := b.MapFS.Open(name)
	return badFile{file}, err
}

type badFile struct{ fs.File }

func (f badFile) Read(data []byte) (int, error) {
	n, _ := io.ReadFull(f.File, data[:4])
	return n, syscall.EIO
}

func TestACopyKeepsWhatIsBeforeABadSector(t *testing.T) {
	dir, damaged := t.TempDir(), false
	require.NoError(t, os.CopyFS(dir, readable{badSectors{fstest.MapFS{"msgs/1.blk": {Data: []byte("goodlost")}}}, &damaged}))
	copied, err := os.ReadFile(filepath.Join(dir, "msgs", "1.blk"))
	require.NoError(t, err)
	assert.Equal(t, "good", string(copied))
	assert.True(t, damaged)
}
