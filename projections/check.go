package projections

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"letopis/internal/base/disk"
)

// Check has SQLite go through the whole file's structure, and holds every row to its checksum.
func (s *Store) Check(ctx context.Context) error {
	if err := s.db.checkStructure(ctx); err != nil {
		return err
	}
	for _, table := range checkedTables {
		for after := int64(0); ; {
			var err error
			if after, err = s.db.checkRows(table, after); err != nil || ctx.Err() != nil {
				return errors.Join(err, ctx.Err())
			} else if after == 0 {
				break
			}
		}
	}
	return nil
}

func (db *database) checkStructure(ctx context.Context) (err error) {
	ctx, done := db.use(ctx)
	defer done(&err)
	var finding string
	if err := db.reader.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&finding); err != nil || finding == "ok" {
		return err
	}
	return damaged(errors.New(finding))
}

var checkedTables = [...]string{"campaigns", "messages", "entries", "snapshots"}

const rowsPerCheck = 64

// checkRows checks a page of a table, and returns where the next one starts, or 0 at the end.
func (db *database) checkRows(table string, after int64) (next int64, err error) {
	rows, err := db.query(`SELECT rowid, * FROM `+table+` WHERE rowid > ? ORDER BY rowid LIMIT ?`, after, rowsPerCheck)
	for _, r := range rows {
		if err := r[1:].check(); err != nil {
			return 0, err
		}
	}
	if len(rows) == rowsPerCheck {
		next = rows[len(rows)-1].number(0)
	}
	return next, err
}

// scrubber remembers where [Store.Scrub] stopped.
type scrubber struct {
	sync.Mutex
	position uint64
	after    [len(checkedTables)]int64
}

// Scrub checks the next few rows of each table, if the log has moved on since the last call.
// Play reads little from the file, so it would not come across damage by itself.
func (s *Store) Scrub() (err error) {
	s.scrubber.Lock()
	defer s.scrubber.Unlock()
	position := s.Position()
	for i := 0; i < len(checkedTables) && err == nil && position != s.scrubber.position; i++ {
		s.scrubber.after[i], err = s.db.checkRows(checkedTables[i], s.scrubber.after[i])
	}
	s.scrubber.position = position
	return err
}

// InPlace fails if a file has been deleted or replaced. Open connections would go
// on with the old one, while new ones read something else.
func (s *Store) InPlace() error {
	for path, opened := range s.db.files {
		now, err := os.Stat(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err != nil || disk.Replaced(opened, now) {
			return damaged(fmt.Errorf("%s has been deleted or replaced", path))
		}
	}
	return nil
}

func (db *database) noteFiles() (err error) {
	db.files = map[string]fs.FileInfo{}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if db.files[db.path+suffix], err = os.Stat(db.path + suffix); err != nil {
			return err
		}
	}
	return nil
}
