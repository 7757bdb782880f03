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
	// Name is the campaign's name, an invited member's, or the owner's.
	Name   string    `json:"name,omitempty"`
	Member uuid.UUID `json:"member,omitzero"`
	Role   Role      `json:"role,omitempty"`
	Sheet  rules.ID  `json:"sheet,omitzero"`
	// Crowd lists the sheets of a handover, if there are several. Sheet is then the first.
	// A slice would stop programs from comparing records; [Record.Sheets] reads it.
	Crowd *[]rules.ID `json:"crowd,omitempty"`
	// Proposal is the ruling that a dispute asks for, as it was typed.
	Proposal string `json:"proposal,omitempty"`
	// Ask is what a proposal or a dispute asks for. Without it, Proposal is read when it is accepted.
	Ask *Ask `json:"ask,omitempty"`
	// Ends is the proposal or the dispute that this record declines, withdraws or replaces.
	Ends rules.Seq `json:"ends,omitempty"`
	// Public lets anyone read the campaign, and EnteredDice lets players give faces by hand.
	Public      *bool `json:"public,omitempty"`
	EnteredDice *bool `json:"entered_dice,omitempty"`
	// OwnSheets lets players add sheets and edit their own.
	OwnSheets *bool `json:"own_sheets,omitempty"`
	// MaxMod is the largest modifier, either way, that a player may give a roll, or [NoMaxMod].
	MaxMod *int64 `json:"max_mod,omitempty"`
}

// NoMaxMod lifts the limit on players' modifiers.
const NoMaxMod int64 = -1

// Sheets lists those that the record hands over.
func (r *Record) Sheets() []rules.ID {
	if r.Crowd != nil {
		return *r.Crowd
	}
	return rules.Intent{Actor: r.Sheet}.Actors()
}

// RecordType is a kind of record.
type RecordType string

// The records.
const (
	// Founded is a campaign's first entry.
	Founded RecordType = "founded"
	// Disputed opens a dispute on Target, for the reason in the note.
	Disputed RecordType = "dispute"
	// Commented adds the note to the thread of Target.
	Commented RecordType = "comment"
	// Proposed puts a line to the GM. The entry that accepts it is that line, with [Author.Accepts].
	Proposed RecordType = "propose"
	// Declined and Withdrawn close Ends. Target is that proposal, or the entry that it disputes.
	Declined  RecordType = "decline"
	Withdrawn RecordType = "withdraw"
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
	// HandedOver gives Sheet, or its Crowd, to Member, or to nobody.
	HandedOver RecordType = "handover"
	// Permitted changes Public, EnteredDice, OwnSheets or MaxMod.
	Permitted RecordType = "permit"
	// Introduced gives the owner of the data directory a Name in this campaign, or none.
	Introduced RecordType = "call-me"
	// Rekeyed follows an import or a restore. It discloses no key and commits to a new one.
	// It has a Name if another campaign had this one's.
	Rekeyed RecordType = "rekeyed"
	// Renamed gives the campaign another Name.
	Renamed RecordType = "rename-campaign"
	// Archived stops play until Unarchived.
	Archived   RecordType = "archive-campaign"
	Unarchived RecordType = "unarchive-campaign"
)

// Role says what a member may do.
type Role string

// The roles.
const (
	GM        Role = "gm"
	Player    Role = "player"
	Spectator Role = "spectator"
)
