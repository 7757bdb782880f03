package reports

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/view/entries"
	"letopis/projections"
	"letopis/rules"
)

// newsFor is for how many entries an answer stays news to a member who has played on since.
const newsFor = 50

// Proposals tells those that are open, and those of the viewer's that the GM has lately answered, oldest first.
func (pr Presenter) Proposals() (told []client.Proposal, err error) {
	var seqs []rules.Seq
	for _, p := range pr.Reader.Proposals() {
		news := p.EndedBy > min(pr.Reader.Head.Seq-newsFor, pr.Reader.LastPlayed(p.Member))
		if p.EndedBy == 0 || (p.Member == pr.Member.ID && !pr.IsGM() && news) {
			seqs = append(seqs, p.Seq)
		}
	}
	found, err := pr.Reader.Entries(seqs)
	for _, e := range found {
		proposal, err := entries.Of(pr.Presenter).Proposal(e)
		if err != nil {
			return nil, err
		}
		if proposal.Fate != client.Withdrawn {
			told = append(told, proposal)
		}
	}
	return told, err
}

// Counters tells a player what others propose for the entries that they dispute.
func (pr Presenter) Counters() (told []client.Proposal, err error) {
	if pr.Member.Role != events.Player {
		return nil, nil
	}
	open, err := pr.Reader.OpenDisputes()
	for _, e := range open {
		disputedToo := func(own *projections.Entry) bool { return own.Target == e.Target && own.Author.Member == pr.Member.ID }
		if e.Author.Member == pr.Member.ID || !slices.ContainsFunc(open, disputedToo) {
			continue
		}
		counter, err := entries.Of(pr.Presenter).Proposal(e)
		if err != nil {
			return nil, err
		}
		if counter.Line != "" {
			told = append(told, counter)
		}
	}
	return told, err
}
