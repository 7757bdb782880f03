package client

import (
	"context"
	"io"
	"net/http"

	"letopis/internal/client/wire"
	"letopis/internal/view"
)

// Import adds a campaign from a GM's export.
func (c *Client) Import(ctx context.Context, export io.Reader) (view.Campaign, error) {
	return call[view.Campaign](ctx, c, request{method: http.MethodPost, path: []string{"import"}, upload: export})
}

// Restore brings back a backup.
func (c *Client) Restore(ctx context.Context, backup io.Reader) (wire.Campaigns, error) {
	return call[wire.Campaigns](ctx, c, request{method: http.MethodPost, path: []string{"restore"}, upload: backup})
}

// Backup copies a backup to w. One that the server could not finish is a zip file that does not open.
func (c *Client) Backup(ctx context.Context, w io.Writer) (size int64, err error) {
	body, err := c.open(ctx, get(nil, "backup"))
	if err != nil {
		return 0, err
	}
	defer body.Close()
	return io.Copy(w, body)
}
