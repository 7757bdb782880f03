package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
)

func (s *server) botRoutes() {
	const bots, permission = "/campaigns/{campaign}/bots", "/campaigns/{campaign}/bots/{bot}/permission"
	get(s, bots, "list-bots", "List the bots that have a token", s.bots)
	create(s, bots, "issue-bot", "Make a bot's token, for a GM", s.issueBot)
	huma.Register(s.huma, operation(http.MethodDelete, bots+"/{bot}", "revoke-bot", "Revoke a bot's token, for a GM"), replying(s.revokeBot))
	huma.Register(s.huma, operation(http.MethodPut, permission, "allow-bot", "Let a bot act for you"), replying(s.allowingBot(true)))
	huma.Register(s.huma, operation(http.MethodDelete, permission, "withdraw-bot", "Stop a bot from acting for you"), replying(s.allowingBot(false)))
}

func (s *server) bots(ctx context.Context, in *campaignInput) (client.Bots, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Bots{}, err
	}
	all, err := c.Bots(ctx)
	return client.Bots{Bots: all}, err
}

type issueBotInput struct {
	Campaign string `path:"campaign"`
	Body     client.NewBot
}

func (s *server) issueBot(ctx context.Context, in *issueBotInput) (client.IssuedBot, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.IssuedBot{}, err
	}
	return c.IssueBot(ctx, in.Body.Name)
}

type botInput struct {
	Campaign string `path:"campaign"`
	Bot      string `path:"bot" doc:"A bot's id or name."`
}

func (s *server) revokeBot(ctx context.Context, in *botInput) (client.Bot, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Bot{}, err
	}
	return c.RevokeBot(ctx, in.Bot)
}

func (s *server) allowingBot(allowed bool) func(context.Context, *botInput) (client.Bot, error) {
	return func(ctx context.Context, in *botInput) (client.Bot, error) {
		c, err := s.campaign(ctx, in.Campaign)
		if err != nil {
			return client.Bot{}, err
		}
		return c.AllowBot(ctx, in.Bot, allowed)
	}
}
