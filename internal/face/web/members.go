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
	Asked   *question
}

// question is an invitation that would lead into somebody's account, and waits to be confirmed.
type question struct {
	members.Invitee
	// Chosen is the role that was asked for, if the viewer can give it and the member does not have it.
	Chosen      events.Role
	ChosenLabel string
}

func showMembers(v *visit) error { return v.renderMembers(membersPage{}) }

func (v *visit) renderMembers(page membersPage) (err error) {
	if page.Roster, err = v.table.Members(v.ctx); err != nil {
		return err
	}
	state, err := v.table.State(v.ctx, client.Past{})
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
	return v.render("members", page)
}

// invite answers with the link itself, which is kept nowhere and so cannot follow a redirect.
// A form that does not say how its name stands means somebody new.
func invite(v *visit) error {
	if err := v.readForm(); err != nil {
		return err
	}
	name, role := v.r.PostForm.Get("name"), v.r.PostForm.Get("role")
	shown := cmp.Or(client.Membership(v.r.PostForm.Get("was")), client.NewMember)
	invited, err := v.table.InviteIf(v.ctx, name, role, shown, v.command())
	if errors.Is(err, campaign.ErrMembership) {
		return v.askFirst(name, events.Role(role))
	} else if err != nil {
		return v.refuse(err, showMembers)
	}
	invited.Link = members.LinkTo(wire.Origin(v.r), invited.Token)
	return v.renderMembers(membersPage{Invited: &invited})
}

func (v *visit) askFirst(name string, role events.Role) error {
	invitee, err := v.table.Invitee(v.ctx, name)
	if err != nil {
		return err
	}
	if invitee.Membership == client.NewMember {
		return v.refuse(campaign.ErrMembership, showMembers)
	}
	asked := question{Invitee: invitee}
	if invitee.Membership == client.Dismissed {
		asked.Chosen = cmp.Or(role, events.Player)
	} else if role != invitee.Role && v.viewer.IsOwner() {
		asked.Chosen = role
	}
	asked.ChosenLabel = record.RoleLabel(asked.Chosen, v.viewer.Lang)
	return v.renderMembers(membersPage{Asked: &asked})
}
