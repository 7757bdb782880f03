package campaign

import (
	"context"
	"sync"

	"letopis/events"
	"letopis/internal/journal"
	"letopis/projections"
)

// projector is the one writer of a store.
type projector struct {
	journal   *journal.Journal
	store     *projections.Store
	followers *followers

	writing sync.Mutex
	// appended are this process's own entries, which need not be read back. Whoever
	// writes next projects all of them in one transaction.
	appended sync.Map
}

// batchSize is how many entries of a catch-up share a transaction.
const batchSize = 1000

// project returns once an entry that has just been appended is in the store.
func (p *projector) project(ctx context.Context, position journal.Position, e *events.Entry) error {
	p.appended.Store(uint64(position), projections.Logged{Position: uint64(position), Campaign: e.Campaign, Entry: e})
	defer p.appended.Delete(uint64(position))
	p.writing.Lock()
	defer p.writing.Unlock()
	if p.store.Position() >= uint64(position) { // leaving the rest to their own writers lets a larger batch gather
		return nil
	}
	var batch []projections.Logged
	for {
		next, ok := p.appended.Load(p.store.Position() + uint64(len(batch)) + 1)
		if !ok {
			break
		}
		batch = append(batch, next.(projections.Logged))
	}
	if err := p.commit(ctx, batch); err != nil || p.store.Position() >= uint64(position) {
		return err
	}
	return p.readOn(ctx, nil)
}

// catchUp projects everything that the log has and the store lacks.
func (p *projector) catchUp(ctx context.Context, progress Progress) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	return p.readOn(ctx, progress)
}

func (p *projector) readOn(ctx context.Context, progress Progress) error {
	last, err := p.journal.Last(ctx)
	from := journal.Position(p.store.Position())
	if err != nil || last == from {
		return err
	}
	report := func(reached journal.Position) {
		if progress != nil {
			progress(int64(reached-from), int64(max(last, reached)-from))
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	batches := make(chan []projections.Logged)
	var readErr error
	go func() { // the next batch is decoded while this one is projected
		defer close(batches)
		readErr = p.decodeFrom(ctx, from, batches)
	}()
	for batch := range batches {
		if err := p.commit(ctx, batch); err != nil {
			return err
		}
		report(journal.Position(p.store.Position()))
	}
	return readErr
}

func (p *projector) decodeFrom(ctx context.Context, from journal.Position, batches chan<- []projections.Logged) error {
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
	err := p.journal.Read(ctx, from, func(stored journal.Stored) error {
		e, damage := decode(stored)
		batch = append(batch, projections.Logged{Position: uint64(stored.Position), Campaign: stored.Campaign, Entry: e, Damage: damage})
		if len(batch) < batchSize {
			return nil
		}
		return send()
	})
	if err != nil {
		return err
	}
	return send()
}

func (p *projector) commit(ctx context.Context, batch []projections.Logged) error {
	if len(batch) == 0 {
		return nil
	}
	err := p.store.Project(ctx, batch[len(batch)-1].Position, batch)
	for _, logged := range batch {
		p.followers.wake(logged.Campaign)
	}
	return err
}
