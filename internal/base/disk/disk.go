// Package disk has the operations on files that differ between systems.
package disk

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

const temporaryPrefix = ".letopis-"

// WriteFile replaces a file whole or not at all. A new one is private to its owner.
func WriteFile(path string, data []byte) error {
	return patiently(func() error { return atomic.WriteFile(path, bytes.NewReader(data)) })
}

// ReadFile reads a file that another process may be replacing.
func ReadFile(path string) (data []byte, err error) {
	err = patiently(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

// Remove deletes a file that another process may be reading.
func Remove(path string) error { return patiently(func() error { return os.Remove(path) }) }

// RemoveAll is [Remove] for a directory with all that is in it.
func RemoveAll(path string) error { return patiently(func() error { return os.RemoveAll(path) }) }

// Rename moves a file or a directory, and returns once the move would outlast a loss of power.
func Rename(from, to string) error {
	if err := patiently(func() error { return atomic.ReplaceFile(from, to) }); err != nil {
		return err
	}
	return errors.Join(SyncDir(filepath.Dir(to)), SyncDir(filepath.Dir(from)))
}

// SyncFile returns once a file's content is on the disk.
func SyncFile(path string) error { return sync(path, os.O_RDWR) }

func sync(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// Space is the room on a disk, in bytes.
type Space struct{ Free, Total uint64 }
