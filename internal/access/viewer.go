// Package access says who is asking and what they may see and do: viewers, roles, tokens, devices and open streams.
package access

import (
	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/projections"
)

// Viewer is who asks, and in which language. It holds no role: that is read with
// each question, so a change of role counts at once.
type Viewer struct {
	Lang text.Lang

	owner, onlooker  bool
	campaign, member uuid.UUID
	// device is the hash of the token that was shown, if it is a stored one.
	device events.Hash
	// bot is set if the token was a bot's. The member is then the one that it acts for, if any.
	bot journal.Bot
}

// Owner is whoever holds the data directory. They are a GM of every campaign in it.
func Owner(lang text.Lang) Viewer { return Viewer{Lang: lang, owner: true} }

// Visitor has no token, and can only read public campaigns.
func Visitor(lang text.Lang) Viewer { return Viewer{Lang: lang} }

// Linked is a member whose chat account has been linked, or with no member the owner.
func Linked(campaign, member uuid.UUID, lang text.Lang) Viewer {
	return Viewer{Lang: lang, owner: member == uuid.Nil, campaign: campaign, member: member}
}

// Onlooker is a chat group that a GM has bound to a campaign. It reads that as a spectator does.
func Onlooker(campaign uuid.UUID, lang text.Lang) Viewer {
	return Viewer{Lang: lang, onlooker: true, campaign: campaign}
}

// IsOwner reports whether the viewer holds the data directory.
func (v Viewer) IsOwner() bool { return v.owner }

// Member returns the viewer's campaign and their id in it. Both are zero for the owner and for a visitor.
func (v Viewer) Member() (campaign, member uuid.UUID) { return v.campaign, v.member }

// MemberOf returns the viewer as a member of a campaign. Without a role, they may not know that it exists.
func (v Viewer) MemberOf(c *projections.Campaign) projections.Member {
	m := v.seat(c)
	if m.Role == "" && (c.Roster.Public || (v.onlooker && v.campaign == c.ID)) {
		m.Role = events.Spectator
	}
	return m
}

// seat leaves out those who only look in.
func (v Viewer) seat(c *projections.Campaign) projections.Member {
	switch m := c.Roster.Member(v.member); {
	case v.owner:
		return projections.Member{Role: events.GM}
	case v.campaign == c.ID && m.Role != "":
		return m
	default:
		return projections.Member{}
	}
}

// Listed tells the campaigns that the viewer belongs to. A public one opens by its link, and is not listed to strangers.
func (v Viewer) Listed(all []*projections.Campaign) []client.Campaign {
	told := []client.Campaign{}
	for _, c := range all {
		if member := v.MemberOf(c); v.owner || member.ID != uuid.Nil || (v.onlooker && v.campaign == c.ID) {
			told = append(told, view.CampaignOf(c, member, v.Lang))
		}
	}
	return told
}

// Access is a campaign at one moment, with the viewer's place in it.
type Access struct {
	Member projections.Member
	// Whole is for deciding. Everything that the viewer is told comes from Shown.
	Whole, Shown *projections.Reader
}

// NoCampaign is also the answer about one that the viewer may not read.
var NoCampaign = text.Say(`there is no campaign "{1}"`, "нет кампании «{1}»")

// To is the one function that decides what a viewer may see. A post may show less, and an export goes by its verdict.
func (v Viewer) To(r *projections.Reader) (Access, error) {
	a := Access{Member: v.MemberOf(r.Campaign), Whole: r, Shown: r}
	if a.Member.Role == "" {
		return Access{}, fault.Unknown(NoCampaign, r.ID.String())
	}
	if !a.IsGM() {
		a.Shown = r.Public()
	}
	return a, nil
}

// IsGM reports whether the viewer is a GM of the campaign.
func (a Access) IsGM() bool { return a.Member.Role == events.GM }

// The refusals by role.
var (
	ErrOnlyOwner = fault.Forbidden(text.Say("only the server's owner can do that", "это может только владелец сервера"))
	ErrOnlyGM    = fault.Forbidden(text.Say("only a GM can do that", "это может только мастер"))
)
