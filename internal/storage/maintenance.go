package storage

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"letopis/internal/base/text"
)

const (
	watchEvery   = time.Second
	inspectEvery = 24 * time.Hour
	// evictAfter outlasts the pauses of an evening's play. Loading a head again takes a few milliseconds.
	evictAfter = 10 * time.Minute
)

// StartMaintenance starts a server's standing work: it follows other servers' entries, and looks
// for damage that no request would come across. Call stop before [Storage.Close].
func (s *Storage) StartMaintenance(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { repeat(ctx, "inspecting the stores", inspectEvery, nil, s.inspect) })
	chores.Go(func() { repeat(ctx, "following the log", watchEvery, s.Journal.News(), s.catchUpIfBehind) })
	chores.Go(func() { repeat(ctx, "keeping the projections", watchEvery, nil, s.keepProjections) })
	chores.Go(func() { repeat(ctx, "shrinking the write-ahead log", watchEvery, nil, s.shrinkWAL) })
	return func() {
		cancel()
		chores.Wait()
	}
}

// repeat logs a failure when it begins and when it ends.
func repeat(ctx context.Context, name string, every time.Duration, sooner <-chan struct{}, chore func(context.Context) error) {
	for failing := false; ; {
		err := chore(ctx)
		wait := every
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			slog.Error(name+" fails", "error", err)
		case err == nil && failing:
			slog.Info(name + " works again")
		}
		if failing = err != nil; failing {
			wait = min(every, time.Minute)
		}
		select {
		case <-ctx.Done():
			return
		case <-sooner:
		case <-time.After(wait):
		}
	}
}

func (s *Storage) keepProjections(ctx context.Context) error {
	return s.withStore(ctx, func(st *store) error {
		st.Evict(evictAfter)
		return errors.Join(st.InPlace(), st.Failure(), st.Scrub())
	})
}

func (s *Storage) shrinkWAL(ctx context.Context) error {
	return s.withStore(ctx, func(st *store) error { return st.ShrinkWAL(ctx) })
}

func (s *Storage) inspect(ctx context.Context) error {
	if err := s.withStore(ctx, func(st *store) error { return st.Check(ctx) }); err != nil {
		return err
	}
	all, err := s.InspectLog(ctx)
	for _, c := range all {
		switch TroubleOf(c) {
		case Damaged:
			slog.Error("a campaign's log is damaged", "campaign", c.ID, "name", c.Name, "error", c.Damage.In(text.English))
		case Unfinished:
			slog.Error("an import or a restore is unfinished", "campaign", c.ID, "name", c.Name, "error", c.Damage.In(text.English))
		}
	}
	if empty := s.CheckRestoring(all); err == nil && empty != nil {
		slog.Error("an import or a restore is unfinished", "error", empty)
	}
	return err
}
