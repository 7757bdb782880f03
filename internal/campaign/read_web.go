package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/forms"
	"letopis/internal/view/reports"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

// Outline returns what a page needs for its navigation.
func (c *Campaign) Outline(ctx context.Context) (view.Outline, error) {
	return present(ctx, c, (*view.Presenter).Outline)
}

// withForms is present for a question that tries things on the rules, and so spends the request's budget.
func withForms[T any](ctx context.Context, c *Campaign, ask func(context.Context, forms.Presenter) (T, error)) (T, error) {
	return presentMetered(ctx, c, func(ctx context.Context, p *view.Presenter) (T, error) { return ask(ctx, forms.Of(p)) })
}

// Verbs returns what the viewer can do now for a sheet or, without one, for the table.
func (c *Campaign) Verbs(ctx context.Context, sheet string) ([]forms.Verb, error) {
	return withForms(ctx, c, func(ctx context.Context, p forms.Presenter) ([]forms.Verb, error) { return p.Verbs(ctx, sheet) })
}

// AllVerbs is [Campaign.Verbs] with those that something hinders. The scene, if given, is one where the sheet is a guest.
func (c *Campaign) AllVerbs(ctx context.Context, sheet, scene string) ([]forms.Verb, error) {
	return withForms(ctx, c, func(ctx context.Context, p forms.Presenter) ([]forms.Verb, error) {
		return p.AllVerbs(ctx, sheet, scene)
	})
}

// Form returns the fields of one action.
func (c *Campaign) Form(ctx context.Context, q forms.FormQuery) (forms.Form, error) {
	return withForms(ctx, c, func(ctx context.Context, p forms.Presenter) (forms.Form, error) { return p.Form(ctx, q) })
}

// Proposal writes the amendment that a line's arguments ask for.
func (c *Campaign) Proposal(ctx context.Context, seq rules.Seq, changes line.Line) (string, error) {
	return present(ctx, c, func(p *view.Presenter) (string, error) { return forms.Of(p).Proposal(seq, changes) })
}

// Proof returns what verifies an entry.
func (c *Campaign) Proof(ctx context.Context, seq rules.Seq) (entries.Proof, error) {
	return present(ctx, c, func(p *view.Presenter) (entries.Proof, error) { return entries.Of(p).Proof(seq) })
}

// LastBattleEnd returns the entry that ended the latest battle of any of the sheets, or nil.
func (c *Campaign) LastBattleEnd(ctx context.Context, sheets []string) (*client.Entry, error) {
	return present(ctx, c, func(p *view.Presenter) (*client.Entry, error) { return reports.Of(p).LastBattleEnd(sheets) })
}

// Trend returns the latest changes of one number of a sheet.
func (c *Campaign) Trend(ctx context.Context, sheet string, key rules.Word) ([]client.Step, error) {
	return present(ctx, c, func(p *view.Presenter) ([]client.Step, error) { return sheets.Of(p).Trend(sheet, key) })
}
