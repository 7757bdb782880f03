package events

import (
	"github.com/google/uuid"

	"letopis/rules"
)

// Record is a fact about the campaign that no ruling removes. Its type says which fields it uses.
type Record struct {
	Type RecordType `json:"type"`
	// Target is the entry that the record concerns.
	Target rules.Seq `json:"target,omitempty"`
	// Name is a new campaign's name, an invited member's, or the owner's.
	Name   string    `json:"name,omitempty"`
	Member uuid.UUID `json:"member,omitzero"`
	Role   Role      `json:"role,omitempty"`
	Sheet  rules.ID  `json:"sheet,omitzero"`
	// Proposal is the ruling that a dispute asks for, as a line.
	Proposal string `json:"proposal,omitempty"`
	// Public lets anyone read the campaign, and EnteredDice lets players give faces by hand.
	Public      *bool `json:"public,omitempty"`
	EnteredDice *bool `json:"entered_dice,omitempty"`
}

// RecordType is a kind of record.
type RecordType string

// The records.
const (
	// Founded is a campaign's first entry.
	Founded RecordType = "founded"
	// Disputed opens a dispute on Target, for the reason in the note.
	Disputed RecordType = "dispute"
	// Commented adds the note to the dispute on Target.
	Commented RecordType = "comment"
	// Posted gives Target the body's forum link.
	Posted RecordType = "post"
	// Revealed opens every sealed body about Target to all.
	Revealed RecordType = "reveal"
	// Invited makes a Member with a Name and a Role, or gives one a new way in.
	Invited RecordType = "invited"
	// Recast gives Member another Role.
	Recast RecordType = "role"
	// Dismissed ends Member's access and frees their sheets.
	Dismissed RecordType = "dismiss"
	// HandedOver gives Sheet to Member, or to nobody.
	HandedOver RecordType = "handover"
	// Permitted changes Public or EnteredDice.
	Permitted RecordType = "permit"
	// Introduced gives the owner of the data directory a Name in this campaign, or none.
	Introduced RecordType = "call-me"
	// Rekeyed follows an import or a restore. It discloses no key and commits to a new one.
	Rekeyed RecordType = "rekeyed"
)

// Role says what a member may do.
type Role string

// The roles.
const (
	GM        Role = "gm"
	Player    Role = "player"
	Spectator Role = "spectator"
)
