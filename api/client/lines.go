package client

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/google/uuid"
)

// lines hands over a reply in JSON Lines, each with its line break, up to a failure in it.
func (c *Client) lines(ctx context.Context, r request, each func(line []byte) error) error {
	body, err := c.open(ctx, r)
	if err != nil {
		return err
	}
	defer body.Close()
	reader := bufio.NewReader(body)
	for {
		line, err := reader.ReadBytes('\n')
		var failure Failure
		switch {
		case ctx.Err() != nil:
			return c.lost(ctx.Err())
		case errors.Is(err, io.EOF) && len(line) == 0:
			return nil
		case err != nil:
			return c.lost(err)
		case bytes.HasPrefix(line, []byte(`{"error":`)) && json.Unmarshal(line, &failure) == nil:
			return failure.err()
		}
		if err := each(line); err != nil {
			return err
		}
	}
}

// Rebuilding is one line of a rebuild's reply. Only the last has the campaigns.
type Rebuilding struct {
	Done      int64      `json:"done"`
	Total     int64      `json:"total"`
	Campaigns []Campaign `json:"campaigns,omitzero"`
}

// Rebuild makes the projections afresh from the log. It is for the server's owner, and progress may be nil.
func (c *Client) Rebuild(ctx context.Context, progress func(done, total int64)) ([]Campaign, error) {
	var latest Rebuilding
	err := c.lines(ctx, post(nil, uuid.Nil, "rebuild"), func(line []byte) error {
		if err := json.Unmarshal(line, &latest); err != nil {
			return c.lost(err)
		}
		if progress != nil {
			progress(latest.Done, latest.Total)
		}
		return nil
	})
	if err == nil && latest.Campaigns == nil {
		err = c.lost(io.ErrUnexpectedEOF)
	}
	return latest.Campaigns, err
}

// Export hands over the campaign's export a line at a time, byte for byte.
func (c CampaignClient) Export(ctx context.Context, each func(line []byte) error) error {
	return c.client.lines(ctx, c.get(nil, "export"), each)
}
