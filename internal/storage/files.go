package storage

import (
	"errors"
	"io/fs"

	"letopis/internal/base/disk"
)

func moveFiles(from, to string) error {
	return eachFile(func(suffix string) error { return disk.Rename(from+suffix, to+suffix) })
}

func removeFiles(path string) error {
	return eachFile(func(suffix string) error { return disk.Remove(path + suffix) })
}

// eachFile works on a SQLite file and on those that it may have beside it.
func eachFile(work func(suffix string) error) error {
	for _, suffix := range []string{"-shm", "-wal", ""} {
		if err := work(suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
