package projections

import (
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
)

// OpenDisputes returns the entries that opened the disputes still open, oldest first.
func (r *Reader) OpenDisputes() ([]*Entry, error) {
	return r.entries(`seq IN (SELECT seq FROM open_disputes WHERE campaign = ?) ORDER BY seq`, r.key)
}

// LastPlayBy returns the latest play entry that a member made, or nil.
func (r *Reader) LastPlayBy(member uuid.UUID) (*Entry, error) {
	return first(r.entries(`action IS NOT NULL AND verb IS NULL AND author ->> 'table' IS NULL
		AND coalesce(author ->> 'member', ?) = ? ORDER BY seq DESC LIMIT 1`, uuid.Nil, member))
}

// LooseEnd is an open roll that came to wait for something because of a ruling.
type LooseEnd struct {
	Ruling rules.Seq
	Sheet  rules.ID
	Mark   rules.Mark
}

// LooseEnds returns those that still stand and that nobody has dealt with, oldest first.
func (r *Reader) LooseEnds() ([]*LooseEnd, error) {
	st, err := r.State()
	if err != nil {
		return nil, err
	}
	all, err := collect(r.tx, func(l *LooseEnd) []any { return []any{&l.Ruling, textColumn{&l.Sheet}, asJSON(&l.Mark)} },
		`SELECT ruling, sheet, mark FROM loose_ends l WHERE campaign = ?1 AND NOT EXISTS (
			SELECT 1 FROM entries INDEXED BY entries_by_target WHERE campaign = ?1 AND target = l.seq AND seq > l.ruling
			AND verb IN ('uphold', 'concede') AND overturned_by IS NULL) ORDER BY ruling, seq`, r.key)
	var loose []*LooseEnd
	for _, l := range all {
		still, err := r.stillLoose(st, l)
		if err != nil {
			return nil, err
		}
		if still {
			loose = append(loose, l)
		}
	}
	return loose, err
}

// stillLoose is also true of a roll that its battle's end has closed unanswered, since
// the table never had the chance to answer it.
func (r *Reader) stillLoose(st *rules.State, l *LooseEnd) (bool, error) {
	s := st.Sheet(l.Sheet)
	if s == nil {
		return false, nil
	}
	if open, ok := s.Marks.From(l.Mark.Kind, l.Mark.ID.Entry); ok {
		l.Mark = open
		return open.Owes != "", nil
	}
	origin, err := r.Entry(l.Mark.ID.Entry)
	if err != nil || !slices.ContainsFunc(owedBy(origin.Effects()), l.same) {
		return false, err
	}
	answer, err := first(r.entries(`refers_to = ? AND status = ? LIMIT 1`, origin.Seq, events.Standing))
	return answer == nil, err
}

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

// noteLooseEnds files what is owed after a ruling and was not before it.
func (w *writer) noteLooseEnds(ruling *Entry, f *refolding, before, after *rules.State) {
	note := func(was, now []LooseEnd) {
		for _, l := range now {
			if !slices.ContainsFunc(was, l.same) {
				w.exec(`REPLACE INTO loose_ends VALUES (?, ?, ?, ?, ?, ?)`, w.key, l.Mark.ID.Entry, l.Sheet.String(), l.Mark.Kind, ruling.Seq, asJSON(&l.Mark))
			}
		}
	}
	if w.key < 0 { // only a GM has a docket
		return
	}
	for _, play := range f.plays {
		if was := f.was[play.Seq]; f.revised[play.Seq] || play == ruling {
			note(owedBy(was.Effects()), owedBy(play.Effects()))
		}
	}
	note(owedIn(before), owedIn(after))
}

// refersTo returns the entry that an intent answers, closes or makes up for, or 0.
func (w *writer) refersTo(in rules.Intent) rules.Seq {
	if action := w.store.registry.Action(in.Action, in.Kind); action != nil {
		for _, p := range action.Params {
			if p.Type == rules.EntryRef && !p.Hidden && in.Args[p.Name].Entry() != 0 {
				return in.Args[p.Name].Entry()
			}
		}
	}
	return 0
}
