package campaign

import (
	"context"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/view"
)

// Chat tells how the bots stand, and which accounts and groups are linked.
func (c *Campaign) Chat(ctx context.Context) (told client.Chat, err error) {
	err = c.withJournal(ctx, func(ctx context.Context, a access.Access, p *view.Presenter) error {
		told, err = c.engine.Chat(ctx, c.viewer, a, p)
		return err
	})
	return told, err
}

// ChatLink returns a code that links a chat account to the viewer.
func (c *Campaign) ChatLink(ctx context.Context) (client.ChatLink, error) {
	return fromJournal(ctx, c, func(ctx context.Context, a access.Access) (client.ChatLink, error) {
		return c.engine.NewChatLink(ctx, c.viewer, a)
	})
}

// UnlinkChat ends the link of an account or a group that [Campaign.Chat] lists.
func (c *Campaign) UnlinkChat(ctx context.Context, id string) error {
	return c.withJournal(ctx, func(ctx context.Context, a access.Access, _ *view.Presenter) error {
		return c.engine.UnlinkChat(ctx, c.viewer, a, id)
	})
}

// SetNudges mutes the viewer's accounts, or gives them quiet hours.
func (c *Campaign) SetNudges(ctx context.Context, wish client.Nudges) error {
	return c.withJournal(ctx, func(ctx context.Context, a access.Access, _ *view.Presenter) error {
		return c.engine.SetNudges(ctx, c.viewer, a, wish)
	})
}
