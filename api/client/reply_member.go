package client

import (
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
)

// Roster is who sits at a campaign's table.
type Roster struct {
	Members []Member `json:"members"`
	// Public lets anyone read the campaign, and EnteredDice lets players give faces by hand.
	Public      bool `json:"public"`
	EnteredDice bool `json:"entered_dice"`
	// OwnSheets lets players add sheets and edit their own. MaxMod, if set, is the largest modifier that they may give a roll, either way.
	OwnSheets bool   `json:"own_sheets"`
	MaxMod    *int64 `json:"max_mod,omitempty"`
	// OwnerName is what the server's owner is called in this campaign, if they have taken a name.
	OwnerName string `json:"owner_name,omitempty"`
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

// Devices lists the tokens that a viewer can revoke.
type Devices struct {
	Devices []Device `json:"devices"`
}

// Revoked names the device whose token no longer works.
type Revoked struct {
	Revoked string `json:"revoked"`
}
