package projections

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"sync"
	"time"

	"github.com/mattn/go-sqlite3"

	"letopis"
)

const (
	maxReaders = 8
	busyWait   = 5 * time.Second
)

// database is the SQLite file. Each use of it is one short query or transaction, with no other work inside.
type database struct {
	path           string
	writer, reader *sql.DB
	files          map[string]fs.FileInfo
	// writing queues the transactions.
	writing sync.Mutex

	// inUse lets close wait. A connection that closed late would delete the write-ahead log of the next file.
	inUse   sync.RWMutex
	open    context.Context
	closing context.CancelFunc
}

func (db *database) connect(options string) (*sql.DB, error) {
	return sql.Open("sqlite3", fmt.Sprintf("file:%s?_busy_timeout=%d&_stmt_cache_size=64&%s",
		(&url.URL{Path: db.path}).EscapedPath(), busyWait.Milliseconds(), options))
}

// openDatabase also returns the checkpoint.
func openDatabase(ctx context.Context, path, synchronous string) (db *database, position uint64, err error) {
	db = &database{path: path}
	db.open, db.closing = context.WithCancel(context.Background())
	if db.writer, err = db.connect("_txlock=immediate&_synchronous=" + synchronous); err != nil {
		return nil, 0, err
	}
	db.writer.SetMaxOpenConns(1)
	if db.reader, err = db.connect("_query_only=true"); err != nil {
		return nil, 0, errors.Join(err, db.writer.Close())
	}
	db.reader.SetMaxOpenConns(maxReaders)
	db.reader.SetMaxIdleConns(maxReaders)
	if position, err = db.prepare(ctx); err == nil {
		err = db.noteFiles()
	}
	if err != nil {
		return nil, 0, errors.Join(err, db.close())
	}
	return db, position, nil
}

func (db *database) prepare(ctx context.Context) (position uint64, err error) {
	// Rows of a kilobyte would leave a fifth of each smaller page empty.
	if _, err := db.writer.ExecContext(ctx, `PRAGMA page_size = 8192; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 500`); err != nil {
		return 0, err
	}
	var tables int
	if err := db.writer.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema`).Scan(&tables); err != nil {
		return 0, err
	}
	if tables == 0 {
		return 0, db.write([]statement{{letopis.Schema + `INSERT INTO checkpoint VALUES (?, 0)`, row{version}}})
	}
	var found string
	switch err := db.writer.QueryRowContext(ctx, `SELECT version, position FROM checkpoint`).Scan(&found, &position); {
	case errors.Is(err, sql.ErrNoRows):
		return 0, damaged(err)
	case err == nil && found != version:
		return 0, errOutdated
	default:
		return position, err
	}
}

// close shuts the writer last, so that it folds the write-ahead log in.
func (db *database) close() error {
	db.closing()
	db.inUse.Lock()
	defer db.inUse.Unlock()
	return errors.Join(db.reader.Close(), db.writer.Close())
}

// use returns a context that also ends when the file is being closed.
// Defer done, which then turns the error into [ErrClosed].
func (db *database) use(ctx context.Context) (_ context.Context, done func(*error)) {
	db.inUse.RLock()
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(db.open, cancel)
	return ctx, func(err *error) {
		if *err != nil && db.open.Err() != nil {
			*err = ErrClosed
		}
		stop()
		cancel()
		db.inUse.RUnlock()
	}
}

// query takes no context: it is short, and the driver would start a goroutine for each row.
func (db *database) query(query string, args ...any) (all []row, err error) {
	db.inUse.RLock()
	defer db.inUse.RUnlock()
	if db.open.Err() != nil {
		return nil, ErrClosed
	}
	rows, err := db.reader.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for r, err := range scan(rows) {
		if err != nil {
			return nil, err
		}
		all = append(all, r)
	}
	return all, rows.Err()
}

type statement struct {
	query string
	args  row
}

func (db *database) write(statements []statement) error {
	db.inUse.RLock()
	defer db.inUse.RUnlock()
	if db.open.Err() != nil {
		return ErrClosed
	}
	tx, err := db.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // after a commit there is nothing to roll back
	for _, s := range statements {
		if _, err := tx.Exec(s.query, s.args...); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// ofFile tells a failure of the file from one of an entry.
func ofFile(err error) bool {
	_, ofSQLite := errors.AsType[sqlite3.Error](err)
	return ofSQLite || Unusable(err) || errors.Is(err, ErrClosed)
}
