package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/view"
	"letopis/internal/view/post"
	"letopis/rules"
)

// withJournal is for work that waits for the journal, and so gives up its processor.
func (c *Campaign) withJournal(ctx context.Context, work func(context.Context, access.Access, *view.Presenter) error) error {
	return c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		p, err := c.presenter(a)
		if err != nil {
			return err
		}
		budget.Pause(ctx)
		return work(ctx, a, p)
	})
}

// fromJournal is [Campaign.withJournal] for work that has a result and words nothing.
func fromJournal[T any](ctx context.Context, c *Campaign, work func(context.Context, access.Access) (T, error)) (told T, err error) {
	err = c.withJournal(ctx, func(ctx context.Context, a access.Access, _ *view.Presenter) (err error) {
		told, err = work(ctx, a)
		return err
	})
	return told, err
}

// withCards is closed to a bot, for which a card's address would go on working.
func (c *Campaign) withCards(ctx context.Context, work func(context.Context, access.Access, *view.Presenter) error) error {
	if err := c.viewer.InPerson(); err != nil {
		return err
	}
	return c.withJournal(ctx, work)
}

// withCardSheet finds a sheet that a ruling has removed too, since its card would come back with it.
func (c *Campaign) withCardSheet(ctx context.Context, typed string, work func(context.Context, access.Access, *view.Presenter, *rules.Sheet) error) error {
	return c.withCards(ctx, func(ctx context.Context, a access.Access, p *view.Presenter) error {
		s, err := view.FindSheet(p.Names, typed)
		if err != nil {
			return err
		}
		return work(ctx, a, p, s)
	})
}

// Cards lists the status cards that the viewer can revoke.
func (c *Campaign) Cards(ctx context.Context, origin string) (told []client.Card, err error) {
	err = c.withCards(ctx, func(ctx context.Context, a access.Access, p *view.Presenter) error {
		held, err := c.engine.CardsOf(ctx, a, p.Names.Sheets)
		told = make([]client.Card, len(held))
		for i := 0; i < len(held) && err == nil; i++ {
			told[i], err = post.Card(p, held[i].Sheet, held[i].Token(), origin)
		}
		return err
	})
	return told, err
}

// MakeCard returns a sheet's status card, which it makes if there is none. That is no entry.
func (c *Campaign) MakeCard(ctx context.Context, sheet, origin string) (told client.Card, err error) {
	if err := post.CheckOrigin(origin); err != nil {
		return told, err
	}
	err = c.withCardSheet(ctx, sheet, func(ctx context.Context, a access.Access, p *view.Presenter, s *rules.Sheet) error {
		made, err := c.engine.IssueCard(ctx, a, s)
		if err == nil {
			told, err = post.Card(p, s.ID, made.Token(), origin)
		}
		return err
	})
	return told, err
}

// RevokeCard ends a sheet's status card. The next one gets another address.
func (c *Campaign) RevokeCard(ctx context.Context, sheet string) (told client.RevokedCard, err error) {
	err = c.withCardSheet(ctx, sheet, func(ctx context.Context, a access.Access, _ *view.Presenter, s *rules.Sheet) (err error) {
		told.Sheet = s.Name
		told.Revoked, err = c.engine.RevokeCard(ctx, a, s)
		return err
	})
	return told, err
}
