package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
)

func (s *server) chatRoutes() {
	const chat = "/campaigns/{campaign}/chat"
	get(s, chat, "get-chat", "Tell whether each bot is connected, and list the linked accounts and groups", s.chat)
	create(s, chat+"/links", "link-chat", "Make a one-time code that links your Telegram or Discord account", s.linkChat)
	huma.Register(s.huma, operation(http.MethodDelete, chat+"/links/{link}", "unlink-chat", "Unlink an account or a group"), replying(s.unlinkChat))
	huma.Register(s.huma, operation(http.MethodPatch, chat+"/nudges", "set-nudges", "Mute your nudges, or give them quiet hours"), replying(s.setNudges))
}

func (s *server) chat(ctx context.Context, in *campaignInput) (client.Chat, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Chat{}, err
	}
	return c.Chat(ctx)
}

func (s *server) linkChat(ctx context.Context, in *campaignInput) (client.ChatLink, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.ChatLink{}, err
	}
	return c.ChatLink(ctx)
}

type unlinkChatInput struct {
	Campaign string `path:"campaign"`
	Link     string `path:"link" doc:"The id of an account or a group."`
}

func (s *server) unlinkChat(ctx context.Context, in *unlinkChatInput) (client.Chat, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err == nil {
		err = c.UnlinkChat(ctx, in.Link)
	}
	if err != nil {
		return client.Chat{}, err
	}
	return c.Chat(ctx)
}

type nudgesInput struct {
	Campaign string `path:"campaign"`
	Body     client.Nudges
}

func (s *server) setNudges(ctx context.Context, in *nudgesInput) (client.Chat, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err == nil {
		err = c.SetNudges(ctx, in.Body)
	}
	if err != nil {
		return client.Chat{}, err
	}
	return c.Chat(ctx)
}
