// Package scratch makes temporary directories that do not pile up when their processes are killed.
package scratch

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"letopis/internal/base/disk"
)

const (
	prefix = ".letopis-scratch-"
	// lockName is held for as long as the directory's process lives.
	lockName = "lock"
	// newName is there until the lock is held, or another's sweep could take it first.
	newName = "new"
)

// Dir is a directory that only its owner can read.
type Dir struct {
	Path string
	lock *flock.Flock
}

// New makes a directory in parent, and removes those that dead processes left there.
func New(parent string) (*Dir, error) {
	Sweep(parent)
	path, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return nil, err
	}
	d := &Dir{Path: path, lock: flock.New(filepath.Join(path, lockName))}
	if err := d.hold(); err != nil {
		return nil, errors.Join(err, d.Remove())
	}
	return d, nil
}

func (d *Dir) hold() error {
	mark := filepath.Join(d.Path, newName)
	if err := os.WriteFile(mark, nil, 0o600); err != nil {
		return err
	}
	if err := d.lock.Lock(); err != nil {
		return err
	}
	return disk.Remove(mark)
}

// Remove deletes the directory with all that is in it.
func (d *Dir) Remove() error { return errors.Join(d.lock.Unlock(), disk.RemoveAll(d.Path)) }

// Is reports the name of a scratch directory.
func Is(name string) bool { return strings.HasPrefix(name, prefix) }

// Sweep removes what dead processes left in parent. What it cannot remove waits for the next sweep.
func Sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !Is(entry.Name()) {
			continue
		}
		path := filepath.Join(parent, entry.Name())
		left := &Dir{Path: path, lock: flock.New(filepath.Join(path, lockName), flock.SetFlag(os.O_RDWR))}
		if free, _ := left.lock.TryLock(); !free {
			continue
		}
		if _, err := os.Stat(filepath.Join(path, newName)); err == nil {
			_ = left.lock.Unlock() // its maker is about to take it
		} else {
			_ = left.Remove()
		}
	}
}
