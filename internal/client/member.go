package client

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"letopis/internal/client/wire"
	"letopis/internal/view"
)

// Members lists who sits at the table.
func (c Campaign) Members(ctx context.Context) (view.Roster, error) {
	return call[view.Roster](ctx, c.client, c.get(nil, "members"))
}

// Docket lists what waits for a GM's ruling.
func (c Campaign) Docket(ctx context.Context) (view.Docket, error) {
	return call[view.Docket](ctx, c.client, c.get(nil, "docket"))
}

// Invite makes a member, or gives one a new way in.
func (c Campaign) Invite(ctx context.Context, name, role string) (view.Invitation, error) {
	return call[view.Invitation](ctx, c.client, post(wire.Invitee{Name: name, Role: role}, uuid.Nil, "campaigns", c.idOrName, "invitations"))
}

// Devices lists the tokens that the caller can revoke.
func (c *Client) Devices(ctx context.Context) (wire.Devices, error) {
	return call[wire.Devices](ctx, c, get(nil, "devices"))
}

// AddDevice makes a link that signs the caller in elsewhere.
func (c *Client) AddDevice(ctx context.Context, label string) (view.Link, error) {
	return call[view.Link](ctx, c, post(wire.NewDevice{Label: label}, uuid.Nil, "devices"))
}

// Revoke ends a device's token.
func (c *Client) Revoke(ctx context.Context, device string) (wire.Revoked, error) {
	return call[wire.Revoked](ctx, c, request{method: http.MethodDelete, path: []string{"devices", device}})
}
