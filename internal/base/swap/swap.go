// Package swap replaces several files of a directory at once. Wherever it is cut short,
// [Finish] leaves the directory with all the old files or all the new ones.
package swap

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"letopis/internal/base/disk"
	"letopis/internal/base/scratch"
)

// A swap is decided once pendingDir is in the directory. It has the plan, and the new files,
// which are in newDir until all the old ones have gone to oldDir, and then in arrivingDir.
const (
	pendingDir  = ".letopis-swap"
	planFile    = "plan.json"
	newDir      = "new"
	arrivingDir = "arriving"
	oldDir      = "old"
)

// Plan says what becomes of the old files.
type Plan struct {
	// Out names those that leave the directory, if they are there.
	Out []string `json:"out"`
	// Aside is the folder that they go to. Without one they are deleted.
	Aside string `json:"aside,omitempty"`
}

// Stage is where the new files are made.
type Stage struct {
	// New is to be filled. Spare is room for other work, and is thrown away.
	New, Spare string

	dir     string
	scratch *scratch.Dir
}

// Begin makes a stage in a directory. The caller closes it.
func Begin(dir string) (*Stage, error) {
	room, err := scratch.New(dir)
	if err != nil {
		return nil, err
	}
	s := &Stage{New: filepath.Join(room.Path, pendingDir, newDir), Spare: filepath.Join(room.Path, "spare"), dir: dir, scratch: room}
	if err := errors.Join(os.MkdirAll(s.New, 0o700), os.Mkdir(s.Spare, 0o700)); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close removes what has not been committed.
func (s *Stage) Close() error { return s.scratch.Remove() }

// Commit decides the swap, which the next [Finish] carries out. Nothing may write the old files in between.
func (s *Stage) Commit(plan Plan) error {
	pending := filepath.Dir(s.New)
	data, err := json.Marshal(plan)
	if err == nil {
		err = errors.Join(os.WriteFile(filepath.Join(pending, planFile), data, 0o600), os.Mkdir(filepath.Join(pending, oldDir), 0o700))
	}
	if err == nil {
		err = syncAll(pending)
	}
	if err != nil {
		return err
	}
	return disk.Rename(pending, filepath.Join(s.dir, pendingDir))
}

func syncAll(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return disk.SyncDir(path)
		default:
			return disk.SyncFile(path)
		}
	})
}

// Finish carries out a swap that was committed, if there is one. The caller has the directory to itself.
// If an old file cannot be moved, as when another program has it open, the swap is called off with a [*CalledOff].
func Finish(dir string) error {
	pending := filepath.Join(dir, pendingDir)
	if !exists(pending) {
		return nil
	}
	plan := filepath.Join(pending, planFile)
	data, err := os.ReadFile(plan)
	if err == nil {
		err = carryOut(dir, pending, data)
	} else if errors.Is(err, fs.ErrNotExist) { // only the removal below was left
		err = nil
	}
	if _, calledOff := errors.AsType[*CalledOff](err); err != nil && !calledOff {
		return err
	}
	// The plan goes first: with only a part of its files, it must not be carried out again.
	if failed := errors.Join(disk.RemoveAll(plan), disk.SyncDir(pending)); failed != nil {
		return failed
	}
	return errors.Join(err, disk.RemoveAll(pending), disk.SyncDir(dir))
}

// CalledOff is why a swap has changed nothing.
type CalledOff struct{ Cause error }

func (c *CalledOff) Error() string { return c.Cause.Error() }

func carryOut(dir, pending string, planned []byte) error {
	var plan Plan
	if err := json.Unmarshal(planned, &plan); err != nil {
		return err
	}
	fresh, arriving, old := filepath.Join(pending, newDir), filepath.Join(pending, arrivingDir), filepath.Join(pending, oldDir)
	if exists(fresh) {
		for _, name := range plan.Out {
			if err := move(filepath.Join(dir, name), filepath.Join(old, name)); err != nil {
				return cmp.Or(moveAll(old, dir), error(&CalledOff{err}))
			}
		}
		if err := disk.Rename(fresh, arriving); err != nil {
			return err
		}
	}
	if err := moveAll(arriving, dir); err != nil || plan.Aside == "" {
		return err
	}
	return move(old, filepath.Join(dir, plan.Aside))
}

// move passes over what has been moved already.
func move(from, to string) error {
	if !exists(from) {
		return nil
	}
	return disk.Rename(from, to)
}

func moveAll(from, into string) error {
	entries, err := os.ReadDir(from)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = disk.Rename(filepath.Join(from, entries[i].Name()), filepath.Join(into, entries[i].Name()))
	}
	return err
}

// exists leaves any other error for the operation that follows to report.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
