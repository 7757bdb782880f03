// Package projections keeps the SQLite read models. They are built from the log
// alone, by folding stored effects, so deleting the file loses nothing.
//
// The tables and views of schema.sql are the supported way to read them from
// another program.
package projections

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"
	"sync"

	"github.com/mattn/go-sqlite3"

	"letopis"
	"letopis/events"
	"letopis/rules"
)

// readingsVersion must go up whenever the same log would give different rows: a
// change to this package, or to how a game reads its sheets.
const readingsVersion = "2"

var version = string(events.HashOf([]byte(readingsVersion + letopis.Schema)))

var (
	errOutdated = errors.New("the projections are of another version")
	// ErrDamaged reports a fault in the file that SQLite itself does not see.
	ErrDamaged = errors.New("the projections are damaged")
)

// Unusable reports that an error means the file has to be built anew: it is
// damaged, or was made by another schema or other rules.
func Unusable(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return errors.Is(err, errOutdated) || errors.Is(err, ErrDamaged) ||
		failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB || failure.ExtendedCode == sqlite3.ErrIoErrShortRead ||
		(ok && strings.HasPrefix(failure.Error(), "no such table")) // the file was emptied or deleted while open
}

func damaged(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %s", ErrDamaged, cause.Error())
}

// Store is one SQLite file. One goroutine at a time may write; any may read.
type Store struct {
	registry       *rules.Registry
	path           string
	writer, reader *sql.DB
	position       uint64
	// readings are the writer's own.
	readings map[int64]*rules.Readings
	files    map[string]fs.FileInfo

	mu sync.Mutex
	// latest spares every read and write the replay from a snapshot.
	latest map[int64]headState
}

// headState is the state after an entry. The hash tells whether it is still the last.
type headState struct {
	hash   events.Hash
	state  *rules.State
	recent recent
}

// Open opens the file, creating it if need be.
func Open(ctx context.Context, path string, registry *rules.Registry) (*Store, error) {
	dsn := fmt.Sprintf("file:%s?_busy_timeout=%d&_stmt_cache_size=64", (&url.URL{Path: path}).EscapedPath(), busyWait.Milliseconds())
	// A write lost to a power cut is projected again from the log, so NORMAL is enough.
	writer, err := sql.Open("sqlite3", dsn+"&_journal_mode=WAL&_synchronous=NORMAL&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	writer.SetMaxOpenConns(1)
	reader, err := sql.Open("sqlite3", dsn+"&_query_only=true")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	reader.SetMaxOpenConns(maxReaders)
	reader.SetMaxIdleConns(maxReaders)
	s := &Store{registry: registry, path: path, writer: writer, reader: reader, latest: map[int64]headState{}, readings: map[int64]*rules.Readings{}}
	if err = s.write(ctx, s.prepare); err == nil {
		err = s.noteFiles(path)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

const maxReaders = 8

func (s *Store) prepare(tx *sql.Tx) error {
	var tables int
	if err := tx.QueryRow(`SELECT count(*) FROM sqlite_schema`).Scan(&tables); err != nil {
		return err
	}
	if tables == 0 {
		_, err := tx.Exec(letopis.Schema+`INSERT INTO checkpoint VALUES (?, 0)`, version)
		return err
	}
	var found string
	if err := tx.QueryRow(`SELECT version, position FROM checkpoint`).Scan(&found, &s.position); errors.Is(err, sql.ErrNoRows) {
		return damaged(err)
	} else if err != nil {
		return err
	}
	if found != version {
		return errOutdated
	}
	return nil
}

// Close closes the file. The writer goes last, so it folds the write-ahead log in.
func (s *Store) Close() error { return errors.Join(s.reader.Close(), s.writer.Close()) }

// Position returns how far the log's stream has been projected.
func (s *Store) Position() uint64 { return s.position }

// write ignores cancellation once begun: an entry that is in the log has to be projected anyway.
func (s *Store) write(ctx context.Context, work func(tx *sql.Tx) error) error {
	tx, err := s.writer.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // after a commit there is nothing to roll back
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *Store) remembered(r *Reader) (*rules.State, recent) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if latest := s.latest[r.key]; latest.hash == r.Head.Hash {
		return latest.state, latest.recent
	}
	return nil, nil
}

func (s *Store) remember(r *Reader) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest[r.key] = headState{r.Head.Hash, r.state, r.recent}
}
