package api

import (
	"context"

	"letopis/api/client"
	"letopis/internal/campaign"
	"letopis/rules"
)

func (s *server) sheetRoutes() {
	get(s, "/campaigns/{campaign}/state", "get-state", "Read every scene and sheet, now or in the past", s.state)
	get(s, "/campaigns/{campaign}/sheets/{sheet}", "get-sheet", "Read a sheet, now or in the past", s.sheet)
	get(s, "/campaigns/{campaign}/sheets/{sheet}/why/{key}", "get-why", "Explain one number of a sheet", s.why)
}

type stateInput struct {
	Campaign string    `path:"campaign"`
	At       rules.Seq `query:"at" minimum:"1" doc:"Just after this entry."`
	AsSeen   bool      `query:"as_seen" doc:"As the table saw it then, without later rulings."`
}

func (s *server) state(ctx context.Context, in *stateInput) (client.State, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.State{}, err
	}
	return c.State(ctx, campaign.Past{At: in.At, AsSeen: in.AsSeen})
}

type sheetInput struct {
	Campaign string    `path:"campaign"`
	Sheet    string    `path:"sheet"`
	At       rules.Seq `query:"at" minimum:"1" doc:"Just after this entry."`
	AsSeen   bool      `query:"as_seen" doc:"As the table saw it then, without later rulings."`
}

func (s *server) sheet(ctx context.Context, in *sheetInput) (client.Sheet, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Sheet{}, err
	}
	return c.Sheet(ctx, in.Sheet, campaign.Past{At: in.At, AsSeen: in.AsSeen})
}

type whyInput struct {
	Campaign string `path:"campaign"`
	Sheet    string `path:"sheet"`
	Key      string `path:"key"`
}

func (s *server) why(ctx context.Context, in *whyInput) (client.Why, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Why{}, err
	}
	return c.Why(ctx, in.Sheet, in.Key)
}
