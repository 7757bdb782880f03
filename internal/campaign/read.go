package campaign

import (
	"context"

	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

type (
	// LogQuery picks a page of the log.
	LogQuery = view.LogQuery
	// Past picks a moment and a view of it.
	Past = view.Past
)

// tell answers one question from one consistent reading of the campaign.
func tell[T any](ctx context.Context, c *Campaign, ask func(*view.Teller) (T, error)) (told T, err error) {
	err = c.sit(ctx, func(s sitting) error {
		t, err := c.teller(s)
		if err == nil {
			told, err = ask(t)
		}
		return err
	})
	return told, err
}

func (c *Campaign) teller(s sitting) (*view.Teller, error) {
	return view.NewTeller(c.engine.registry, s.shown, s.member, c.viewer.Lang)
}

// Info returns the campaign in brief.
func (c *Campaign) Info(ctx context.Context) (brief view.Campaign, err error) {
	err = c.sit(ctx, func(s sitting) error {
		brief = view.CampaignOf(s.shown.Campaign, s.member, c.viewer.Lang)
		return nil
	})
	return brief, err
}

// Entry returns an entry as it stands now.
func (c *Campaign) Entry(ctx context.Context, seq rules.Seq) (view.Entry, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Entry, error) { return t.Entry(seq) })
}

// Log returns a page of entries.
func (c *Campaign) Log(ctx context.Context, q LogQuery) (view.Log, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Log, error) { return t.Log(q) })
}

// State returns every scene with its sheets.
func (c *Campaign) State(ctx context.Context, past Past) (view.State, error) {
	return tell(ctx, c, func(t *view.Teller) (view.State, error) { return t.State(past) })
}

// Sheet returns one sheet.
func (c *Campaign) Sheet(ctx context.Context, idOrName string, past Past) (view.Sheet, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Sheet, error) { return t.Sheet(idOrName, past) })
}

// Why returns the rules and the entries behind one number of a sheet.
func (c *Campaign) Why(ctx context.Context, sheet, key string) (view.Why, error) {
	return c.WhyAt(ctx, sheet, key, Past{})
}

// WhyAt is [Campaign.Why] at a moment of the past.
func (c *Campaign) WhyAt(ctx context.Context, sheet, key string, past Past) (view.Why, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Why, error) { return t.Why(sheet, key, past) })
}

// Waiting returns who owes what.
func (c *Campaign) Waiting(ctx context.Context) (view.Waiting, error) {
	return tell(ctx, c, (*view.Teller).Waiting)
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
func (c *Campaign) Workshop(ctx context.Context, sheet string) (view.Workshop, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Workshop, error) { return t.Workshop(sheet) })
}

// Ledger returns a page of the movements of money.
func (c *Campaign) Ledger(ctx context.Context, q LogQuery) (view.Ledger, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Ledger, error) { return t.Ledger(q) })
}
