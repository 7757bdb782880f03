package campaign

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
)

const (
	lookEvery = time.Second
	// asleepAfter is a gap between two looks that only a machine which was suspended leaves.
	asleepAfter = time.Minute
	// retryAfter keeps a campaign that cannot be written from being tried at every look.
	retryAfter = 10 * time.Second
)

// uptime is since when players have been able to answer, as far as this server knows. It is zero without a server.
type uptime struct {
	mu    sync.Mutex
	start time.Time
	// troubled are the campaigns whose own entry could not be recorded, when a player's could not have been either.
	troubled map[uuid.UUID]time.Time
}

func (u *uptime) restart(now time.Time) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.start, u.troubled = now.Round(0), map[uuid.UUID]time.Time{}
}

func (u *uptime) postpone(campaign uuid.UUID, until time.Time) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.troubled[campaign] = until.Round(0)
}

func (u *uptime) since(campaign uuid.UUID) time.Time {
	u.mu.Lock()
	defer u.mu.Unlock()
	if later, troubled := u.troubled[campaign]; troubled {
		return later
	}
	return u.start
}

// due is the time that readers are told. On a cluster, a server that has been up for longer may not wait as this one would.
func (c *Campaign) due(clock history.Clock) time.Time {
	if plain := clock.Due(time.Time{}); c.engine.storage.Journal.Shared() && time.Now().Before(plain) {
		return plain
	}
	return clock.Due(c.engine.uptime.since(c.id))
}

// firstOverdue returns the index of a clock that has run out, or -1.
func (e *Engine) firstOverdue(campaign uuid.UUID, clocks []history.Clock, now time.Time) int {
	serving := e.uptime.since(campaign)
	return slices.IndexFunc(clocks, func(c history.Clock) bool { return !now.Before(c.Due(serving)) })
}

// keepDeadlines looks at the clocks, which are in memory even if their head is not loaded. Each campaign
// in which one has run out gets a goroutine of its own, so none waits for another's lock or disk.
func (e *Engine) keepDeadlines(ctx context.Context) {
	var (
		working sync.WaitGroup
		busy    sync.Map
	)
	defer working.Wait()
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	for last := time.Now().Round(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := time.Now().Round(0) // the monotonic clock stands still in a suspended machine
		if now.Sub(last) > asleepAfter {
			e.uptime.restart(now)
		}
		last = now
		for id, clocks := range e.storage.Clocks() {
			if e.firstOverdue(id, clocks, now) < 0 {
				continue
			}
			if _, already := busy.LoadOrStore(id, true); !already {
				working.Go(func() {
					defer busy.Delete(id)
					e.markSilent(ctx, id, time.Now)
				})
			}
		}
	}
}

// markSilent records an entry for each sheet of a campaign whose time has run out.
func (e *Engine) markSilent(ctx context.Context, id uuid.UUID, now func() time.Time) {
	c := &Campaign{engine: e, id: id, viewer: access.Owner(text.English)}
	var err error
	for err == nil {
		err = fault.Guard(func() error { return c.recordMissed(ctx, now) })
	}
	if errors.Is(err, errNothingDue) || ctx.Err() != nil {
		return
	}
	e.uptime.postpone(id, now().Add(retryAfter))
	if !fault.Is(err, fault.CodeCorrupt) { // the inspection tells of damage
		slog.Error("a silent sheet was not marked away, and gets more time", "campaign", id, "error", err)
	}
}

// recordMissed needs no agreement with other servers: whichever loses the race decides again, and finds the clock gone.
func (c *Campaign) recordMissed(ctx context.Context, now func() time.Time) error {
	ctx, unlock, err := c.lockCampaign(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	w := &write{Campaign: c, command: uuid.New(), content: missedDeadline{now}}
	if err := w.record(ctx); err != nil {
		return err
	}
	c.recordFollowUp(budget.Exempt(ctx), w)
	return nil
}
