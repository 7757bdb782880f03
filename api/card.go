package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
)

func (s *server) cardRoutes() {
	const cards = "/campaigns/{campaign}/cards"
	get(s, cards, "list-cards", "List the status cards that you can revoke", s.cards)
	huma.Register(s.huma, operation(http.MethodPut, cards+"/{sheet}", "make-card", "Get the address of a sheet's status card, making one if there is none"), replying(s.makeCard))
	huma.Register(s.huma, operation(http.MethodDelete, cards+"/{sheet}", "revoke-card", "Revoke a sheet's status card"), replying(s.revokeCard))
}

type cardsInput struct {
	Campaign string `path:"campaign"`
	Origin   string `query:"origin" doc:"Where readers reach this server. By default, where you did."`
}

func (s *server) cards(ctx context.Context, in *cardsInput) (client.Cards, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Cards{}, err
	}
	all, err := c.Cards(ctx, cmp.Or(in.Origin, originOf(ctx)))
	return client.Cards{Cards: all}, err
}

type makeCardInput struct {
	Campaign string `path:"campaign"`
	Sheet    string `path:"sheet"`
	Origin   string `query:"origin" doc:"Where readers reach this server. By default, where you did."`
}

func (s *server) makeCard(ctx context.Context, in *makeCardInput) (client.Card, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Card{}, err
	}
	return c.MakeCard(ctx, in.Sheet, cmp.Or(in.Origin, originOf(ctx)))
}

type revokeCardInput struct {
	Campaign string `path:"campaign"`
	Sheet    string `path:"sheet"`
}

func (s *server) revokeCard(ctx context.Context, in *revokeCardInput) (client.RevokedCard, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.RevokedCard{}, err
	}
	return c.RevokeCard(ctx, in.Sheet)
}
