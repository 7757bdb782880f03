package client

import (
	"context"
	"net/http"

	"github.com/google/uuid"
)

// For returns a client with the same bot's token that acts for a member, given by id or by name.
func (c *Client) For(member string) *Client {
	acting := *c
	acting.member = member
	return &acting
}

// NewBot is the body of [CampaignClient.IssueBot].
type NewBot struct {
	Name string `json:"name" doc:"It signs the entries that the bot makes: Anna, via NAME."`
}

// Bots lists the campaign's bots.
func (c CampaignClient) Bots(ctx context.Context) ([]Bot, error) {
	reply, err := call[Bots](ctx, c.client, c.get(nil, "bots"))
	return reply.Bots, err
}

// IssueBot makes a bot and its token, for a GM.
func (c CampaignClient) IssueBot(ctx context.Context, name string) (IssuedBot, error) {
	return call[IssuedBot](ctx, c.client, post(NewBot{Name: name}, uuid.Nil, "campaigns", c.idOrName, "bots"))
}

// RevokeBot ends a bot's token, for a GM.
func (c CampaignClient) RevokeBot(ctx context.Context, idOrName string) (Bot, error) {
	return c.changeBot(ctx, http.MethodDelete, idOrName)
}

// AllowBot lets a bot act for the caller.
func (c CampaignClient) AllowBot(ctx context.Context, idOrName string) (Bot, error) {
	return c.changeBot(ctx, http.MethodPut, idOrName, "permission")
}

// WithdrawBot stops a bot from acting for the caller.
func (c CampaignClient) WithdrawBot(ctx context.Context, idOrName string) (Bot, error) {
	return c.changeBot(ctx, http.MethodDelete, idOrName, "permission")
}

func (c CampaignClient) changeBot(ctx context.Context, method string, path ...string) (Bot, error) {
	return call[Bot](ctx, c.client, request{method: method, path: append([]string{"campaigns", c.idOrName, "bots"}, path...)})
}
