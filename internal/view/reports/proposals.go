package reports

import (
	"letopis/api/client"
	"letopis/internal/view/entries"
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
