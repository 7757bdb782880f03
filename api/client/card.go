package client

import (
	"context"
	"net/http"
	"net/url"
)

// Card is the address of a sheet's live status card, which anybody who has it can open.
type Card struct {
	Sheet   string `json:"sheet"`
	SheetID string `json:"sheet_id"`
	// URL is a PNG in the request's language, and Path is the same without the server.
	URL  string `json:"url"`
	Path string `json:"path"`
	// BBCode and Markdown show it when they are pasted.
	BBCode   string `json:"bbcode"`
	Markdown string `json:"markdown"`
	// Shown is false while the sheet does not exist for players.
	Shown    bool     `json:"shown"`
	Warnings []string `json:"warnings,omitempty"`
}

// Cards is the reply that lists them.
type Cards struct {
	Cards []Card `json:"cards"`
}

// RevokedCard says whose card no longer works.
type RevokedCard struct {
	Sheet string `json:"sheet"`
	// Revoked is false if the sheet had none.
	Revoked bool `json:"revoked"`
}

// Cards lists the status cards that the caller can revoke. An empty origin is where the client reaches the server.
func (c CampaignClient) Cards(ctx context.Context, origin string) ([]Card, error) {
	reply, err := call[Cards](ctx, c.client, c.get(Sharing{Origin: origin}.added(url.Values{}), "cards"))
	return reply.Cards, err
}

// MakeCard returns a sheet's status card, which it makes if there is none.
func (c CampaignClient) MakeCard(ctx context.Context, sheet, origin string) (Card, error) {
	r := c.get(Sharing{Origin: origin}.added(url.Values{}), "cards", sheet)
	r.method = http.MethodPut
	return call[Card](ctx, c.client, r)
}

// RevokeCard ends a sheet's status card.
func (c CampaignClient) RevokeCard(ctx context.Context, sheet string) (RevokedCard, error) {
	r := c.get(nil, "cards", sheet)
	r.method = http.MethodDelete
	return call[RevokedCard](ctx, c.client, r)
}
