package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

// Outline returns what a page needs for its navigation.
func (c *Campaign) Outline(ctx context.Context) (view.Outline, error) {
	return tell(ctx, c, (*view.Presenter).Outline)
}

// Verbs returns what the viewer may do for a sheet or, without one, for the table.
func (c *Campaign) Verbs(ctx context.Context, sheet string) ([]view.Verb, error) {
	return tell(ctx, c, func(p *view.Presenter) ([]view.Verb, error) { return p.Verbs(sheet) })
}

// Form returns the fields of one action.
func (c *Campaign) Form(ctx context.Context, q view.FormQuery) (view.Form, error) {
	return tell(ctx, c, func(p *view.Presenter) (view.Form, error) { return p.Form(q) })
}

// Proposal writes the amendment that a line's arguments ask for.
func (c *Campaign) Proposal(ctx context.Context, seq rules.Seq, changes line.Line) (string, error) {
	return tell(ctx, c, func(p *view.Presenter) (string, error) { return p.Proposal(seq, changes) })
}

// Proof returns what verifies an entry.
func (c *Campaign) Proof(ctx context.Context, seq rules.Seq) (view.Proof, error) {
	return tell(ctx, c, func(p *view.Presenter) (view.Proof, error) { return p.Proof(seq) })
}

// LastBattleEnd returns the entry that ended the latest battle of any of the sheets, or nil.
func (c *Campaign) LastBattleEnd(ctx context.Context, sheets []string) (*client.Entry, error) {
	return tell(ctx, c, func(p *view.Presenter) (*client.Entry, error) { return p.LastBattleEnd(sheets) })
}

// Trend returns the latest changes of one number of a sheet.
func (c *Campaign) Trend(ctx context.Context, sheet string, key rules.Word) ([]client.Step, error) {
	return tell(ctx, c, func(p *view.Presenter) ([]client.Step, error) { return p.Trend(sheet, key) })
}
