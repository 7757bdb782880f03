package campaign

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/projections"
)

const (
	watchEvery   = time.Second
	inspectEvery = 24 * time.Hour
)

var someDamaged = text.Say("the log of {1} {1|campaign|campaigns} is damaged; the owner can see which with letopis campaigns",
	"повреждён журнал {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")

// Health fails when the log or the projections do not answer, cannot be written or are damaged.
// Anyone may ask, so it names no campaign.
func (e *Engine) Health(ctx context.Context) error {
	if err := e.journal.Health(ctx); err != nil {
		return err
	}
	all, err := e.campaigns(ctx)
	if damaged := slices.DeleteFunc(all, func(c *projections.Campaign) bool { return !isDamaged(c) }); len(damaged) > 0 {
		return fault.Corrupt(someDamaged, len(damaged))
	}
	return err
}

// Tend starts a server's standing work: it follows other servers' entries, and looks
// for damage that no request would come across. Call stop before [Engine.Close].
func (e *Engine) Tend(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { repeat(ctx, "inspecting the stores", inspectEvery, nil, e.inspect) })
	chores.Go(func() { repeat(ctx, "following the log", watchEvery, e.journal.News(), e.watch) })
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

func (e *Engine) watch(ctx context.Context) error {
	if err := e.using(func(p *projector) error { return p.store.InPlace() }); err != nil {
		return err
	}
	return e.level(ctx)
}

func (e *Engine) inspect(ctx context.Context) error {
	if err := e.using(func(p *projector) error { return p.store.Check(ctx) }); err != nil {
		return err
	}
	all, err := e.inspectLog(ctx)
	for _, c := range all {
		if isDamaged(c) {
			slog.Error("a campaign's log is damaged", "campaign", c.ID, "name", c.Name, "error", c.Damage.In(text.English))
		}
	}
	return err
}

// inspectLog stops every campaign of which the log has lost something, and returns all
// the campaigns. Otherwise play would go on from the projections, over a hole.
func (e *Engine) inspectLog(ctx context.Context) ([]*projections.Campaign, error) {
	whole, err := e.journal.Whole(ctx)
	if err != nil && !fault.Is(err, fault.CodeCorrupt) {
		return nil, err
	}
	all, err := e.campaigns(ctx)
	if whole || err != nil {
		return all, err
	}
	for _, c := range slices.DeleteFunc(all, isDamaged) {
		suspect := &Campaign{engine: e, id: c.ID, viewer: Owner(text.English)}
		if err := suspect.audit(ctx, func(*events.Entry) error { return nil }); err != nil && !fault.Is(err, fault.CodeCorrupt) {
			return nil, err
		}
	}
	return e.campaigns(ctx)
}
