package view

import (
	"cmp"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
)

// Roster is who sits at a campaign's table.
type Roster struct {
	Members []Member `json:"members"`
	// Public lets anyone read the campaign, and EnteredDice lets players give faces by hand.
	Public      bool `json:"public"`
	EnteredDice bool `json:"entered_dice"`
}

// Member is a person at the table. The server's owner and a visitor have a role but no id or name.
type Member struct {
	ID        uuid.UUID   `json:"id,omitzero"`
	Name      string      `json:"name,omitempty"`
	Role      events.Role `json:"role" enum:"gm,player,spectator"`
	RoleLabel string      `json:"role_label"`
	// Sheets are those that were handed to them. Only a roster lists them.
	Sheets []string `json:"sheets,omitempty"`
}

// Link is a way to sign in. It is shown once.
type Link struct {
	Token string `json:"token"`
	// URL is where a browser trades the token for one of its own.
	URL string `json:"url"`
}

// LinkTo makes a token's link on a server at an origin, such as https://dice.example.
func LinkTo(origin, token string) Link { return Link{Token: token, URL: origin + "/join/" + token} }

// Invitation is a member's link, with the entry that records it.
type Invitation struct {
	Link
	Seq    rules.Seq `json:"seq"`
	Member Member    `json:"member"`
	// Was says whether the name was a member's already, and in which role. Notes say in words what that means.
	Was   Membership `json:"was" enum:"new,dismissed,gm,player,spectator"`
	Notes []string   `json:"notes,omitempty"`
}

// Membership is how a name stands at a table: one of these, or a member's role.
type Membership string

// The memberships that are no role.
const (
	NewMember Membership = "new"
	Dismissed Membership = "dismissed"
)

// MembershipOf takes the zero Member for a name that nobody has.
func MembershipOf(m projections.Member) Membership {
	if m.ID == uuid.Nil {
		return NewMember
	}
	return cmp.Or(Membership(m.Role), Dismissed)
}

// Invitee is the member to whose account an invitation would lead.
type Invitee struct {
	Member
	Membership Membership
}

// Welcome says what a link signs in to. A link of the server's owner has no campaign.
type Welcome struct {
	Campaign *Campaign `json:"campaign,omitempty"`
}

// Device is one token. Those of the server's owner have no campaign or member.
type Device struct {
	ID       string    `json:"id"`
	Campaign string    `json:"campaign,omitempty"`
	Member   string    `json:"member,omitempty"`
	Label    string    `json:"label,omitempty"`
	Issued   time.Time `json:"issued"`
	// Link means that no browser has used it yet.
	Link bool `json:"link,omitempty"`
	// Current is the token of this request.
	Current bool `json:"current,omitempty"`
}

// MemberOf tells a member.
func MemberOf(m projections.Member, lang text.Lang) Member {
	return Member{ID: m.ID, Name: m.Name, Role: m.Role, RoleLabel: record.RoleLabel(m.Role, lang)}
}

// Roster tells the members who have not been dismissed.
func (t *Teller) Roster() (Roster, error) {
	roster := t.reader.Roster
	told := Roster{Members: []Member{}, Public: roster.Public, EnteredDice: roster.EnteredDice}
	for _, m := range roster.Members {
		if m.Role != "" {
			told.Members = append(told.Members, t.memberWithSheets(m))
		}
	}
	return told, nil
}

func (t *Teller) memberWithSheets(m projections.Member) Member {
	told := MemberOf(m, t.lang)
	for _, s := range t.now.Sheets {
		if m.Role != "" && t.reader.Roster.PlayerOf(s.ID) == m {
			told.Sheets = append(told.Sheets, s.Name)
		}
	}
	return told
}

// Invitee tells who has a name already.
func (t *Teller) Invitee(name string) (Invitee, error) {
	m := t.reader.Roster.MemberNamed(name)
	return Invitee{t.memberWithSheets(m), MembershipOf(m)}, nil
}

// Invitation tells what the entry of an invitation did. It has no link.
func (t *Teller) Invitation(seq rules.Seq) (Invitation, error) {
	e, err := ruling.Find(t.reader, seq)
	if err != nil {
		return Invitation{}, err
	}
	change := e.Consequences.Roster
	return Invitation{Seq: seq, Member: MemberOf(change.Now, t.lang), Was: MembershipOf(change.Was), Notes: t.rosterNotes(e)}, nil
}
