package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/access"
)

// Bots lists the bots that a GM has issued tokens to.
func (c *Campaign) Bots(ctx context.Context) ([]client.Bot, error) {
	return fromJournal(ctx, c, func(ctx context.Context, a access.Access) ([]client.Bot, error) {
		return c.engine.Bots(ctx, c.viewer, a)
	})
}

// IssueBot makes a bot and returns its token, which is not shown again.
func (c *Campaign) IssueBot(ctx context.Context, name string) (client.IssuedBot, error) {
	ctx, unlock, err := c.lockCampaign(ctx) // or a double tap would make two of one name
	if err != nil {
		return client.IssuedBot{}, err
	}
	defer unlock()
	return fromJournal(ctx, c, func(ctx context.Context, a access.Access) (client.IssuedBot, error) {
		return c.engine.IssueBot(ctx, c.viewer, a, name)
	})
}

// RevokeBot ends a bot's token.
func (c *Campaign) RevokeBot(ctx context.Context, idOrName string) (client.Bot, error) {
	return fromJournal(ctx, c, func(ctx context.Context, a access.Access) (client.Bot, error) {
		return c.engine.RevokeBot(ctx, c.viewer, a, idOrName)
	})
}

// AllowBot says whether a bot may act for the viewer.
func (c *Campaign) AllowBot(ctx context.Context, idOrName string, allowed bool) (client.Bot, error) {
	return fromJournal(ctx, c, func(ctx context.Context, a access.Access) (client.Bot, error) {
		return c.engine.AllowBot(ctx, c.viewer, a, idOrName, allowed)
	})
}
