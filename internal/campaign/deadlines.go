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
	"letopis/internal/base/pause"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

const (
	lookEvery = time.Second
	// reportEvery is how much more than its length an outage can count for.
	reportEvery = 30 * time.Second
	// reportWithin keeps a store that does not answer from holding up a server's start.
	reportWithin = 5 * time.Second
	// asleepAfter is a gap between two looks that only a machine which was suspended leaves.
	asleepAfter = time.Minute
	// retryAfter keeps what cannot be written from being tried, and logged, at every look.
	retryAfter = time.Minute
)

// wallClock has no monotonic reading, which stands still in a suspended machine.
func wallClock() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// timekeeper marks silent sheets away. It looks at the clocks, which are in memory even if their head is not loaded.
type timekeeper struct {
	engine *Engine
	// woke is since when this server has been able to take entries.
	woke, looked, reported time.Time
	failing                bool
	// busy has the campaigns that are being written, or that wait to be tried again.
	busy    sync.Map
	working sync.WaitGroup
}

// keepDeadlines takes its first look at once, so that no reader is told a time which leaves out the last outage.
func (e *Engine) keepDeadlines(ctx context.Context) (wait func()) {
	k := &timekeeper{engine: e}
	k.look(ctx, wallClock())
	k.working.Go(func() {
		for pause.For(ctx, lookEvery) {
			k.look(ctx, wallClock())
		}
	})
	return k.working.Wait
}

// look gives each campaign in which a clock has run out a goroutine of its own, so none waits for another's lock or disk.
func (k *timekeeper) look(ctx context.Context, now time.Time) {
	if k.failing || now.Sub(k.looked) > asleepAfter {
		k.woke = now
	}
	k.looked = now
	running := k.engine.storage.Clocks()
	var overdue []uuid.UUID
	for id, clocks := range running {
		if _, busy := k.busy.Load(id); !busy && k.engine.overdue(clocks, now) != nil {
			overdue = append(overdue, id)
		}
	}
	// Nobody is marked without a fresh report, which also brings any outage that another server has noted.
	if len(running) == 0 || (overdue == nil && now.Sub(k.reported) < reportEvery) || !k.report(ctx, now) {
		return
	}
	for _, id := range overdue {
		k.busy.Store(id, true)
		k.working.Go(func() {
			defer k.busy.Delete(id)
			if err := k.engine.markSilent(ctx, id, now); err != nil && ctx.Err() == nil {
				slog.Error("a silent sheet was not marked away", "campaign", id, "error", err)
				pause.For(ctx, retryAfter)
			}
		})
	}
}

// report counts a store that cannot be written as an outage, since a player's entry would have failed too.
func (k *timekeeper) report(ctx context.Context, now time.Time) bool {
	limited, cancel := context.WithTimeout(ctx, reportWithin)
	defer cancel()
	err := k.engine.uptime.report(limited, k.woke, now)
	switch {
	case err == nil:
		k.reported = now
	case !k.failing && ctx.Err() == nil:
		slog.Error("deadlines stand still until the bucket letopis-uptime can be written", "error", err)
	}
	k.failing = err != nil
	return err == nil
}

// overdue returns the sheets whose time has run out, each once.
func (e *Engine) overdue(clocks []history.Clock, now time.Time) (sheets []rules.ID) {
	outages := e.uptime.outages()
	for _, c := range clocks {
		if _, due := c.Times(outages); !now.Before(due) && !slices.Contains(sheets, c.Sheet) {
			sheets = append(sheets, c.Sheet)
		}
	}
	return sheets
}

// markSilent records an entry for each sheet of a campaign whose time had run out at some moment. One that fails spares no other.
func (e *Engine) markSilent(ctx context.Context, id uuid.UUID, now time.Time) (failed error) {
	c := &Campaign{engine: e, id: id, viewer: access.Owner(text.English)}
	for _, sheet := range e.overdue(e.storage.Clocks()[id], now) {
		if err := fault.Guard(func() error { return c.recordMissed(ctx, missedDeadline{sheet, now}) }); !errors.Is(err, errNothingDue) {
			failed = errors.Join(failed, err)
		}
	}
	return failed
}

// recordMissed needs no agreement with other servers: whichever loses the race decides again, and finds the clock gone.
func (c *Campaign) recordMissed(ctx context.Context, missed missedDeadline) error {
	ctx, unlock, err := c.lockCampaign(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	w := &write{Campaign: c, command: uuid.New(), content: missed}
	if err := w.record(ctx); err != nil {
		return err
	}
	c.recordFollowUp(budget.Exempt(ctx), w)
	return nil
}
