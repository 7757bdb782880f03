package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/internal/view/reports"
	"letopis/rules"
)

// Workshop returns a sheet's repairs and trade.
func (c *Campaign) Workshop(ctx context.Context, sheet string) (client.Workshop, error) {
	return c.WorkshopWith(ctx, sheet, client.BasketQuery{})
}

// WorkshopWith prices a basket, and returns the workshop as that would leave it.
// The prices and the digest come from one head, or a pilot could confirm a total that they never saw.
func (c *Campaign) WorkshopWith(ctx context.Context, sheet string, q client.BasketQuery) (told client.Workshop, err error) {
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		p, err := c.presenter(a)
		if err != nil {
			return err
		}
		if told, err = reports.Of(p).Workshop(ctx, sheet, q); err != nil || told.Basket == nil || told.Basket.Line == "" {
			return err
		}
		preview, err := c.previewBasket(ctx, a, told.Basket.Line)
		switch {
		case err == nil:
			holdTo(told.Basket, told.Sheet, preview)
		case fault.Is(err, fault.CodeRefused), fault.Is(err, fault.CodeForbidden), fault.Is(err, fault.CodeInvalid), fault.Is(err, fault.CodeUnknown):
			told.Basket.Line, told.Basket.Problem, err = "", view.FailureOf(err, c.viewer.Lang).Error.Message, nil
		}
		return err
	})
	return told, err
}

func (c *Campaign) previewBasket(ctx context.Context, a access.Access, typed string) (client.Entry, error) {
	l, err := line.Parse(typed)
	if err != nil {
		return client.Entry{}, err
	}
	d := c.newPreview(a)
	return d.show(ctx, d.decideRequest(ctx, Request{Line: l}))
}

// holdTo takes the total from the preview, since a secret sheet's earlier deal can move a price that the public state gives.
func holdTo(basket *client.Basket, sheet string, preview client.Entry) {
	basket.Expect = preview.Expect()
	for _, change := range preview.Changes {
		if change.Sheet == sheet && change.What == rules.FigureChange && change.Key == string(rules.Money) {
			basket.Total, basket.Balance = change.To-change.From, change.To
		}
	}
}
