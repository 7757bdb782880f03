package client

import "letopis/rules"

// Docket is what waits for a GM, oldest first.
type Docket struct {
	Disputes  []Dispute      `json:"disputes"`
	LooseEnds []LooseEnd     `json:"loose_ends"`
	Proposals []OpenProposal `json:"proposals"`
}

// Dispute is an open dispute with all that a GM needs to settle it. An entry has one for each member who
// proposes something else, and accept then takes the number of Opened.
type Dispute struct {
	// Entry is the disputed one, and Opened the entry that disputes it.
	Entry    Entry     `json:"entry"`
	Opened   Mention   `json:"opened"`
	Comments []Mention `json:"comments,omitempty"`
	Proposal string    `json:"proposal,omitempty"`
	// Preview is what accepting the proposal would do, and Problem is why it cannot be accepted.
	Preview *Entry `json:"preview,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// LooseEnd is an answer that came to be owed because of a ruling. Upholding its entry drops it from the docket.
type LooseEnd struct {
	Debt
	Ruling rules.Seq `json:"ruling"`
	// Line is the entry that waits for the answer.
	Line string `json:"line"`
	// Headline tells the entry that is left open.
	Headline string `json:"headline"`
}

// Proposal is a line that a member has put to the GM, by itself or in a dispute, and what has come of it.
type Proposal struct {
	// Opened is the entry that made it. Its number is what accept, decline and withdraw take.
	Opened Mention `json:"opened"`
	// Line is what it asks for, with today's names. A dispute may have none.
	Line string `json:"line,omitempty"`
	// Mine means that the viewer made it.
	Mine bool `json:"mine,omitempty"`
	Fate Fate `json:"fate" enum:"open,accepted,declined,withdrawn,replaced,settled"`
	// FateText says the same in words, and End is the entry that did it, with its reason.
	FateText string   `json:"fate_text"`
	End      *Mention `json:"end,omitempty"`
}

// Fate is what has come of a proposal.
type Fate string

// The fates. Only a dispute is replaced by its author's next, or settled by some other ruling.
const (
	Open      Fate = "open"
	Accepted  Fate = "accepted"
	Declined  Fate = "declined"
	Withdrawn Fate = "withdrawn"
	Replaced  Fate = "replaced"
	Settled   Fate = "settled"
)

// OpenProposal is a proposal with all that a GM needs to answer it.
type OpenProposal struct {
	Proposal
	Comments []Mention `json:"comments,omitempty"`
	// Preview is what accepting it would do, and Problem is why it cannot be accepted.
	Preview *Entry `json:"preview,omitempty"`
	Problem string `json:"problem,omitempty"`
}
