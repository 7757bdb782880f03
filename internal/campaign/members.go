package campaign

import (
	"context"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/internal/view/members"
)

// Members returns who sits at the table, and what they are allowed.
func (c *Campaign) Members(ctx context.Context) (client.Roster, error) {
	return tell(ctx, c, func(p *view.Presenter) (client.Roster, error) { return members.Of(p).Roster() })
}

// Invitee returns who has a name already.
func (c *Campaign) Invitee(ctx context.Context, name string) (members.Invitee, error) {
	return tell(ctx, c, func(p *view.Presenter) (members.Invitee, error) { return members.Of(p).Invitee(name) })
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
	if command == uuid.Nil {
		command = uuid.New()
	}
	defer c.engine.takeTurn(c.id)()
	err = c.sit(ctx, func(s sitting) error {
		if !s.isGM() {
			return errOnlyGM
		}
		return nil
	})
	if err != nil {
		return invited, err
	}
	seq, err := c.record(ctx, command, "invite\n"+name+"\n"+role, func(d *draft) error { return d.invite(ctx, name, role, expected) })
	if err != nil {
		return invited, err
	}
	invited, err = tell(ctx, c, func(p *view.Presenter) (client.Invitation, error) {
		told, err := members.Of(p).Invitation(seq)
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
	invited.Token, err = c.engine.issueLink(ctx, journal.Credential{Campaign: c.id, Member: invited.Member.ID})
	return invited, err
}

func (d *draft) invite(ctx context.Context, name, role string, expected client.Membership) (err error) {
	before := d.whole.Roster.MemberNamed(name)
	switch {
	case !d.isGM():
		return errOnlyGM
	case expected != "" && expected != members.MembershipOf(before):
		return ErrMembership
	}
	// A dismissed member's old tokens must not work again. This is decided on the
	// state that the entry follows, since another server may just have dismissed them.
	d.body.Record, err = d.clerk().Invite(name, role)
	if err == nil && members.MembershipOf(before) == client.Dismissed {
		err = d.engine.revokeAll(ctx, d.id, before.ID)
	}
	return err
}

func (d *draft) clerk() record.Clerk {
	return record.Clerk{Registry: d.engine.registry, Reader: d.shown, Author: d.member}
}
