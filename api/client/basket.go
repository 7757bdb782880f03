package client

import (
	"context"
	"net/url"

	"letopis/events"
)

// BasketQuery says what is in a workshop's basket. The server keeps none: a basket is its lines.
type BasketQuery struct {
	Lines []string
	// Fill adds what the game suggests for the money that the lines leave, such as repairs.
	Fill bool
}

// Basket is several steps that are priced together and recorded as one entry.
type Basket struct {
	Lines []BasketLine `json:"lines"`
	// Money is what the sheet has now, Total what the possible lines would add to that, and Balance the two together.
	Money   int64 `json:"money"`
	Total   int64 `json:"total"`
	Balance int64 `json:"balance"`
	// Line records the basket, and Expect holds it to what is shown here. Both are missing if it is empty or has a Problem.
	Line    string      `json:"line,omitempty"`
	Expect  events.Hash `json:"expect,omitempty"`
	Problem string      `json:"problem,omitempty"`
	// Fill says what filling it would do, if that would add anything.
	Fill string `json:"fill,omitempty"`
}

// BasketLine is one step of a basket.
type BasketLine struct {
	Line string `json:"line"`
	// Label and Notes tell it for reading.
	Label string   `json:"label"`
	Notes []string `json:"notes,omitempty"`
	// Change is what it adds to the sheet's money, and Balance what that then is.
	Change  int64 `json:"change"`
	Balance int64 `json:"balance"`
	// Problem is why it cannot be done after the lines before it.
	Problem string `json:"problem,omitempty"`
}

// WorkshopWith prices a basket, and reads the workshop as that would leave it.
func (c CampaignClient) WorkshopWith(ctx context.Context, sheet string, q BasketQuery) (Workshop, error) {
	query := url.Values{"basket": q.Lines}
	if q.Fill {
		query.Set("fill", "true")
	}
	return call[Workshop](ctx, c.client, c.get(query, "sheets", sheet, "workshop"))
}
