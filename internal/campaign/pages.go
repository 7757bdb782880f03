package campaign

import (
	"context"

	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

// Outline returns what a page needs for its navigation.
func (c *Campaign) Outline(ctx context.Context) (view.Outline, error) {
	return tell(ctx, c, (*view.Teller).Outline)
}

// Verbs returns what the viewer may do for a sheet or, without one, for the table.
func (c *Campaign) Verbs(ctx context.Context, sheet string) ([]view.Verb, error) {
	return tell(ctx, c, func(t *view.Teller) ([]view.Verb, error) { return t.Verbs(sheet) })
}

// Form returns the fields of one action.
func (c *Campaign) Form(ctx context.Context, q view.FormQuery) (view.Form, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Form, error) { return t.Form(q) })
}

// Proposal writes the amendment that a line's arguments ask for.
func (c *Campaign) Proposal(ctx context.Context, seq rules.Seq, changes line.Line) (string, error) {
	return tell(ctx, c, func(t *view.Teller) (string, error) { return t.Proposal(seq, changes) })
}

// Proof returns what verifies an entry.
func (c *Campaign) Proof(ctx context.Context, seq rules.Seq) (view.Proof, error) {
	return tell(ctx, c, func(t *view.Teller) (view.Proof, error) { return t.Proof(seq) })
}

// LastBattleEnd returns the entry that ended the latest battle of any of the sheets, or nil.
func (c *Campaign) LastBattleEnd(ctx context.Context, sheets []string) (*view.Entry, error) {
	return tell(ctx, c, func(t *view.Teller) (*view.Entry, error) { return t.LastBattleEnd(sheets) })
}

// Trend returns the latest changes of one number of a sheet.
func (c *Campaign) Trend(ctx context.Context, sheet string, key rules.Word) ([]view.Step, error) {
	return tell(ctx, c, func(t *view.Teller) ([]view.Step, error) { return t.Trend(sheet, key) })
}
