package entries

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

var (
	proposedBy = text.Say("proposed by {1}, in entry {2}", "по предложению из записи {2}, автор — {1}")

	stillOpen   = text.T("waits for the GM", "ждёт ответа мастера")
	settled     = text.T("closed by a ruling", "закрыто решением мастера")
	acceptedBut = text.Say("accepted in entry {1}, which no longer counts: {2}", "принято в записи {1}, но она больше не действует: {2}")
	fateTexts   = map[client.Fate]*text.Phrase{
		client.Accepted:  text.Say("accepted in entry {1}", "принято в записи {1}"),
		client.Declined:  text.Say("declined in entry {1}", "отклонено в записи {1}"),
		client.Withdrawn: text.Say("withdrawn in entry {1}", "отозвано в записи {1}"),
		client.Replaced:  text.Say("replaced by entry {1}", "заменено записью {1}"),
	}
	fates = map[rules.Word]client.Fate{
		rules.Word(events.Declined): client.Declined, rules.Word(events.Withdrawn): client.Withdrawn, rules.Word(events.Disputed): client.Replaced,
	}
)

// Proposal tells a proposal or a dispute, and what has come of it.
func (pr Presenter) Proposal(e *projections.Entry) (told client.Proposal, err error) {
	told = client.Proposal{Line: pr.Proposed(e), Fate: client.Open, FateText: stillOpen.In(pr.Lang)}
	told.Mine = e.Author.Member == pr.Member.ID && pr.Member.Role != events.Spectator && !pr.Archived()
	if told.Opened, err = pr.Mention(e); err != nil || pr.Reader.IsPending(e.Seq) || e.Seq > pr.Reader.Head.Seq {
		return told, err
	}
	end, err := pr.Reader.EndOf(e)
	if end == nil {
		told.Fate, told.FateText = client.Settled, settled.In(pr.Lang)
		return told, err
	}
	told.Fate = cmp.Or(fates[end.Verb], client.Accepted)
	told.FateText = pr.Say(fateTexts[told.Fate], end.Seq)
	if status, label := pr.Status(end); status != events.Standing {
		told.FateText = pr.Say(acceptedBut, end.Seq, label)
	}
	told.End = new(client.Mention)
	*told.End, err = pr.Mention(end)
	return told, err
}

// TellProposals adds to an entry whose proposal it was, what came of the one that it makes, and those that dispute it.
func (pr Presenter) TellProposals(told *client.Entry, e *projections.Entry) error {
	if told.Accepts, told.Proposer = e.Author.Accepts, e.Author.Proposer; told.Accepts != 0 {
		asked, err := pr.Reader.Entry(told.Accepts)
		if err != nil {
			return err
		}
		if asked != nil && asked.Author.Via != "" {
			told.Proposer = pr.Author(asked)
		}
		told.Proposer = cmp.Or(told.Proposer, pr.Reader.Roster.OwnerName, view.TheOwner.In(pr.Lang))
		addNote(told, pr.Say(proposedBy, told.Proposer, told.Accepts))
	}
	if e.Verb == rules.Word(events.Proposed) || e.Verb == rules.Word(events.Disputed) {
		proposal, err := pr.Proposal(e)
		if err != nil {
			return err
		}
		if told.Proposal = &proposal; proposal.End != nil || (e.Verb == rules.Word(events.Proposed) && e.Seq <= pr.Reader.Head.Seq) {
			addNote(told, proposal.FateText)
		}
	}
	open, err := pr.Reader.DisputesOf(e.Seq)
	for _, dispute := range open {
		proposal, err := pr.Proposal(dispute)
		if err != nil {
			return err
		}
		told.OpenDisputes = append(told.OpenDisputes, proposal)
	}
	return err
}

func addNote(told *client.Entry, note string) {
	if told.Notes = append(slices.Clip(told.Notes), note); told.Report != nil {
		told.Report.Notes = append(slices.Clip(told.Report.Notes), note)
	}
}
