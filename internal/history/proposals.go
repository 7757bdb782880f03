package history

import (
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
)

// Proposal is a line that a member has put to the GM.
type Proposal struct {
	Seq    rules.Seq `json:"seq"`
	Member uuid.UUID `json:"member,omitzero"`
	// EndedBy is the entry that accepted, declined or withdrew it. No ruling on that entry opens it again.
	EndedBy rules.Seq `json:"ended_by,omitempty"`
}

// keepEnded is how many of a member's ended proposals the bookmarks hold, to tell them what came of those.
const keepEnded = 10

// Proposals returns the open ones and each member's latest ended ones, oldest first. The caller must not change them.
func (r *Reader) Proposals() []Proposal { return r.head.Proposals }

// Ends returns the proposal or the dispute that the entry accepts, declines, withdraws or replaces, or 0.
func (e *Entry) Ends() rules.Seq {
	if e.Record != nil && e.Record.Ends != 0 {
		return e.Record.Ends
	}
	return e.Author.Accepts
}

func proposalsAfter(all []Proposal, e *Entry) []Proposal {
	if e.Verb == rules.Word(events.Proposed) {
		return append(slices.Clip(all), Proposal{Seq: e.Seq, Member: e.Author.Member})
	}
	i := slices.IndexFunc(all, func(p Proposal) bool { return p.Seq == e.Ends() })
	if i < 0 {
		return all
	}
	all = slices.Clone(all)
	all[i].EndedBy = e.Seq
	ended, earliest := 0, i
	for j, p := range all {
		if p.Member == all[i].Member && p.EndedBy != 0 {
			if ended++; p.EndedBy < all[earliest].EndedBy {
				earliest = j
			}
		}
	}
	if ended > keepEnded {
		return slices.Delete(all, earliest, earliest+1)
	}
	return all
}

// noteOnEnded tells a proposal or a dispute what has ended it.
func (f *folded) noteOnEnded() error {
	if seq := f.entry.Ends(); seq == 0 || seq == f.entry.Target {
		return nil
	}
	ended, err := f.Entry(f.entry.Ends())
	if ended != nil {
		f.mention(ended)
	}
	return err
}

// IsPending reports whether an entry is a proposal or a dispute that is still open.
func (r *Reader) IsPending(seq rules.Seq) bool {
	return slices.ContainsFunc(r.head.Proposals, func(p Proposal) bool { return p.Seq == seq && p.EndedBy == 0 }) ||
		slices.ContainsFunc(r.head.Disputes, func(d Dispute) bool { return d.Seq == seq })
}

// EndOf returns the latest entry that [Entry.Ends] a proposal or a dispute, or nil.
func (r *Reader) EndOf(e *Entry) (*Entry, error) {
	for _, seq := range slices.Backward(e.MentionedBy) {
		if later, err := r.Entry(seq); later == nil || later.Ends() == e.Seq {
			return later, err
		}
	}
	return nil, nil
}

// LastPlayed returns the number of a member's latest play entry, or 0.
func (r *Reader) LastPlayed(member uuid.UUID) rules.Seq { return r.head.LastPlayBy[member] }
