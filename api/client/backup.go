package client

import (
	"context"
	"io"
	"net/http"
)

// Import adds a campaign from a GM's export.
func (c *Client) Import(ctx context.Context, export io.Reader) (Campaign, error) {
	return call[Campaign](ctx, c, request{method: http.MethodPost, path: []string{"import"}, upload: export})
}

// Restore brings back a backup.
func (c *Client) Restore(ctx context.Context, backup io.Reader) ([]Campaign, error) {
	reply, err := call[Campaigns](ctx, c, request{method: http.MethodPost, path: []string{"restore"}, upload: backup})
	return reply.Campaigns, err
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
