package client

import (
	"context"
	"net/http"

	"github.com/google/uuid"
)

// Members lists who sits at the table.
func (c CampaignClient) Members(ctx context.Context) (Roster, error) {
	return call[Roster](ctx, c.client, c.get(nil, "members"))
}

// Docket lists what waits for a GM's ruling.
func (c CampaignClient) Docket(ctx context.Context) (Docket, error) {
	return call[Docket](ctx, c.client, c.get(nil, "docket"))
}

// Invitee is whom to invite.
type Invitee struct {
	Name string     `json:"name" doc:"A name that a member has, in any letter case, gives a way into that member's account."`
	Role string     `json:"role,omitempty" doc:"gm, player or spectator. By default player, or the role that the member has."`
	Was  Membership `json:"was,omitempty" enum:"new,dismissed,gm,player,spectator" doc:"Fail with conflict unless the name stands so. With new, nobody's account is handed out."`
}

// Invite makes a member, or gives one a new way in.
func (c CampaignClient) Invite(ctx context.Context, name, role string) (Invitation, error) {
	return c.InviteWith(ctx, Invitee{Name: name, Role: role}, uuid.Nil)
}

// InviteWith is [CampaignClient.Invite] with a condition on the name. A retry with the
// same command id records nothing more, and gives another token.
func (c CampaignClient) InviteWith(ctx context.Context, who Invitee, command uuid.UUID) (Invitation, error) {
	return call[Invitation](ctx, c.client, post(who, command, "campaigns", c.idOrName, "invitations"))
}

// Devices lists the tokens that the caller can revoke.
func (c *Client) Devices(ctx context.Context) ([]Device, error) {
	reply, err := call[Devices](ctx, c, get(nil, "devices"))
	return reply.Devices, err
}

// NewDevice is the body of [Client.AddDevice].
type NewDevice struct {
	Label string `json:"label,omitempty"`
}

// AddDevice makes a link that signs the caller in elsewhere.
func (c *Client) AddDevice(ctx context.Context, label string) (Link, error) {
	return call[Link](ctx, c, post(NewDevice{Label: label}, uuid.Nil, "devices"))
}

// Revoke ends a device's token.
func (c *Client) Revoke(ctx context.Context, device string) error {
	_, err := call[Revoked](ctx, c, request{method: http.MethodDelete, path: []string{"devices", device}})
	return err
}
