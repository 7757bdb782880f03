package reports

import (
	"cmp"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/decide/ruling"
	"letopis/internal/view/entries"
	"letopis/projections"
	"letopis/rules"
)

// Docket tells the open disputes and proposals, without their previews, and the loose ends.
func (pr Presenter) Docket() (client.Docket, error) {
	told := client.Docket{Disputes: []client.Dispute{}, LooseEnds: []client.LooseEnd{}}
	open, err := pr.Reader.OpenDisputes()
	if err != nil {
		return told, err
	}
	for _, e := range open {
		dispute, err := pr.dispute(e)
		if err != nil {
			return told, err
		}
		told.Disputes = append(told.Disputes, dispute)
	}
	if told.Proposals, err = pr.openProposals(); err != nil {
		return told, err
	}
	loose, err := pr.Reader.LooseEnds()
	for _, l := range loose {
		end, err := pr.looseEnd(l)
		if err != nil {
			return told, err
		}
		told.LooseEnds = append(told.LooseEnds, end)
	}
	return told, err
}

func (pr Presenter) dispute(opened *projections.Entry) (told client.Dispute, err error) {
	told.Proposal = pr.Proposed(opened)
	if told.Opened, err = pr.Mention(opened); err != nil {
		return told, err
	}
	if told.Entry, err = entries.Of(pr.Presenter).Entry(opened.Target); err != nil {
		return told, err
	}
	// What was said before its author changed the proposal is still part of the dispute.
	for err == nil && opened.Record != nil && opened.Record.Ends != 0 && opened.Record.Ends < opened.Seq {
		opened, err = ruling.Find(pr.Reader, opened.Record.Ends)
	}
	if err == nil {
		told.Comments = commentsAfter(opened.Seq, told.Entry.History)
	}
	return told, err
}

func commentsAfter(seq rules.Seq, history []client.Mention) (comments []client.Mention) {
	for _, m := range history {
		if m.Seq > seq && m.Action == rules.Word(events.Commented) {
			comments = append(comments, m)
		}
	}
	return comments
}

func (pr Presenter) openProposals() ([]client.OpenProposal, error) {
	open := []client.OpenProposal{}
	for _, p := range pr.Reader.Proposals() {
		if p.EndedBy != 0 {
			continue
		}
		e, err := entries.Of(pr.Presenter).Entry(p.Seq)
		if err != nil {
			return nil, err
		}
		open = append(open, client.OpenProposal{Proposal: *e.Proposal, Comments: commentsAfter(p.Seq, e.History)})
	}
	return open, nil
}

func (pr Presenter) looseEnd(l *projections.LooseEnd) (client.LooseEnd, error) {
	origin, err := ruling.Find(pr.Reader, l.Mark.ID.Entry)
	if err != nil {
		return client.LooseEnd{}, err
	}
	s := pr.Now.Sheet(l.Sheet)
	told := client.LooseEnd{Ruling: l.Ruling, Headline: pr.Event(origin), Line: pr.Played(origin), Debt: pr.debt(s, cmp.Or(origin.Scene, s.Scene), l.Mark.Owes, origin)}
	if open, ok := s.Marks.From(l.Mark.Kind, origin.Seq); ok {
		told.Offers = pr.Offers(pr.Now, s, open)
	}
	return told, nil
}
