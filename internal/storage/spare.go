package storage

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"letopis/internal/base/fault"
	"letopis/internal/base/scratch"
	"letopis/internal/base/text"
)

var noRoom = text.Say("the disk of {1} is full, and the projections cannot be opened ({2}); free some space. A backup to another disk still works",
	"диск с каталогом {1} заполнен, и проекции не открываются ({2}); освободите место. Резервную копию на другой диск сделать можно")

// openOnFullDisk works on a copy of the projections, since SQLite needs room even to read.
// The copy is thrown away, and the file itself catches up with the log when there is room.
func (s *Storage) openOnFullDisk(ctx context.Context, opts Options, cause error) (err error) {
	if opts.Spare == "" {
		return fault.Unavailable(noRoom, s.Dir, cause)
	}
	original := s.Path
	if s.spare, err = scratch.New(opts.Spare); err != nil {
		return fault.Unavailable(noRoom, s.Dir, err)
	}
	s.Path = filepath.Join(s.spare.Path, filepath.Base(original))
	if err = eachFile(func(suffix string) error { return copyFile(original+suffix, s.Path+suffix) }); err == nil {
		err = s.openProjections(ctx, opts.Progress)
	}
	if err != nil {
		return fault.Unavailable(noRoom, s.Dir, errors.Join(err, s.spare.Remove()))
	}
	return nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	copied, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, source)
	return errors.Join(err, copied.Close())
}
