package projections

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Check has SQLite go through the whole file's structure.
func (s *Store) Check(ctx context.Context) error {
	return s.read(ctx, func(tx *sql.Tx) error {
		var finding string
		if err := tx.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&finding); err != nil || finding == "ok" {
			return err
		}
		return damaged(errors.New(finding))
	})
}

// InPlace fails if a file has been deleted or replaced. Open connections would go
// on with the old one, while new ones read something else.
func (s *Store) InPlace() error {
	for path, opened := range s.files {
		now, err := os.Stat(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err != nil || !os.SameFile(opened, now) {
			return damaged(fmt.Errorf("%s has been deleted or replaced", path))
		}
	}
	return nil
}

func (s *Store) noteFiles(path string) (err error) {
	s.files = map[string]fs.FileInfo{}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if s.files[path+suffix], err = os.Stat(path + suffix); err != nil {
			return err
		}
	}
	return nil
}
