package web

import (
	"cmp"
	"errors"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/wire"
	"letopis/internal/campaign"
	"letopis/internal/decide/record"
	"letopis/internal/view/members"
)

type membersPage struct {
	client.Roster
	// Free are the sheets that can be handed to a player.
	Free    []client.Sheet
	Invited *client.Invitation
	Asked   *pendingInvitation
}

// pendingInvitation is an invitation that would lead into somebody's account, and waits to be confirmed.
type pendingInvitation struct {
	members.Invitee
	// Chosen is the role that was asked for, if the viewer can give it and the member does not have it.
	Chosen      events.Role
	ChosenLabel string
}

func showMembers(req *request) error { return req.renderMembers(membersPage{}) }

func (req *request) renderMembers(page membersPage) (err error) {
	if page.Roster, err = req.campaign.Members(req.ctx); err != nil {
		return err
	}
	state, err := req.campaign.State(req.ctx, client.Past{})
	if err != nil {
		return err
	}
	for _, scene := range state.Scenes {
		for _, sheet := range scene.Sheets {
			if sheet.Player == "" && !sheet.Archived && !sheet.Secret {
				page.Free = append(page.Free, sheet)
			}
		}
	}
	return req.render("members", page)
}

// invite answers with the link itself, which is kept nowhere and so cannot follow a redirect.
// A form that does not say how its name stands means somebody new.
func invite(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	name, role := req.r.PostForm.Get("name"), req.r.PostForm.Get("role")
	shown := cmp.Or(client.Membership(req.r.PostForm.Get("was")), client.NewMember)
	invited, err := req.campaign.InviteIf(req.ctx, name, role, shown, req.command())
	if errors.Is(err, campaign.ErrMembership) {
		return req.askFirst(name, events.Role(role))
	} else if err != nil {
		return req.refuse(err, showMembers)
	}
	invited.Link = members.LinkTo(wire.Origin(req.r), invited.Token)
	return req.renderMembers(membersPage{Invited: &invited})
}

func (req *request) askFirst(name string, role events.Role) error {
	invitee, err := req.campaign.Invitee(req.ctx, name)
	if err != nil {
		return err
	}
	if invitee.Membership == client.NewMember {
		return req.refuse(campaign.ErrMembership, showMembers)
	}
	asked := pendingInvitation{Invitee: invitee}
	if invitee.Membership == client.Dismissed {
		asked.Chosen = cmp.Or(role, events.Player)
	} else if role != invitee.Role && req.viewer.IsOwner() {
		asked.Chosen = role
	}
	asked.ChosenLabel = record.RoleLabel(asked.Chosen, req.viewer.Lang)
	return req.renderMembers(membersPage{Asked: &asked})
}
