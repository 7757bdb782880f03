// Package projections keeps each campaign's head in memory, and a SQLite index of its history that
// follows a moment behind. Both are built from the log alone, by folding stored effects, so
// deleting the file loses nothing.
//
// The views of schema.sql are the supported way to read the file from another program.
package projections

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"
	"github.com/mattn/go-sqlite3"
	"golang.org/x/time/rate"

	"letopis"
	"letopis/events"
	"letopis/internal/history"
	"letopis/rules"
)

// readingsVersion must go up whenever the same log would give different rows: a change to this
// package, to the fold, or to how a game reads its sheets. A test holds it to that.
const readingsVersion = "8"

var version = string(events.HashOf([]byte(readingsVersion + letopis.Schema)))

var (
	errOutdated = errors.New("the projections are of another version")
	// ErrDamaged reports a fault in the file that SQLite itself does not see.
	ErrDamaged = history.ErrDamaged
	// ErrClosed refuses the use of a store that has been closed.
	ErrClosed = errors.New("the projections are closed")
)

// Unusable reports that an error means the file has to be built anew: it is
// damaged, or was made by another schema or other rules.
func Unusable(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return errors.Is(err, errOutdated) || errors.Is(err, ErrDamaged) ||
		failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB || failure.ExtendedCode == sqlite3.ErrIoErrShortRead ||
		failure.Code == sqlite3.ErrConstraint || // a row is there that its campaign's checkpoint does not account for
		(ok && strings.HasPrefix(failure.Error(), "no such ")) // the file was emptied or deleted while open
}

func damaged(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %s", ErrDamaged, cause.Error())
}

// Store is the campaigns of one SQLite file. It is safe for concurrent use. Any number may read a file, and one may write it.
type Store struct {
	registry *rules.Registry
	db       *database
	pace     *rate.Limiter
	scrubber scrubber
	// writes is set once the store has been given something to project.
	writes atomic.Bool

	// mu guards the rest, and is never held during other work.
	mu        sync.Mutex
	campaigns map[uuid.UUID]*campaign
	// byName has more than one for a name only while an import or a catch-up passes through a former one.
	byName   map[string][]*campaign
	nextKey  int64
	progress progress
	closed   bool
}

// Open opens the file, creating it if need be.
func Open(ctx context.Context, path string, registry *rules.Registry) (*Store, error) {
	// A write lost to a power cut is projected again from the log, so NORMAL is enough.
	return open(ctx, path, registry, "NORMAL")
}

// OpenScratch is [Open] without ever waiting for the disk. It is for a file that
// is thrown away, or that the caller syncs before anything relies on it.
func OpenScratch(ctx context.Context, path string, registry *rules.Registry) (*Store, error) {
	return open(ctx, path, registry, "OFF")
}

func open(ctx context.Context, path string, registry *rules.Registry, synchronous string) (*Store, error) {
	db, position, err := openDatabase(ctx, path, synchronous)
	if err != nil {
		return nil, err
	}
	s, err := newStore(db, position, registry)
	if err != nil {
		return nil, errors.Join(err, db.close())
	}
	return s, nil
}

func newStore(db *database, position uint64, registry *rules.Registry) (*Store, error) {
	s := &Store{
		registry: registry, db: db, pace: rate.NewLimiter(flushesPerSecond, flushBurst),
		campaigns: map[uuid.UUID]*campaign{}, byName: map[string][]*campaign{}, nextKey: 1, progress: newProgress(position),
	}
	return s, s.readCampaigns()
}

// Close stores what is still only in memory, and closes the file. It may be called again.
func (s *Store) Close() error {
	s.mu.Lock()
	again := s.closed
	s.closed = true
	s.mu.Unlock()
	if again {
		return nil
	}
	return errors.Join(s.Flush(), s.db.close())
}
