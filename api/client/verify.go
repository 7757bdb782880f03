package client

import (
	"context"
	"net/http"

	"letopis/rules"
)

// Verification is what came of comparing a campaign's projections with its log.
type Verification struct {
	// Entries is how many were compared.
	Entries rules.Seq `json:"entries"`
	// Rebuilt means that the projections differed, and have been built anew from the log.
	Rebuilt bool `json:"rebuilt"`
}

// VerifyProjections has the server project the campaign from its log once more, and compare. It is for a GM.
func (c CampaignClient) VerifyProjections(ctx context.Context) (Verification, error) {
	return call[Verification](ctx, c.client, request{method: http.MethodPost, path: []string{"campaigns", c.idOrName, "verify"}})
}
