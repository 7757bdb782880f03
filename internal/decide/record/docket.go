package record

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/history"
	"letopis/rules"
)

var (
	notDisputed   = text.Say("entry {1} has no open dispute, and is no proposal", "по записи {1} нет открытого спора, и это не предложение")
	whichProposal = text.Say("several proposals concern entry {1}; give the number of the one that you mean: {2}",
		"по записи {1} есть несколько предложений; укажите номер нужного: {2}")
	notYours = text.Say("only its author can withdraw entry {1}; a GM can decline it", "отозвать запись {1} может только её автор; мастер может её отклонить")

	wasAccepted = text.Say("the proposal in entry {1} was accepted already, in entry {2}", "предложение из записи {1} уже принято в записи {2}")
	wasEnded    = map[rules.Word]*text.Phrase{
		decline:  text.Say("the proposal in entry {1} was declined in entry {2}", "предложение из записи {1} отклонено в записи {2}"),
		Withdraw: text.Say("the proposal in entry {1} was withdrawn in entry {2}", "предложение из записи {1} отозвано в записи {2}"),
		dispute:  text.Say("the proposal in entry {1} was replaced by the one in entry {2}", "предложение из записи {1} заменено другим, в записи {2}"),
	}
)

// Pending finds the open proposal or dispute that a number stands for: its own, or that of the disputed entry.
// Where an entry has several disputes, it takes the only one that is meant.
func Pending(h *history.Reader, seq rules.Seq, meant func(*history.Entry) bool) (*history.Entry, error) {
	e, err := ruling.Find(h, seq)
	switch {
	case err != nil:
		return nil, err
	case e.Verb == Propose, e.Verb == dispute:
		return e, checkPending(h, e)
	}
	open, err := h.DisputesOf(seq)
	if err != nil {
		return nil, err
	}
	if open == nil {
		return nil, fault.Refused(notDisputed, seq)
	}
	var numbers []string
	found := open[0]
	for _, one := range open {
		if meant(one) {
			found, numbers = one, append(numbers, rules.ID{Entry: one.Seq}.String())
		}
	}
	if len(numbers) > 1 {
		return nil, fault.Refused(whichProposal, seq, numbers)
	}
	return found, nil
}

func checkPending(h *history.Reader, e *history.Entry) error {
	if h.IsPending(e.Seq) {
		return nil
	}
	end, err := h.EndOf(e)
	switch {
	case err != nil:
		return err
	case end == nil:
		return fault.Refused(notDisputed, e.Target)
	case end.Author.Accepts == e.Seq || wasEnded[end.Verb] == nil:
		return fault.Refused(wasAccepted, e.Seq, end.Seq)
	default:
		return fault.Refused(wasEnded[end.Verb], e.Seq, end.Seq)
	}
}

// HasProposal reports whether a proposal or a dispute has a line to accept.
func HasProposal(e *history.Entry) bool { return e.Record.Ask != nil || e.Record.Proposal != "" }

// end declines or withdraws. A dispute's end is filed under the disputed entry, with the rest of its thread.
func (d Drafter) end(r *events.Record) error {
	mayEnd := func(e *history.Entry) bool { return r.Type == events.Declined || e.Author.Member == d.Author.ID }
	e, err := Pending(d.History, r.Target, mayEnd)
	if err != nil {
		return err
	}
	if !mayEnd(e) {
		return fault.Forbidden(notYours, e.Seq)
	}
	if r.Ends, r.Target = e.Seq, e.Seq; e.Verb == dispute {
		r.Target = e.Target
	}
	return nil
}

// LastProposal returns the author's latest open proposal, or 0.
func (d Drafter) LastProposal() rules.Seq {
	for _, p := range slices.Backward(d.History.Proposals()) {
		if p.Member == d.Author.ID && p.EndedBy == 0 {
			return p.Seq
		}
	}
	return 0
}
