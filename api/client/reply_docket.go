package client

import "letopis/rules"

// Docket is what waits for a GM, oldest first.
type Docket struct {
	Disputes  []Dispute  `json:"disputes"`
	LooseEnds []LooseEnd `json:"loose_ends"`
}

// Dispute is an open dispute with all that a GM needs to settle it.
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
