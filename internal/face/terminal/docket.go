package terminal

import (
	"fmt"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	emptyDocket  = text.Say("Nothing waits for a ruling.", "Решений никто не ждёт.")
	proposed     = text.Say("Proposed: {1}", "Предложено: {1}")
	cannotAccept = text.Say("It cannot be accepted: {1}", "Принять это нельзя: {1}")
	toAccept     = text.Say("accept {1}", "принять {1}")
	notPreviewed = text.T("add --preview to see what it would change", "добавьте --preview, чтобы увидеть последствия")
	toUphold     = text.Say("uphold {1} # …", "подтвердить {1} # …")
	toDecline    = text.Say("decline {1} # …", "отклонить {1} # …")
	proposals    = text.T("Proposals", "Предложения")
	looseEnds    = text.T("Loose ends", "Осталось доиграть")
	afterRuling  = text.Say("after ruling #{1}", "после решения #{1}")
)

// Docket writes the open disputes and proposals, each with its consequences, and the loose ends.
func (p *Page) Docket(docket client.Docket) {
	if len(docket.Disputes)+len(docket.Proposals)+len(docket.LooseEnds) == 0 {
		p.Say(emptyDocket)
	}
	for _, d := range docket.Disputes {
		p.Gap()
		p.dispute(d)
	}
	for _, open := range docket.Proposals {
		p.Gap()
		p.proposal(open)
	}
	var rows []row
	for _, end := range docket.LooseEnds {
		rows = append(rows,
			row{{bold(number(end.Entry))}, {plain(end.Line)}},
			row{nil, {warn(fmt.Sprintf("%s: %s", end.Sheet, end.OwesLabel)), faint("(" + afterRuling.In(p.Lang, end.Ruling) + ")")}})
		for _, offer := range end.Offers {
			rows = append(rows, row{nil, {typed(offer.Line), note(offer.Note)}})
		}
	}
	if len(rows) > 0 {
		p.Gap()
	}
	p.section(0, looseEnds, rows)
}

func (p *Page) dispute(d client.Dispute) {
	d.Entry.History, d.Entry.Offers = nil, nil
	p.dated(d.Entry)
	p.discussion(append([]client.Mention{d.Opened}, d.Comments...))
	// Where several members propose something, the entry's own number does not say which is meant.
	seq, contested := d.Entry.Seq, len(d.Entry.OpenDisputes) > 1
	if contested {
		seq = d.Opened.Seq
	}
	if d.Proposal != "" {
		p.line(body, bold(proposed.In(p.Lang, d.Proposal)))
		p.acceptance(seq, d.Preview, d.Problem)
	}
	if contested {
		p.line(body, typed(toDecline.In(p.Lang, seq)))
	}
	p.line(body, typed(toUphold.In(p.Lang, d.Entry.Seq)))
}

func (p *Page) proposal(open client.OpenProposal) {
	m := open.Opened
	p.heading(client.Entry{Seq: m.Seq, Note: m.Note}, m.Headline)
	p.line(body, typed(open.Line))
	p.line(body, faint(text.Join(" · ", moment(m.Time), m.Author)))
	p.discussion(open.Comments)
	p.acceptance(m.Seq, open.Preview, open.Problem)
	p.line(body, typed(toDecline.In(p.Lang, m.Seq)))
}

func (p *Page) discussion(said []client.Mention) {
	var rows []row
	for _, m := range said {
		rows = append(rows, cells(faint(number(m.Seq)), bold(m.Author), plain(m.Note)))
	}
	p.table(body, rows)
}

// acceptance writes what accepting a proposal would do, and the line that does it.
func (p *Page) acceptance(seq rules.Seq, preview *client.Entry, problem string) {
	switch {
	case problem != "":
		p.line(body, bad(cannotAccept.In(p.Lang, problem)))
	case preview == nil:
		p.line(body, typed(toAccept.In(p.Lang, seq)), note(notPreviewed.In(p.Lang)))
	default:
		consequences := *preview
		consequences.Preview = false // which would tell how to record a line that nobody has typed
		p.details(consequences)
		p.line(body, typed(toAccept.In(p.Lang, seq)))
	}
}

// Proposals writes each with what has come of it.
func (p *Page) Proposals(all []client.Proposal) {
	var rows []row
	for _, one := range all {
		rows = append(rows, row{{bold(number(one.Opened.Seq))}, {faint(one.Opened.Author)}, {plain(one.Line), note(one.Opened.Note)}}, row{nil, nil, fate(one)})
	}
	p.section(0, proposals, rows)
}

func fate(proposal client.Proposal) cell {
	switch proposal.Fate {
	case client.Open:
		return cell{warn(proposal.FateText)}
	case client.Declined:
		return cell{bad(proposal.FateText), note(proposal.End.Note)}
	default:
		return cell{plain(proposal.FateText)}
	}
}
