package view

import (
	"cmp"

	"letopis/events"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
)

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
}

// Docket tells the open disputes, without their previews, and the loose ends.
func (t *Teller) Docket() (Docket, error) {
	told := Docket{Disputes: []Dispute{}, LooseEnds: []LooseEnd{}}
	open, err := t.reader.OpenDisputes()
	if err != nil {
		return told, err
	}
	for _, e := range open {
		dispute, err := t.dispute(e)
		if err != nil {
			return told, err
		}
		told.Disputes = append(told.Disputes, dispute)
	}
	loose, err := t.reader.LooseEnds()
	for _, l := range loose {
		end, err := t.looseEnd(l)
		if err != nil {
			return told, err
		}
		told.LooseEnds = append(told.LooseEnds, end)
	}
	return told, err
}

func (t *Teller) dispute(opened *projections.Entry) (told Dispute, err error) {
	told.Proposal = opened.Record.Proposal
	if told.Opened, err = t.mention(opened); err != nil {
		return told, err
	}
	told.Entry, err = t.Entry(opened.Target)
	for _, m := range told.Entry.History {
		if m.Seq > opened.Seq && m.Action == rules.Word(events.Commented) {
			told.Comments = append(told.Comments, m)
		}
	}
	return told, err
}

func (t *Teller) looseEnd(l *projections.LooseEnd) (LooseEnd, error) {
	origin, err := ruling.Find(t.reader, l.Mark.ID.Entry)
	if err != nil {
		return LooseEnd{}, err
	}
	s := t.now.Sheet(l.Sheet)
	told := LooseEnd{Ruling: l.Ruling, Line: t.played(origin), Debt: t.debt(s, cmp.Or(origin.Scene, s.Scene), l.Mark.Owes, origin)}
	if open, ok := s.Marks.From(l.Mark.Kind, origin.Seq); ok {
		told.Offers = t.offers(t.now, s, open)
	}
	return told, nil
}
