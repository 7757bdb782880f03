package campaign

import (
	"context"

	"github.com/google/uuid"

	"letopis/internal/journal"
	"letopis/internal/record"
	"letopis/internal/view"
	"letopis/projections"
)

// Members returns who sits at the table, and what they are allowed.
func (c *Campaign) Members(ctx context.Context) (view.Roster, error) {
	return tell(ctx, c, (*view.Teller).Roster)
}

// Invite records a new member, or a new way in for the one with that name, and returns
// the token of their sign-in link. A retry records nothing more, but gives another token.
func (c *Campaign) Invite(ctx context.Context, name, role string, command uuid.UUID) (invited view.Invitation, err error) {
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
	invited.Seq, err = c.record(ctx, command, "invite\n"+name+"\n"+role, func(d *draft) (err error) {
		if !d.isGM() {
			return errOnlyGM
		}
		// A dismissed member's old tokens must not work again. This is decided on the
		// state that the entry follows, since another server may just have dismissed them.
		d.body.Record, err = d.clerk().Invite(name, role)
		if before := d.whole.Roster.MemberNamed(name); err == nil && before.ID != uuid.Nil && before.Role == "" {
			err = c.engine.revokeAll(ctx, c.id, before.ID)
		}
		return err
	})
	if err != nil {
		return invited, err
	}
	var member projections.Member
	err = c.sit(ctx, func(s sitting) error {
		member = s.whole.Roster.MemberNamed(name)
		return nil
	})
	if err != nil {
		return invited, err
	}
	invited.Member = view.MemberOf(member, c.viewer.Lang)
	invited.Token, err = c.engine.issueLink(ctx, journal.Credential{Campaign: c.id, Member: member.ID})
	return invited, err
}

func (d *draft) clerk() record.Clerk {
	return record.Clerk{Registry: d.engine.registry, Reader: d.shown, Author: d.member}
}
