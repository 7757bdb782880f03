package news

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/decide/ruling"
	"letopis/internal/view/entries"
	"letopis/projections"
	"letopis/rules"
)

// Duties are what waits for one member, and what has befallen them.
type Duties struct {
	// Debts are those of their own sheets. A GM has those that nobody plays too.
	Debts []Debt
	// Asked are the open disputes and proposals of others, for a GM.
	Asked []rules.Seq
	// Befell are the latest entries of others that answered them, struck their sheets or marked those away. A GM hears of any that is away.
	Befell []client.Entry
	// Through is the last entry that was looked at for those.
	Through rules.Seq
}

const mostBefell = 10

// Duties tells the viewer's, with what has befallen them after an entry.
func (pr Presenter) Duties(after rules.Seq) (d Duties, err error) {
	if pr.Archived() {
		return Duties{Through: pr.Reader.Head.Seq}, nil
	}
	d.Debts, err = pr.debts(rules.ID{}, func(sheet rules.ID) bool {
		return pr.IsPlayerOf(sheet) || (pr.IsGM() && pr.Reader.Roster.PlayerOf(sheet).Role == "")
	})
	if err == nil && pr.IsGM() {
		d.Debts = append(d.Debts, pr.rounds()...)
		d.Asked, err = pr.asked()
	}
	d.Through = pr.Reader.Head.Seq
	for seq := d.Through; err == nil && seq > after && d.Through-seq < mostRead && len(d.Befell) < mostBefell; seq-- {
		if slices.ContainsFunc(d.Debts, func(debt Debt) bool { return debt.Entry == seq && !debt.Post }) { // it is told with the debt
			continue
		}
		var befell bool
		if befell, err = pr.befell(seq); befell {
			var told client.Entry
			told, err = entries.Of(pr.Presenter).Entry(seq)
			d.Befell = slices.Insert(d.Befell, 0, told)
		}
	}
	return d, err
}

func (pr Presenter) asked() (seqs []rules.Seq, err error) {
	disputes, err := pr.Reader.OpenDisputes()
	for _, e := range disputes {
		if e.Author.Member != pr.Member.ID {
			seqs = append(seqs, e.Seq)
		}
	}
	for _, p := range pr.Reader.Proposals() {
		if p.EndedBy == 0 && p.Member != pr.Member.ID {
			seqs = append(seqs, p.Seq)
		}
	}
	slices.Sort(seqs)
	return slices.Compact(seqs), err
}

func (pr Presenter) befell(seq rules.Seq) (bool, error) {
	e, err := ruling.Find(pr.Reader, seq)
	switch {
	case err != nil:
		return false, err
	case e.Author.Table:
		return e.Action == rules.Away && (pr.IsGM() || pr.IsPlayerOf(e.Intent.Actor)), nil
	case e.Author.Member == pr.Member.ID:
		return false, nil
	case pr.strikes(e):
		return true, nil
	case e.Ends() != 0:
		ended, err := ruling.Find(pr.Reader, e.Ends())
		if err != nil || ended.Author.Member == pr.Member.ID {
			return err == nil, err
		}
	}
	return pr.settlesOwnDispute(e)
}

// strikes reports a ruling, or another sheet's action, that changes a sheet of the viewer's.
func (pr Presenter) strikes(e *projections.Entry) bool {
	own := func(c rules.Change) bool { return pr.IsPlayerOf(c.Sheet) }
	if e.Ruling != nil {
		return slices.ContainsFunc(e.Consequences.Changes, own)
	}
	actor := e.Intent.Actor
	// What is aimed at a pilot lands on their machine, which nobody need play.
	aimed := slices.ContainsFunc(e.Intent.Args["target"].IDs(), pr.IsPlayerOf)
	return e.Status == events.Standing && !actor.IsZero() && !pr.IsPlayerOf(actor) && slices.ContainsFunc(e.Changes, func(c rules.Change) bool {
		return c.Key != rules.IsActing && (own(c) || (aimed && c.Sheet != actor && c.To < c.From))
	})
}

// settlesOwnDispute reports the first ruling on an entry since the viewer disputed it.
func (pr Presenter) settlesOwnDispute(e *projections.Entry) (open bool, err error) {
	if e.Ruling == nil || e.Target == 0 {
		return false, nil
	}
	target, err := ruling.Find(pr.Reader, e.Target)
	if err != nil {
		return false, err
	}
	mentions, err := pr.Reader.Entries(target.MentionedBy)
	var own rules.Seq
	for _, m := range mentions {
		switch {
		case m.Seq >= e.Seq:
		case m.Verb == rules.Word(events.Disputed) && m.Author.Member == pr.Member.ID:
			own = m.Seq
		case m.Ends() == own, m.Ruling != nil && m.Target == e.Target:
			own = 0
		}
	}
	return own != 0, err
}
