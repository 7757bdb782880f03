package api

import (
	"context"

	"letopis/api/client"
	"letopis/internal/campaign"
	"letopis/rules"
)

func (s *server) workshopRoutes() {
	get(s, "/campaigns/{campaign}/sheets/{sheet}/workshop", "get-workshop", "Read a pilot's repairs and prices, or a trader's stock", s.workshop)
	get(s, "/campaigns/{campaign}/ledger", "get-ledger", "Read a page of the movements of money", s.ledger)
}

type workshopInput struct {
	Campaign string   `path:"campaign"`
	Sheet    string   `path:"sheet"`
	Basket   []string `query:"basket,explode" doc:"A line of the basket; repeat it for each. Record the reply's basket.line with its basket.expect."`
	Fill     bool     `query:"fill" doc:"Add to the basket the repairs that the money left over pays for."`
}

func (s *server) workshop(ctx context.Context, in *workshopInput) (client.Workshop, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Workshop{}, err
	}
	return c.WorkshopWith(ctx, in.Sheet, client.BasketQuery{Lines: in.Basket, Fill: in.Fill})
}

type ledgerInput struct {
	Campaign string    `path:"campaign"`
	Sheet    string    `query:"sheet" doc:"A sheet's id or name."`
	Before   rules.Seq `query:"before" minimum:"1" doc:"The value of earlier in the page after this one."`
	Limit    int       `query:"limit" minimum:"1" doc:"Entries: 50 by default, at most 500."`
	Struck   bool      `query:"struck" doc:"Also the deals that rulings have undone, each with a change of 0."`
}

func (s *server) ledger(ctx context.Context, in *ledgerInput) (client.Ledger, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Ledger{}, err
	}
	return c.Ledger(ctx, campaign.LogQuery{Sheet: in.Sheet, Before: in.Before, Limit: in.Limit, Struck: in.Struck})
}
