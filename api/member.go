package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/internal/campaign"
	"letopis/internal/view/members"
)

func (s *server) memberRoutes() {
	get(s, "/campaigns/{campaign}/members", "list-members", "List the members and what they are allowed", s.members)
	get(s, "/campaigns/{campaign}/docket", "get-docket", "List the open disputes and the loose ends, for a GM", s.docket)
	create(s, "/campaigns/{campaign}/invitations", "invite", "Invite a member, or give one a new way in", s.invite)

	get(s, "/devices", "list-devices", "List the tokens that you can revoke", s.devices)
	create(s, "/devices", "add-device", "Make a link that signs you in on another device", s.addDevice)
	huma.Register(s.huma, operation(http.MethodDelete, "/devices/{device}", "revoke-device", "Revoke a token"), s.revoke)
}

func (s *server) members(ctx context.Context, in *campaignInput) (client.Roster, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Roster{}, err
	}
	return c.Members(ctx)
}

func (s *server) docket(ctx context.Context, in *campaignInput) (client.Docket, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Docket{}, err
	}
	return c.Docket(ctx)
}

type inviteInput struct {
	Campaign string `path:"campaign"`
	Key      string `header:"Idempotency-Key" doc:"Any text of up to 255 bytes. A retry with the same one records nothing more, and gives another token."`
	Body     client.Invitee
}

func (s *server) invite(ctx context.Context, in *inviteInput) (client.Invitation, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Invitation{}, err
	}
	command, err := campaign.CommandOf(viewerOf(ctx), in.Key)
	if err != nil {
		return client.Invitation{}, err
	}
	invited, err := c.InviteIf(ctx, in.Body.Name, in.Body.Role, in.Body.Was, command)
	invited.Link = members.LinkTo(originOf(ctx), invited.Token)
	return invited, err
}

func (s *server) devices(ctx context.Context, _ *struct{}) (client.Devices, error) {
	all, err := s.engine.Devices(ctx, viewerOf(ctx))
	return client.Devices{Devices: all}, err
}

func (s *server) addDevice(ctx context.Context, in *struct{ Body client.NewDevice }) (client.Link, error) {
	token, err := s.engine.NewLink(ctx, viewerOf(ctx), in.Body.Label)
	return members.LinkTo(originOf(ctx), token), err
}

type deviceInput struct {
	Device string `path:"device" doc:"A device's id."`
}

func (s *server) revoke(ctx context.Context, in *deviceInput) (*reply[client.Revoked], error) {
	return &reply[client.Revoked]{client.Revoked{Revoked: in.Device}}, s.engine.Revoke(ctx, viewerOf(ctx), in.Device)
}
