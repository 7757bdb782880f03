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

// Docket tells the open disputes, without their previews, and the loose ends.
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
	told.Proposal = opened.Record.Proposal
	if told.Opened, err = pr.Mention(opened); err != nil {
		return told, err
	}
	told.Entry, err = entries.Of(pr.Presenter).Entry(opened.Target)
	for _, m := range told.Entry.History {
		if m.Seq > opened.Seq && m.Action == rules.Word(events.Commented) {
			told.Comments = append(told.Comments, m)
		}
	}
	return told, err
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
