package client

import (
	"context"
	"net/url"
)

// TryGame plays lines under a game file in a scratch copy, and records nothing. The seed is an earlier [Trial]'s,
// or empty for new dice. The file's problems and the lines' refusals are no error.
func (c CampaignClient) TryGame(ctx context.Context, f GameUpload, seed string, lines ...string) (Trial, error) {
	r := f.to(url.Values{"seed": {seed}}, "campaigns", c.idOrName, "games", "try")
	r.query["line"] = lines
	return call[Trial](ctx, c.client, r)
}
