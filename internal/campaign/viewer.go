package campaign

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
)

// Viewer is who asks, and in which language. It holds no role: that is read with
// each question, so a change of role counts at once.
type Viewer struct {
	Lang text.Lang

	owner            bool
	campaign, member uuid.UUID
	// device is the hash of the token that was shown, if it is a stored one.
	device events.Hash
}

// Owner is whoever holds the data directory. They are a GM of every campaign in it.
func Owner(lang text.Lang) Viewer { return Viewer{Lang: lang, owner: true} }

// Visitor has no token, and can only read public campaigns.
func Visitor(lang text.Lang) Viewer { return Viewer{Lang: lang} }

// IsOwner reports whether the viewer holds the data directory.
func (v Viewer) IsOwner() bool { return v.owner }

// Member returns the viewer's campaign and their id in it. Both are zero for the owner and for a visitor.
func (v Viewer) Member() (campaign, member uuid.UUID) { return v.campaign, v.member }

// ErrNoToken does not say whether a token was ever valid.
var ErrNoToken = fault.Forbidden(text.Say("the token is missing or not valid", "токен не указан или недействителен"))

// Authenticate is the one place where a stored token becomes a viewer.
func (e *Engine) Authenticate(ctx context.Context, token string, lang text.Lang) (Viewer, error) {
	c, err := e.credential(ctx, events.HashOf([]byte(token)))
	if err != nil {
		return Visitor(lang), err
	}
	return Viewer{Lang: lang, owner: c.Member == uuid.Nil, campaign: c.Campaign, member: c.Member, device: c.Hash}, nil
}

// credential treats a dismissed member's tokens as revoked.
func (e *Engine) credential(ctx context.Context, hash events.Hash) (journal.Credential, error) {
	c, err := e.journal.Credential(ctx, hash)
	if err == nil && c.Member != uuid.Nil {
		err = e.level(ctx) // another server may have invited or dismissed them
	}
	if err == nil && c.Member != uuid.Nil {
		err = e.read(ctx, c.Campaign, func(r *projections.Reader) error {
			if r.Roster.Member(c.Member).Role == "" {
				return ErrNoToken
			}
			return nil
		})
	}
	if errors.Is(err, journal.ErrNoCredential) || errors.Is(err, projections.ErrNoCampaign) {
		err = ErrNoToken
	}
	return c, err
}

// seatAt returns the viewer as a member of a campaign. Without a role, they may not know that it exists.
func (v Viewer) seatAt(c *projections.Campaign) projections.Member {
	switch m := c.Roster.Member(v.member); {
	case v.owner:
		return projections.Member{Role: events.GM}
	case v.campaign == c.ID && m.Role != "":
		return m
	case c.Roster.Public:
		return projections.Member{Role: events.Spectator}
	default:
		return projections.Member{}
	}
}

// sitting is a campaign at one moment, with the viewer's place in it.
type sitting struct {
	member projections.Member
	// whole is for deciding. Everything that the viewer is told comes from shown.
	whole, shown *projections.Reader
	ctx          context.Context
}

// sit is the one function that decides what a viewer may see.
func (c *Campaign) sit(ctx context.Context, work func(sitting) error) error {
	return c.engine.read(ctx, c.id, func(r *projections.Reader) error {
		s := sitting{member: c.viewer.seatAt(r.Campaign), whole: r, shown: r, ctx: ctx}
		if s.member.Role == "" {
			return fault.Unknown(noCampaign, c.id.String())
		}
		if !s.isGM() {
			s.shown = r.Public()
		}
		return work(s)
	})
}

func (s sitting) isGM() bool { return s.member.Role == events.GM }

var (
	errOnlyOwner = fault.Forbidden(text.Say("only the server's owner can do that", "это может только владелец сервера"))
	errOnlyGM    = fault.Forbidden(text.Say("only a GM can do that", "это может только мастер"))
)
