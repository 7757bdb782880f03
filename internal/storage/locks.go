package storage

import (
	"context"
	"sync"

	"github.com/google/uuid"

	"letopis/internal/base/budget"
)

// locks has one for each campaign. Those who wait are served in order, and leave with their clients.
type locks struct{ byCampaign sync.Map }

func (l *locks) lock(ctx context.Context, id uuid.UUID) (unlock func(), err error) {
	found, known := l.byCampaign.Load(id)
	if !known {
		found, _ = l.byCampaign.LoadOrStore(id, make(chan struct{}, 1))
	}
	held := found.(chan struct{})
	unlock = func() { <-held }
	budget.Alone(ctx)
	select {
	case held <- struct{}{}:
		return unlock, nil
	default:
	}
	budget.Pause(ctx) // the lock's holder may be waiting for this request's processor
	select {
	case held <- struct{}{}:
		return unlock, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// LockCampaign keeps this server's writers of a campaign from racing, and so from deciding twice.
func (s *Storage) LockCampaign(ctx context.Context, id uuid.UUID) (unlock func(), err error) {
	return s.writing.lock(ctx, id)
}

// LockNames is held by whoever makes a campaign, from checking its name until it exists.
func (s *Storage) LockNames(ctx context.Context) (unlock func(), err error) {
	return s.writing.lock(ctx, uuid.Nil)
}
