// Package campaign is the one write path and the one way to read. write.go takes a line from its
// request to its reply; read.go gives every question the campaign as its viewer may see it.
package campaign

import (
	"context"
	"runtime"
	"sync"
	"time"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/base/budget"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/storage"
	"letopis/rules"
)

// NewRegistry gathers games, with the rulings and records that every campaign has.
func NewRegistry(games ...rules.Game) *rules.Registry {
	return rules.NewRegistry(append(games[:len(games):len(games)], ruling.Game(), record.Game())...)
}

// Options are what an engine is opened with.
type Options = storage.Options

// requestBudget is how long one request may run, not counting its waits.
const requestBudget = 30 * time.Second

// Engine is one data directory with all its campaigns. It is safe for concurrent use.
type Engine struct {
	*access.Tokens
	*archive.Archive
	storage *storage.Storage

	queue    *budget.Queue
	budget   time.Duration
	streams  access.Streams
	pictures cardPictures
	uptime   *uptime
	// scratchRules are the engine's with a cache of their own, so that a file being typed pushes out no campaign's games.
	scratchRules func() *rules.Registry
	// followingEnded closes when the server stops.
	followingEnded chan struct{}
	endFollowing   sync.Once
}

// Open locks a data directory and brings its projections up to date with its log.
func Open(ctx context.Context, dir string, opts Options) (*Engine, error) {
	s, err := storage.Open(ctx, dir, opts)
	if err != nil {
		return nil, err
	}
	return &Engine{
		Tokens: access.NewTokens(s), Archive: archive.New(s), storage: s, uptime: newUptime(s.Journal),
		queue: budget.NewQueue(max(2, runtime.GOMAXPROCS(0))), budget: requestBudget, followingEnded: make(chan struct{}),
		scratchRules: sync.OnceValue(func() *rules.Registry { return rules.NewRegistry(s.Registry.Games()...) }),
	}, nil
}

// Close frees the directory. The projections then have every entry.
func (e *Engine) Close() error {
	e.EndFollowing()
	return e.storage.Close()
}

// Registry returns the games that every campaign starts with. [Campaign.Rules] has a campaign's own.
func (e *Engine) Registry() *rules.Registry { return e.storage.Registry }

// Health fails when a store does not answer, cannot be written or is damaged.
func (e *Engine) Health(ctx context.Context) error { return e.storage.Health(ctx) }

// StartMaintenance starts a server's standing work, which includes keeping deadlines. Call stop before [Engine.Close].
func (e *Engine) StartMaintenance(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	stopStorage := e.storage.StartMaintenance(ctx)
	waitForDeadlines := e.keepDeadlines(ctx)
	return func() {
		cancel()
		waitForDeadlines()
		stopStorage()
	}
}

// Rebuild projects the whole log anew. Play goes on meanwhile.
func (e *Engine) Rebuild(ctx context.Context, v access.Viewer, progress storage.Progress) ([]client.Campaign, error) {
	if !v.IsOwner() {
		return nil, access.ErrOnlyOwner
	}
	if err := e.storage.Rebuild(ctx, progress); err != nil {
		return nil, err
	}
	return e.Campaigns(ctx, v)
}

// Flush returns once SQLite has every entry, which it otherwise does a moment later.
func (e *Engine) Flush(ctx context.Context) error { return e.storage.Flush(ctx) }
