package campaign

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

const (
	watchEvery   = time.Second
	inspectEvery = 24 * time.Hour
)

var (
	someDamaged = text.Say("the log of {1} {1|campaign|campaigns} is damaged; the owner can see which with letopis campaigns",
		"повреждён журнал {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")
	someUnfinished = text.Say("the import or restore of {1} {1|campaign|campaigns} is unfinished; the owner can see which with letopis campaigns",
		"не завершены импорт или восстановление {1} {1|кампании|кампаний|кампаний}; каких именно, покажет владельцу letopis campaigns")
)

// Health fails when the log or the projections do not answer, cannot be written or are damaged,
// and while an import or a restore is unfinished. Anyone may ask, so it names no campaign.
func (e *Engine) Health(ctx context.Context) error {
	if err := e.journal.Health(ctx); err != nil {
		return err
	}
	all, err := e.campaigns(ctx)
	count := map[Trouble]int{}
	for _, c := range all {
		count[troubleOf(c)]++
	}
	switch {
	case err != nil:
		return err
	case count[Damaged] > 0:
		return fault.Corrupt(someDamaged, count[Damaged])
	case count[Unfinished] > 0:
		return fault.Corrupt(someUnfinished, count[Unfinished])
	default:
		return e.checkRestoring(all)
	}
}

// Tend starts a server's standing work: it follows other servers' entries, and looks
// for damage that no request would come across. Call stop before [Engine.Close].
func (e *Engine) Tend(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var chores sync.WaitGroup
	chores.Go(func() { repeat(ctx, "inspecting the stores", inspectEvery, nil, e.inspect) })
	chores.Go(func() { repeat(ctx, "following the log", watchEvery, e.journal.News(), e.watch) })
	chores.Go(func() { repeat(ctx, "shrinking the write-ahead log", watchEvery, nil, e.shrinkWAL) })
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

func (e *Engine) shrinkWAL(ctx context.Context) error {
	return e.using(func(p *projector) error { return p.store.ShrinkWAL(ctx) })
}

func (e *Engine) inspect(ctx context.Context) error {
	if err := e.using(func(p *projector) error { return p.store.Check(ctx) }); err != nil {
		return err
	}
	all, err := e.inspectLog(ctx)
	for _, c := range all {
		switch troubleOf(c) {
		case Damaged:
			slog.Error("a campaign's log is damaged", "campaign", c.ID, "name", c.Name, "error", c.Damage.In(text.English))
		case Unfinished:
			slog.Error("an import or a restore is unfinished", "campaign", c.ID, "name", c.Name, "error", c.Damage.In(text.English))
		}
	}
	if empty := e.checkRestoring(all); err == nil && empty != nil {
		slog.Error("an import or a restore is unfinished", "error", empty)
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
