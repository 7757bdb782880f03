// Package campaign is the one write path, and the one way to read: it takes a line,
// has it decided, appends the entry, projects it and answers.
package campaign

import (
	"context"
	"crypto/rand"
	"errors"
	"math"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"letopis/internal/base/scratch"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/journal"
	"letopis/projections"
	"letopis/rules"
)

// NewRegistry gathers games, with the rulings and records that every campaign has.
func NewRegistry(games ...rules.Game) *rules.Registry {
	return rules.NewRegistry(append(games[:len(games):len(games)], ruling.Game(), record.Game())...)
}

// Options are what an engine is opened with.
type Options struct {
	Registry *rules.Registry
	// Progress, if set, follows a catch-up with the log while opening.
	Progress Progress
	// Cluster, if set, holds the log in place of the directory.
	Cluster journal.Cluster
	// Spare, if set, is a directory that can hold a copy of the projections when their own disk is full.
	Spare string
}

// Progress is told how much of some long work is done.
type Progress = func(done, total int64)

// Engine is one data directory with all its campaigns. It is safe for concurrent use.
type Engine struct {
	registry *rules.Registry
	journal  *journal.Journal
	// path is that of the projections.
	dir, path string
	// spare is set while the projections are a copy on another disk.
	spare *scratch.Dir
	// secret and newSalt make the dice keys. A seeded test replaces them.
	secret  []byte
	newSalt func() string

	// swap is held exclusively while a rebuild replaces the store.
	swap      sync.RWMutex
	projector *projector
	// lost means that the store is closed and a new one is still to be built. It is guarded by swap.
	lost bool
	// mendAfter is when the store may next be built anew, in Unix seconds.
	mendAfter atomic.Int64
	// lagging means that an entry may be in the log and not in the store.
	lagging atomic.Bool

	followers *followers

	rebuilding, founding sync.Mutex
	// turns has a mutex for each campaign, so that its writers do not race and decide twice.
	turns sync.Map
}

// Open locks a data directory and brings its projections up to date with its log.
func Open(ctx context.Context, dir string, opts Options) (*Engine, error) {
	j, err := journal.Join(ctx, dir, opts.Cluster)
	if err != nil {
		return nil, err
	}
	e := &Engine{registry: opts.Registry, journal: j, dir: dir, path: filepath.Join(dir, "projections.db"), secret: j.Secret(), newSalt: rand.Text}
	e.followers = newFollowers()
	e.removeLeftovers()
	if err = e.openProjections(ctx, opts.Progress); err != nil && ctx.Err() == nil && j.DiskFull() {
		err = e.openOnFullDisk(ctx, opts, err)
	}
	if err != nil {
		return nil, errors.Join(err, j.Close())
	}
	return e, nil
}

// removeLeftovers frees what a killed import or rebuild took. Each also clears its own place before it starts.
func (e *Engine) removeLeftovers() { _, _ = os.RemoveAll(e.inbox()), removeFiles(e.rebuiltPath()) }

// Close waits for the work in hand and frees the directory.
func (e *Engine) Close() error {
	e.EndFollowing()
	e.swap.Lock()
	defer e.swap.Unlock()
	e.mendAfter.Store(math.MaxInt64) // the directory is about to be someone else's
	err := errors.Join(e.projector.store.Close(), e.journal.Close())
	if e.spare != nil {
		err = errors.Join(err, e.spare.Remove())
	}
	return err
}

// Registry returns the games in play.
func (e *Engine) Registry() *rules.Registry { return e.registry }

func (e *Engine) read(ctx context.Context, id uuid.UUID, work func(*projections.Reader) error) error {
	return e.using(func(p *projector) error {
		return p.store.Read(ctx, id, func(r *projections.Reader) error {
			e.markUnfinished(r.Campaign)
			return work(r)
		})
	})
}

func (e *Engine) campaigns(ctx context.Context) (all []*projections.Campaign, err error) {
	if err := e.level(ctx); err != nil {
		return nil, err
	}
	err = e.using(func(p *projector) error {
		all, err = p.store.Campaigns(ctx)
		return err
	})
	for _, c := range all {
		e.markUnfinished(c)
	}
	return all, err
}

func (e *Engine) takeTurn(id uuid.UUID) (release func()) {
	turn, _ := e.turns.LoadOrStore(id, new(sync.Mutex))
	mu := turn.(*sync.Mutex)
	mu.Lock()
	return mu.Unlock
}
