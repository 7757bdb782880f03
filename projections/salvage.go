package projections

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"

	"letopis/events"
)

// widestHole is more rows than one damaged page of the table can hide, short of its root.
const widestHole = 20_000

// Salvage hands over every entry that a file of any version still has whole, and reports whether it has lost any.
// It changes nothing, and a file that is not there has no entries.
func Salvage(ctx context.Context, path string, each func(*events.Entry)) (lost bool, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	db, err := (&database{path: path}).connect("mode=ro")
	if err != nil {
		return false, err
	}
	defer db.Close()
	s := salvage{each: each}
	for failures := 0; failures < widestHole; failures++ {
		before := s.after
		if err := s.read(ctx, db); !Unusable(err) {
			return s.lost, err
		}
		if s.after > before {
			failures = 0
		}
		s.after, s.lost = s.after+1, true
	}
	return true, nil
}

type salvage struct {
	each  func(*events.Entry)
	after int64
	lost  bool
}

// read goes on until a page that SQLite cannot read.
func (s *salvage) read(ctx context.Context, db *sql.DB) error {
	rows, err := db.QueryContext(ctx, `SELECT rowid, * FROM messages WHERE rowid > ? ORDER BY rowid`, s.after)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	for err == nil && rows.Next() {
		cells, into := make(row, len(columns)), make([]any, len(columns))
		for i := range cells {
			into[i] = &cells[i]
		}
		if err = rows.Scan(into...); err == nil {
			s.after = max(s.after, cells.number(0))
			s.take(cells[1:])
		}
	}
	return errors.Join(err, rows.Err())
}

// take reads a campaign's key, a number, a message and, except in the oldest files, a checksum.
func (s *salvage) take(cells row) {
	const messageAt = 2
	if len(cells) == messageAt+1 || (len(cells) > messageAt && cells.check() == nil) {
		message, _ := cells[messageAt].([]byte)
		if e, err := events.Decode(message); err == nil && int64(e.Seq) == cells.number(1) {
			s.each(e)
			return
		}
	}
	s.lost = true
}
