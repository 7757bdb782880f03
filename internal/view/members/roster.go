package members

import (
	"cmp"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// LinkTo makes a token's link on a server at an origin, such as https://dice.example.
func LinkTo(origin, token string) client.Link {
	return client.Link{Token: token, URL: origin + "/join/" + token}
}

// MembershipOf takes the zero Member for a name that nobody has.
func MembershipOf(m projections.Member) client.Membership {
	if m.ID == uuid.Nil {
		return client.NewMember
	}
	return cmp.Or(client.Membership(m.Role), client.Dismissed)
}

// Invitee is the member to whose account an invitation would lead.
type Invitee struct {
	client.Member
	Membership client.Membership
}

// Welcome says what a link signs in to. A link of the server's owner has no campaign.
type Welcome struct {
	Campaign *client.Campaign
}

// Roster tells the members who have not been dismissed.
func (pr Presenter) Roster() (client.Roster, error) {
	roster := pr.Reader.Roster
	told := client.Roster{Members: []client.Member{}, Public: roster.Public, EnteredDice: roster.EnteredDice, OwnerName: roster.OwnerName}
	told.OwnSheets, told.MaxMod = roster.OwnSheets, roster.MaxMod
	for _, m := range roster.Members {
		if m.Role != "" {
			told.Members = append(told.Members, pr.memberWithSheets(m))
		}
	}
	return told, nil
}

func (pr Presenter) memberWithSheets(m projections.Member) client.Member {
	told := view.MemberOf(m, pr.Lang)
	for _, s := range pr.Now.Sheets {
		if m.Role != "" && pr.Reader.Roster.PlayerOf(s.ID) == m {
			told.Sheets = append(told.Sheets, s.Name)
		}
	}
	return told
}

// Invitee tells who has a name already.
func (pr Presenter) Invitee(name string) (Invitee, error) {
	m := pr.Reader.Roster.MemberNamed(name)
	return Invitee{pr.memberWithSheets(m), MembershipOf(m)}, nil
}

// Invitation tells what the entry of an invitation did. It has no link.
func (pr Presenter) Invitation(seq rules.Seq) (client.Invitation, error) {
	e, err := ruling.Find(pr.Reader, seq)
	if err != nil {
		return client.Invitation{}, err
	}
	change := e.Consequences.Roster
	return client.Invitation{Seq: seq, Member: view.MemberOf(change.Now, pr.Lang), Was: MembershipOf(change.Was), Notes: pr.Notes(e)}, nil
}
