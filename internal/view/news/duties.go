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
	// Befell are the entries that answered their disputes and proposals, or marked their sheets away.
	Befell []client.Entry
	// Through is the last entry that was looked at for those, and More means that there are later ones.
	Through rules.Seq
	More    bool
}

// Duties tells the viewer's, with what has befallen them after an entry.
func (pr Presenter) Duties(after rules.Seq) (d Duties, err error) {
	d.Debts, err = pr.debts(rules.ID{}, func(player projections.Member) bool {
		return (player.Role != "" && player.ID == pr.Member.ID) || (player.Role == "" && pr.IsGM())
	})
	if err == nil && pr.IsGM() {
		d.Asked, err = pr.asked()
	}
	head := pr.Reader.Head.Seq
	for d.Through = min(after, head); err == nil && d.Through < min(head, after+mostRead) && len(d.Befell) < mostTold; {
		d.Through++
		var befell bool
		if befell, err = pr.befell(d.Through); befell {
			var told client.Entry
			told, err = entries.Of(pr.Presenter).Entry(d.Through)
			d.Befell = append(d.Befell, told)
		}
	}
	d.More = d.Through < head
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
		player := pr.Reader.Roster.PlayerOf(e.Intent.Actor)
		return e.Action == rules.Away && player.Role != "" && player.ID == pr.Member.ID, nil
	case e.Author.Member == pr.Member.ID:
		return false, nil
	case e.Ends() != 0:
		ended, err := ruling.Find(pr.Reader, e.Ends())
		if err != nil || ended.Author.Member == pr.Member.ID {
			return err == nil, err
		}
	}
	return pr.settlesOwnDispute(e)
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
