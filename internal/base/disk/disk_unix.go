//go:build unix

package disk

import (
	"errors"
	"os"
	"syscall"
)

// patiently has nothing to wait for: here an open file can be replaced or removed.
func patiently(work func() error) error { return work() }

// Temporary makes a file in a directory, of which nothing stays once it is closed or the process is killed.
func Temporary(dir string) (*os.File, error) {
	file, err := os.CreateTemp(dir, temporaryPrefix)
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// Replaced reports that the name of a file that is still open now leads to another.
func Replaced(opened, now os.FileInfo) bool { return !os.SameFile(opened, now) }

// SyncDir returns once the names in a directory are on the disk.
func SyncDir(path string) error { return sync(path, os.O_RDONLY) }

// SpaceOf measures the disk that holds a directory.
func SpaceOf(dir string) (Space, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	return Space{Free: disk.Bavail * uint64(disk.Bsize), Total: disk.Blocks * uint64(disk.Bsize)}, err
}
