package storage

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

const (
	watchEvery   = time.Second
	inspectEvery = 24 * time.Hour
	// evictAfter outlasts the pauses of an evening's play. Loading a head again takes a few milliseconds.
	evictAfter = 10 * time.Minute
)

var (
	someDamaged = text.Say("the log of {1} {1|campaign|campaigns} is damaged; the owner can see which with letopis campaigns",
		"повреждён журнал {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")
	someUnfinished = text.Say("the import or restore of {1} {1|campaign|campaigns} is unfinished; the owner can see which with letopis campaigns",
		"не завершены импорт или восстановление {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")
)

// Health fails when the log or the projections do not answer, cannot be written or are damaged,
// and while an import or a restore is unfinished. Anyone may ask, so it names no campaign.
func (s *Storage) Health(ctx context.Context) error {
	if err := s.Journal.Health(ctx); err != nil {
		return err
	}
	if err := s.current().Failure(); err != nil {
		return err
	}
	// Anyone may ask, and a long catch-up must not keep them waiting.
	all, err := s.known(ctx)
	count := map[Trouble]int{}
	for _, c := range all {
		count[TroubleOf(c)]++
	}
	switch {
	case err != nil:
		return err
	case count[Damaged] > 0:
		return fault.Corrupt(someDamaged, count[Damaged])
	case count[Unfinished] > 0:
		return fault.Corrupt(someUnfinished, count[Unfinished])
	default:
		return s.CheckRestoring(all)
	}
}

// StartMaintenance starts a server's standing work: it follows other servers' entries, and looks
// for damage that no request would come across. Call stop before [Storage.Close].
func (s *Storage) StartMaintenance(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { repeat(ctx, "inspecting the stores", inspectEvery, nil, s.inspect) })
	chores.Go(func() { repeat(ctx, "following the log", watchEvery, s.Journal.News(), s.catchUpIfBehind) })
	chores.Go(func() { repeat(ctx, "keeping the projections", watchEvery, nil, s.watch) })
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

func (s *Storage) watch(ctx context.Context) error {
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

// InspectLog stops every campaign of which the log has lost something, and returns all
// the campaigns. Otherwise play would go on from the projections, over a hole.
func (s *Storage) InspectLog(ctx context.Context) ([]*projections.Campaign, error) {
	whole, err := s.Journal.Whole(ctx)
	if err != nil && !fault.Is(err, fault.CodeCorrupt) {
		return nil, err
	}
	all, err := s.Campaigns(ctx)
	if whole || err != nil {
		return all, err
	}
	for _, c := range slices.DeleteFunc(all, isDamaged) {
		if err := s.CheckLog(ctx, c.ID); err != nil && !fault.Is(err, fault.CodeCorrupt) {
			return nil, err
		}
	}
	return s.Campaigns(ctx)
}
