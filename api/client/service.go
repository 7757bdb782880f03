package client

import (
	"context"
	"encoding/json"
	"net/http"
)

// Health is the reply of a server that works.
type Health struct {
	Status string `json:"status" enum:"ok"`
}

// Health checks the server's log and projections. It needs no token.
func (c *Client) Health(ctx context.Context) (Health, error) {
	return call[Health](ctx, c, request{method: http.MethodGet, path: []string{"healthz"}, atRoot: true})
}

// OpenAPI reads the document that describes every route. It needs no token.
func (c *Client) OpenAPI(ctx context.Context) (json.RawMessage, error) {
	return call[json.RawMessage](ctx, c, request{method: http.MethodGet, path: []string{"openapi.json"}, atRoot: true})
}

// Actions describes the games that are built into the server.
func (c *Client) Actions(ctx context.Context) (Manual, error) {
	return call[Manual](ctx, c, get(nil, "actions"))
}
