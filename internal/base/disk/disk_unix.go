//go:build unix

package disk

import (
	"os"
	"syscall"
)

// SyncDir returns once the names in a directory are on the disk.
func SyncDir(path string) error { return sync(path, os.O_RDONLY) }

// SpaceOf measures the disk that holds a directory.
func SpaceOf(dir string) (Space, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	return Space{Free: disk.Bavail * uint64(disk.Bsize), Total: disk.Blocks * uint64(disk.Bsize)}, err
}
