package campaign

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
	"letopis/internal/view/sheets"
	"letopis/projections"
	"letopis/rules"
)

type (
	// LogQuery picks a page of the log.
	LogQuery = view.LogQuery
	// Past picks a moment and a view of it.
	Past = client.Past
)

// withAccess gives work the campaign at one moment, as the viewer may see it. Every question and every write starts here.
// Unless it is part of a request that has a budget already, the work starts one, and queues for a processor.
func (c *Campaign) withAccess(ctx context.Context, work func(context.Context, access.Access) error) error {
	if !budget.Begun(ctx) {
		metered, end, err := c.beginWork(ctx)
		if err != nil {
			return err
		}
		defer end()
		ctx = metered
		if err := budget.Await(ctx); err != nil {
			return err
		}
	}
	return c.engine.storage.Read(ctx, c.id, func(r *projections.Reader) error {
		a, err := c.viewer.To(r)
		if err != nil {
			return err
		}
		return work(ctx, a)
	})
}

// beginWork gives a request its budget, unless it has one.
func (c *Campaign) beginWork(ctx context.Context) (_ context.Context, end func(), err error) {
	if budget.Begun(ctx) {
		return ctx, func() {}, nil
	}
	return c.engine.queue.Begin(ctx, c.caller(), c.engine.budget)
}

func (c *Campaign) caller() budget.Caller {
	_, member := c.viewer.Member()
	if c.viewer.IsOwner() {
		member = uuid.Max
	}
	bot, _ := c.viewer.Bot()
	return budget.Caller{Campaign: c.id, Member: cmp.Or(member, bot)}
}

// present answers one question.
func present[T any](ctx context.Context, c *Campaign, ask func(*view.Presenter) (T, error)) (T, error) {
	return presentMetered(ctx, c, func(_ context.Context, p *view.Presenter) (T, error) { return ask(p) })
}

// presentMetered also hands over the context that has the request's budget.
func presentMetered[T any](ctx context.Context, c *Campaign, ask func(context.Context, *view.Presenter) (T, error)) (told T, err error) {
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		p, err := c.presenter(a)
		if err == nil {
			told, err = ask(ctx, p)
		}
		return err
	})
	return told, err
}

func (c *Campaign) presenter(a access.Access) (*view.Presenter, error) {
	p, err := view.NewPresenter(a.Shown.Rules(), a.Shown, a.Member, c.viewer.Lang)
	if err == nil {
		p.Outages = c.engine.uptime.outages()
	}
	return p, err
}

// Info returns the campaign in brief.
func (c *Campaign) Info(ctx context.Context) (client.Campaign, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Campaign, error) { return p.Campaign(), nil })
}

// Entry returns an entry as it stands now.
func (c *Campaign) Entry(ctx context.Context, seq rules.Seq) (client.Entry, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Entry, error) { return entries.Of(p).Entry(seq) })
}

// Log returns a page of entries.
func (c *Campaign) Log(ctx context.Context, q LogQuery) (client.Log, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Log, error) { return entries.Of(p).Log(q) })
}

// State returns every scene with its sheets.
func (c *Campaign) State(ctx context.Context, past Past) (client.State, error) {
	return present(ctx, c, func(p *view.Presenter) (client.State, error) { return sheets.Of(p).State(past) })
}

// Sheet returns one sheet.
func (c *Campaign) Sheet(ctx context.Context, idOrName string, past Past) (client.Sheet, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Sheet, error) { return sheets.Of(p).Sheet(idOrName, past) })
}

// Why returns the rules and the entries behind one number of a sheet.
func (c *Campaign) Why(ctx context.Context, sheet, key string) (client.Why, error) {
	return c.WhyAt(ctx, sheet, key, Past{})
}

// WhyAt is [Campaign.Why] at a moment of the past.
func (c *Campaign) WhyAt(ctx context.Context, sheet, key string, past Past) (client.Why, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Why, error) { return sheets.Of(p).Why(sheet, key, past) })
}

// Waiting returns who owes what.
func (c *Campaign) Waiting(ctx context.Context) (client.Waiting, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Waiting, error) { return reports.Of(p).Waiting() })
}

// Complete lists what the last word of a partly typed line could become.
func (c *Campaign) Complete(ctx context.Context, partial string) ([]string, error) {
	return present(ctx, c, func(p *view.Presenter) ([]string, error) {
		return line.Complete(p.Registry, p.Now, partial, p.Lang), nil
	})
}

// Ledger returns a page of the movements of money.
func (c *Campaign) Ledger(ctx context.Context, q LogQuery) (client.Ledger, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Ledger, error) { return reports.Of(p).Ledger(q) })
}

func (c *Campaign) requireGM(ctx context.Context) error {
	return c.withAccess(ctx, func(_ context.Context, a access.Access) error {
		if !a.IsGM() {
			return access.ErrOnlyGM
		}
		return nil
	})
}
