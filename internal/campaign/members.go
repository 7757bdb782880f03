package campaign

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/internal/view/members"
)

// Members returns who sits at the table, and what they are allowed.
func (c *Campaign) Members(ctx context.Context) (client.Roster, error) {
	return present(ctx, c, func(p *view.Presenter) (client.Roster, error) { return members.Of(p).Roster() })
}

// Invitee returns who has a name already.
func (c *Campaign) Invitee(ctx context.Context, name string) (members.Invitee, error) {
	return present(ctx, c, func(p *view.Presenter) (members.Invitee, error) { return members.Of(p).Invitee(name) })
}

// Invite records a new member, or a new way in for the one with that name, and returns
// the token of their sign-in link. A retry records nothing more, but gives another token.
func (c *Campaign) Invite(ctx context.Context, name, role string, command uuid.UUID) (client.Invitation, error) {
	return c.InviteIf(ctx, name, role, "", command)
}

// ErrMembership refuses an invitation whose name does not stand at the table as its author believed.
var ErrMembership = fault.Conflict(text.Say("that name does not stand at the table as you expected, so nobody was invited",
	"с этим именем за столом всё обстоит не так, как вы ожидали, поэтому приглашение не создано"))

// InviteIf is Invite, provided that the name has the expected membership, if one is given.
func (c *Campaign) InviteIf(ctx context.Context, name, role string, expected client.Membership, command uuid.UUID) (invited client.Invitation, err error) {
	ctx, unlock, err := c.lockCampaign(ctx)
	if err != nil {
		return invited, err
	}
	defer unlock()
	if err := cmp.Or(c.viewer.InPerson(), c.requireGM(ctx)); err != nil { // a retry decides nothing, and still gives a token
		return invited, err
	}
	w := &write{Campaign: c, command: cmp.Or(command, uuid.New()), content: invitation{name, role, expected}}
	if err := w.record(ctx); err != nil {
		return invited, err
	}
	invited, err = present(ctx, c, func(p *view.Presenter) (client.Invitation, error) {
		told, err := members.Of(p).Invitation(w.seq)
		if err != nil {
			return told, err
		}
		now, err := members.Of(p).Invitee(name)
		if err == nil && now.Role != told.Member.Role { // a late retry would open more, or less, than it says
			err = ErrMembership
		}
		return told, err
	})
	if err != nil {
		return invited, err
	}
	invited.Token, err = c.engine.IssueLink(ctx, journal.Credential{Campaign: c.id, Member: invited.Member.ID})
	return invited, err
}

type invitation struct {
	name, role string
	expected   client.Membership
}

func (i invitation) fingerprint() string { return "invite\n" + i.name + "\n" + i.role }

func (i invitation) decide(ctx context.Context, d *draft) (err error) {
	before := d.Whole.Roster.MemberNamed(i.name)
	switch {
	case !d.IsGM():
		return access.ErrOnlyGM
	case i.expected != "" && i.expected != members.MembershipOf(before):
		return ErrMembership
	}
	// A dismissed member's old tokens must not work again. This is decided on the
	// state that the entry follows, since another server may just have dismissed them.
	d.body.Record, err = d.records().Invite(i.name, i.role)
	if err == nil && members.MembershipOf(before) == client.Dismissed {
		err = d.engine.RevokeAll(ctx, d.id, before.ID)
	}
	return err
}
