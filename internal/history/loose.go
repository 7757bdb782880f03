package history

import (
	"slices"

	"letopis/rules"
)

// LooseEnd is an open roll that came to wait for something because of a ruling.
type LooseEnd struct {
	Ruling rules.Seq
	Sheet  rules.ID
	Mark   rules.Mark
}

// Opens reports whether an entry, as it stands, opens the roll of a loose end.
func Opens(e *Entry, l LooseEnd) bool { return slices.ContainsFunc(owedBy(e.Effects()), l.same) }

func (l LooseEnd) same(other LooseEnd) bool {
	return l.Sheet == other.Sheet && l.Mark.ID.Entry == other.Mark.ID.Entry && l.Mark.Kind == other.Mark.Kind
}

func owedBy(effects []rules.Effect) (owed []LooseEnd) {
	for _, e := range effects {
		if e.Op == rules.OpMark && e.Mark.Owes != "" {
			owed = append(owed, LooseEnd{Sheet: e.Sheet, Mark: *e.Mark})
		}
	}
	return owed
}

func owedIn(st *rules.State) (owed []LooseEnd) {
	for _, s := range st.Sheets {
		for _, m := range s.Marks {
			if m.Owes != "" {
				owed = append(owed, LooseEnd{Sheet: s.ID, Mark: m})
			}
		}
	}
	return owed
}

// looseEnds returns what is owed after a ruling and was not before it.
func (v *revising) looseEnds(ruling *Entry, before, after *rules.State) (loose []LooseEnd) {
	note := func(was, now []LooseEnd) {
		for _, l := range now {
			if l.Ruling = ruling.Seq; !slices.ContainsFunc(was, l.same) {
				loose = append(loose, l)
			}
		}
	}
	for _, play := range v.plays {
		if v.revised[play.Seq] || play == ruling {
			note(owedBy(v.was[play.Seq].Effects()), owedBy(play.Effects()))
		}
	}
	note(owedIn(before), owedIn(after))
	return loose
}
