package client

import (
	"context"
	"net/http"

	"github.com/google/uuid"
)

// Chat tells whether each bot is connected, and which accounts and groups are linked.
func (c CampaignClient) Chat(ctx context.Context) (Chat, error) {
	return call[Chat](ctx, c.client, c.get(nil, "chat"))
}

// ChatLink makes a code that links a chat account to the caller, once.
func (c CampaignClient) ChatLink(ctx context.Context) (ChatLink, error) {
	return call[ChatLink](ctx, c.client, post(nil, uuid.Nil, "campaigns", c.idOrName, "chat", "links"))
}

// UnlinkChat ends the link of an account or a group, by the id that [CampaignClient.Chat] gives it. It returns what is left.
func (c CampaignClient) UnlinkChat(ctx context.Context, id string) (Chat, error) {
	r := c.get(nil, "chat", "links", id)
	r.method = http.MethodDelete
	return call[Chat](ctx, c.client, r)
}

// SetNudges mutes the caller's accounts, or gives them quiet hours. It returns how they then stand.
func (c CampaignClient) SetNudges(ctx context.Context, wish Nudges) (Chat, error) {
	r := c.get(nil, "chat", "nudges")
	r.method, r.body = http.MethodPatch, wish
	return call[Chat](ctx, c.client, r)
}
