package disk

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

const (
	heldWait  = 2 * time.Second
	heldRetry = 20 * time.Millisecond
)

// patiently repeats work while its file may be held. Windows does not replace or remove
// an open file, and a virus scanner opens each new one for a moment.
func patiently(work func() error) error {
	for start := time.Now(); ; time.Sleep(heldRetry) {
		if err := work(); err == nil || !mayBeHeld(err) || time.Since(start) > heldWait {
			return err
		}
	}
}

func mayBeHeld(err error) bool {
	code, told := errors.AsType[windows.Errno](err) // atomic.WriteFile keeps only the words
	return !told || code == windows.ERROR_SHARING_VIOLATION || code == windows.ERROR_ACCESS_DENIED
}

// Temporary makes a file in a directory, of which nothing stays once it is closed or the process is killed.
func Temporary(dir string) (*os.File, error) {
	return os.OpenFile(filepath.Join(dir, temporaryPrefix+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o600)
}

// Replaced never happens to an open file here. [os.SameFile] would open it
// again to compare, and takes a refusal of that for a difference.
func Replaced(_, _ os.FileInfo) bool { return false }

// SyncDir has nothing to do: Windows cannot sync a directory, and [Rename] asks it to write through.
func SyncDir(string) error { return nil }

// SpaceOf measures the disk that holds a directory.
func SpaceOf(dir string) (space Space, err error) {
	path, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(path, &space.Free, &space.Total, nil)
	}
	return space, err
}
