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

// WriteFile replaces a file whole or not at all, and returns once it would outlast a loss of power.
// A new one is private to its owner.
func WriteFile(path string, data []byte) error {
	if err := patiently(func() error { return atomic.WriteFile(path, bytes.NewReader(data)) }); err != nil {
		return err
	}
	return SyncDir(filepath.Dir(path))
}

// MakeDir makes a private directory and its parents, and returns once their names would outlast a loss of power.
// It syncs those that are there already too, since a killed process may have made them.
func MakeDir(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	// A parent that cannot be synced is not of Letopis's making, and nor are those above it.
	for path != filepath.Dir(path) && SyncDir(filepath.Dir(path)) == nil {
		path = filepath.Dir(path)
	}
	return nil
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
