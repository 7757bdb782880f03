package view

import (
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/record"
	"letopis/internal/text"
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
		if m.Role == "" {
			continue
		}
		member := MemberOf(m, t.lang)
		for _, s := range t.now.Sheets {
			if roster.Owners[s.ID] == m.ID {
				member.Sheets = append(member.Sheets, s.Name)
			}
		}
		told.Members = append(told.Members, member)
	}
	return told, nil
}
