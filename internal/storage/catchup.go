package storage

import (
	"context"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"letopis/internal/base/budget"
	"letopis/internal/journal"
	"letopis/projections"
)

// batchSize is how many entries of a long catch-up share a transaction.
const batchSize = 500

// catchUpIfBehind asks the log only if it may have something new: on a cluster, or after a failed write.
func (s *Storage) catchUpIfBehind(ctx context.Context) error {
	if !s.lagging.Load() && !s.Journal.Shared() {
		return nil
	}
	// Lowered first, so that a failure elsewhere during the catch-up is not forgotten.
	lagged := s.lagging.Swap(false)
	err := s.CatchUp(ctx)
	if err != nil && lagged {
		s.lagging.Store(true)
	}
	return err
}

// CatchUp applies all that the log has. It asks the log before it takes any lock, so requests do not queue behind a lost leader.
func (s *Storage) CatchUp(ctx context.Context) error {
	last, err := s.Journal.Last(ctx)
	if err != nil {
		return err
	}
	return s.withStore(ctx, func(st *store) error {
		if st.Position() >= uint64(last) {
			return nil
		}
		return s.catchUp(context.WithoutCancel(ctx), st, nil)
	})
}

// catchUpOne applies one campaign's new entries, and so waits for no other's.
func (s *Storage) catchUpOne(ctx context.Context, id uuid.UUID) error {
	budget.Pause(ctx)
	last, err := s.Journal.Last(ctx)
	if err != nil {
		return err
	}
	return s.withStore(ctx, func(st *store) error {
		after := st.Position()
		if c, _ := st.Find(ctx, id.String()); c != nil { // Find only reads memory
			after = max(after, c.Position)
		}
		if after >= uint64(last) {
			return nil
		}
		read := func(each func(journal.Stored) error) error {
			return s.Journal.ReadCampaignAfter(ctx, id, journal.Position(after), last, each)
		}
		return inBatches(ctx, read, func(batch []projections.Logged) error { return s.apply(st, 0, batch) })
	})
}

// catchUp decodes one batch, applies the one before and stores the one before that, all at once.
func (s *Storage) catchUp(ctx context.Context, st *store, progress Progress) error {
	st.catchingUp.Lock()
	defer st.catchingUp.Unlock()
	from := st.Position()
	last, err := s.Journal.Last(ctx)
	if err != nil || uint64(last) == from {
		return err
	}
	storing, ctx := errgroup.WithContext(ctx)
	storing.SetLimit(1)
	read := func(each func(journal.Stored) error) error { return s.Journal.Read(ctx, journal.Position(from), each) }
	err = inBatches(ctx, read, func(batch []projections.Logged) error {
		reached := batch[len(batch)-1].Position
		if err := s.apply(st, reached, batch); err != nil {
			return err
		}
		if len(batch) == batchSize {
			storing.Go(st.Flush)
		}
		if progress != nil {
			progress(int64(reached-from), int64(max(uint64(last), reached)-from))
		}
		return nil
	})
	if failed := storing.Wait(); failed != nil {
		return failed
	}
	return err
}

func (s *Storage) apply(st *store, through uint64, batch []projections.Logged) error {
	err := st.Apply(through, batch)
	for _, logged := range batch {
		s.News.Wake(logged.Campaign)
	}
	return err
}

// inBatches decodes messages on a goroutine of its own, a batch ahead of the work.
func inBatches(ctx context.Context, read func(each func(journal.Stored) error) error, work func([]projections.Logged) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	batches := make(chan []projections.Logged)
	var batch []projections.Logged
	send := func() error {
		select {
		case batches <- batch:
			batch = nil
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	var readErr error
	go func() {
		defer close(batches)
		readErr = read(func(stored journal.Stored) error {
			if batch = append(batch, logged(stored)); len(batch) < batchSize {
				return nil
			}
			return send()
		})
		if readErr == nil && batch != nil {
			readErr = send()
		}
	}()
	for batch := range batches {
		if err := work(batch); err != nil {
			return err
		}
	}
	return readErr
}

func logged(stored journal.Stored) projections.Logged {
	e, damage := decode(stored)
	return projections.Logged{Position: uint64(stored.Position), Campaign: stored.Campaign, Entry: e, Damage: damage}
}
