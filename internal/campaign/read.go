package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

type (
	// LogQuery picks a page of the log.
	LogQuery = view.LogQuery
	// Past picks a moment and a view of it.
	Past = client.Past
)

// tell answers one question from one consistent reading of the campaign.
func tell[T any](ctx context.Context, c *Campaign, ask func(*view.Presenter) (T, error)) (told T, err error) {
	err = c.sit(ctx, func(s sitting) error {
		p, err := c.presenter(s)
		if err == nil {
			told, err = ask(p)
		}
		return err
	})
	return told, err
}

func (c *Campaign) presenter(s sitting) (*view.Presenter, error) {
	return view.NewPresenter(c.engine.registry, s.shown, s.member, c.viewer.Lang)
}

// Info returns the campaign in brief.
func (c *Campaign) Info(ctx context.Context) (brief client.Campaign, err error) {
	err = c.sit(ctx, func(s sitting) error {
		brief = view.CampaignOf(s.shown.Campaign, s.member, c.viewer.Lang)
		return nil
	})
	return brief, err
}

// Entry returns an entry as it stands now.
func (c *Campaign) Entry(ctx context.Context, seq rules.Seq) (client.Entry, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Entry, error) { return entries.Of(p).Entry(seq) })
}

// Log returns a page of entries.
func (c *Campaign) Log(ctx context.Context, q LogQuery) (client.Log, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Log, error) { return entries.Of(p).Log(q) })
}

// State returns every scene with its sheets.
func (c *Campaign) State(ctx context.Context, past Past) (client.State, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.State, error) { return sheets.Of(p).State(past) })
}

// Sheet returns one sheet.
func (c *Campaign) Sheet(ctx context.Context, idOrName string, past Past) (client.Sheet, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Sheet, error) { return sheets.Of(p).Sheet(idOrName, past) })
}

// Why returns the rules and the entries behind one number of a sheet.
func (c *Campaign) Why(ctx context.Context, sheet, key string) (client.Why, error) {
	return c.WhyAt(ctx, sheet, key, Past{})
}

// WhyAt is [Campaign.Why] at a moment of the past.
func (c *Campaign) WhyAt(ctx context.Context, sheet, key string, past Past) (client.Why, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Why, error) { return sheets.Of(p).Why(sheet, key, past) })
}

// Waiting returns who owes what.
func (c *Campaign) Waiting(ctx context.Context) (client.Waiting, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Waiting, error) { return reports.Of(p).Waiting() })
}

// Complete lists what the last word of a partly typed line could become.
func (c *Campaign) Complete(ctx context.Context, partial string) (candidates []string, err error) {
	err = c.sit(ctx, func(s sitting) error {
		st, err := s.shown.State()
		if err == nil {
			candidates = line.Complete(c.engine.registry, st, partial, c.viewer.Lang)
		}
		return err
	})
	return candidates, err
}

// Workshop returns a sheet's repairs and trade.
func (c *Campaign) Workshop(ctx context.Context, sheet string) (client.Workshop, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Workshop, error) { return reports.Of(p).Workshop(sheet) })
}

// Ledger returns a page of the movements of money.
func (c *Campaign) Ledger(ctx context.Context, q LogQuery) (client.Ledger, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Ledger, error) { return reports.Of(p).Ledger(q) })
}
