package projections

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"

	"github.com/mattn/go-sqlite3"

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
	// With the second option SQLite reads a file that was cut short.
	db, err := (&database{path: path}).connect("mode=ro&_writable_schema=true")
	if err != nil {
		return false, err
	}
	defer db.Close()
	query, err := db.PrepareContext(ctx, `SELECT rowid, * FROM messages WHERE rowid > ? ORDER BY rowid`)
	if isDamage(err) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	defer query.Close()
	s := salvage{each: each}
	for failures := 0; failures < widestHole; failures++ {
		before := s.after
		if err := s.read(ctx, query); !isDamage(err) {
			return s.lost, err
		}
		if s.after > before {
			failures = 0
		}
		s.after, s.lost = s.after+1, true
	}
	return true, nil
}

// isDamage adds a bad sector, and SQLite's general error, which is its answer to a header or a schema that makes no sense.
func isDamage(err error) bool {
	failure, _ := errors.AsType[sqlite3.Error](err)
	return Unusable(err) || failure.Code == sqlite3.ErrIoErr || failure.Code == sqlite3.ErrError
}

type salvage struct {
	each  func(*events.Entry)
	after int64
	lost  bool
}

// read goes on until a page that SQLite cannot read.
func (s *salvage) read(ctx context.Context, query *sql.Stmt) error {
	rows, err := query.QueryContext(ctx, s.after)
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
