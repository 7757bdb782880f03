package api

import (
	"context"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/internal/view/manual"
)

func (s *server) campaignRoutes() {
	create(s, "/campaigns", "found-campaign", "Start a campaign", s.createCampaign)
	get(s, "/campaigns", "list-campaigns", "List the campaigns", s.campaigns)
	get(s, "/campaigns/{campaign}", "get-campaign", "Read a campaign's name and head", s.info)
	get(s, "/campaigns/{campaign}/waiting", "get-waiting", "List who owes what, and since when", s.waiting)
	get(s, "/campaigns/{campaign}/actions", "list-campaign-actions", "Describe a campaign's actions, kinds of sheet and settings", s.campaignManual)
	get(s, "/campaigns/{campaign}/completions", "complete-line", "List the ways in which a line can go on", s.complete)

	verify := operation(http.MethodPost, "/campaigns/{campaign}/verify", "verify-projections", "Compare the projections with the log, and rebuild them if they differ")
	huma.Register(s.huma, verify, replying(s.verify))

	export := operation(http.MethodGet, "/campaigns/{campaign}/export", "export-campaign", "Export a campaign")
	export.Responses = map[string]*huma.Response{
		"200": responds[string](s, jsonLines, "A line for each entry. The last has the count and the head, or is a failure."),
	}
	huma.Register(s.huma, export, s.export)
}

type campaignInput struct {
	Campaign string `path:"campaign"`
}

type createCampaignInput struct {
	Key  string `header:"Idempotency-Key" doc:"Any text of up to 255 bytes. A retry with the same one returns the first campaign."`
	Body client.NewCampaign
}

type completeInput struct {
	Campaign string `path:"campaign"`
	Line     string `query:"line" doc:"The line so far."`
}

func (s *server) createCampaign(ctx context.Context, in *createCampaignInput) (client.Campaign, error) {
	command, err := s.engine.FoundingCommand(in.Key)
	if err != nil {
		return client.Campaign{}, err
	}
	return s.engine.CreateCampaign(ctx, viewerOf(ctx), in.Body.Name, command)
}

func (s *server) campaigns(ctx context.Context, _ *struct{}) (client.Campaigns, error) {
	all, err := s.engine.Campaigns(ctx, viewerOf(ctx))
	return client.Campaigns{Campaigns: append([]client.Campaign{}, all...)}, err
}

func (s *server) info(ctx context.Context, in *campaignInput) (client.Campaign, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Campaign{}, err
	}
	return c.Info(ctx)
}

func (s *server) waiting(ctx context.Context, in *campaignInput) (client.Waiting, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Waiting{}, err
	}
	return c.Waiting(ctx)
}

func (s *server) campaignManual(ctx context.Context, in *campaignInput) (client.Manual, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Manual{}, err
	}
	registry, err := c.Rules(ctx)
	if err != nil {
		return client.Manual{}, err
	}
	return manual.Of(registry, langOf(ctx)), nil
}

func (s *server) complete(ctx context.Context, in *completeInput) (client.Completions, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Completions{}, err
	}
	all, err := c.Complete(ctx, in.Line)
	return client.Completions{Completions: append([]string{}, all...)}, err
}

func (s *server) export(ctx context.Context, in *campaignInput) (*huma.StreamResponse, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return nil, err
	}
	return streamLines(func(w io.Writer) error { return c.Export(ctx, w) }), nil
}

func (s *server) verify(ctx context.Context, in *campaignInput) (client.Verification, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Verification{}, err
	}
	return c.VerifyProjections(ctx)
}
