// Package storage keeps a data directory's log and its projections together. It appends to the one,
// has the other follow, notices damage to either, and builds the projections anew when it must.
package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"letopis/internal/base/scratch"
	"letopis/internal/journal"
	"letopis/projections"
	"letopis/rules"
)

// Options are what a data directory is opened with.
type Options struct {
	// Registry has the games that every campaign starts with.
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

// Storage is one open data directory. It is safe for concurrent use.
type Storage struct {
	Registry *rules.Registry
	Journal  *journal.Journal
	Keys     Keys
	News     News
	// Dir is the data directory, and Path that of the projections.
	Dir, Path string
	// spare is set while the projections are a copy on another disk.
	spare *scratch.Dir

	// swapping is held while the store is closed and the next one is being opened.
	swapping sync.RWMutex
	store    *store
	// rebuilding is held while a new store is built. None is built for damage before pausedUntil, in Unix seconds.
	rebuilding  sync.Mutex
	pausedUntil atomic.Int64
	// lagging means that an entry may be in the log and not in the store.
	lagging atomic.Bool

	// A campaign has one write and one comparison with its log under way at a time.
	writing, verifying locks
	// open ends with Close.
	open    context.Context
	closing context.CancelFunc
}

// store is one file of projections.
type store struct {
	*projections.Store
	// catchingUp keeps two from reading the same stretch of the log.
	catchingUp sync.Mutex
}

// Open locks a data directory and brings its projections up to date with its log.
func Open(ctx context.Context, dir string, opts Options) (*Storage, error) {
	j, err := journal.Join(ctx, dir, opts.Cluster)
	if err != nil {
		return nil, err
	}
	s := &Storage{Registry: opts.Registry, Journal: j, Keys: Keys{j.Secret(), j.OwnSecrets(), rand.Text}, Dir: dir, Path: filepath.Join(dir, ProjectionsFile)}
	s.open, s.closing = context.WithCancel(context.Background())
	// A killed import, check or rebuild leaves its files behind.
	_, _ = os.RemoveAll(s.scratchDir()), removeFiles(s.rebuiltPath())
	if err = s.openProjections(ctx, opts.Progress); err != nil && ctx.Err() == nil && j.DiskFull() {
		err = s.openOnFullDisk(ctx, opts, err)
	}
	if err != nil {
		return nil, errors.Join(err, j.Close())
	}
	return s, nil
}

// Close stores what the projections still lack, and frees the directory.
func (s *Storage) Close() error {
	s.closing()
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	// The log has every entry, so a command that has recorded one has not failed.
	if err := s.current().Close(); err != nil && !projections.Unusable(err) {
		slog.Warn("the projections will catch up at the next start", "error", err)
	}
	_ = os.Remove(s.scratchDir()) // if it is there and empty
	err := s.Journal.Close()
	if s.spare != nil {
		err = errors.Join(err, s.spare.Remove())
	}
	return err
}

func (s *Storage) current() *store {
	s.swapping.RLock()
	defer s.swapping.RUnlock()
	return s.store
}

func (s *Storage) scratchDir() string { return filepath.Join(filepath.Dir(s.Path), scratchName) }

// NewScratch makes a directory beside the projections, which the caller removes.
func (s *Storage) NewScratch() (string, error) {
	if err := os.MkdirAll(s.scratchDir(), 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(s.scratchDir(), "")
}
