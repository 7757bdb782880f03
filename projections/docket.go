package projections

import (
	"slices"

	"letopis/internal/history"
)

func (w *writer) writeDocket(steps []*history.Step) {
	var loose, open []row
	for _, step := range steps {
		for _, l := range step.LooseEnds {
			loose = append(loose, row{w.key, int64(l.Mark.ID.Entry), l.Sheet.String(), string(l.Mark.Kind), int64(l.Ruling), list(l.Mark)})
		}
	}
	w.insert(`REPLACE INTO loose_ends`, loose)
	if slices.Equal(w.saved.Disputes, w.head.Disputes) {
		return
	}
	for _, d := range w.head.Disputes {
		open = append(open, row{w.key, int64(d.Target), int64(d.Seq)})
	}
	w.exec(`DELETE FROM open_disputes WHERE campaign = ?`)
	w.insert(`REPLACE INTO open_disputes`, open)
}

// LooseEnds returns those that still stand and that nobody has dealt with, oldest first. Only a GM has any.
func (r *Reader) LooseEnds() (loose []*LooseEnd, err error) {
	rows, err := r.search(`SELECT ruling, sheet, mark FROM loose_ends l WHERE campaign = ?1 AND ?2 = 1 AND ruling <= ?3 AND NOT EXISTS (
		SELECT 1 FROM entries INDEXED BY entries_by_target WHERE campaign = ?1 AND target = l.seq AND seq > l.ruling
		AND verb IN ('uphold', 'concede') AND overturned_by IS NULL) ORDER BY ruling, seq`)
	for _, stored := range rows {
		l := new(LooseEnd)
		if err := decode([]column{integer(&l.Ruling), marshalled{&l.Sheet}, asJSON(&l.Mark)}, stored); err != nil {
			return nil, err
		}
		if still, err := r.stillLoose(l); err != nil {
			return nil, err
		} else if still {
			loose = append(loose, l)
		}
	}
	return loose, err
}

// stillLoose is also true of a roll that its battle's end has closed unanswered, since
// the table never had the chance to answer it.
func (r *Reader) stillLoose(l *LooseEnd) (bool, error) {
	st, err := r.State()
	if err != nil || st.Sheet(l.Sheet) == nil {
		return false, err
	}
	if open, ok := st.Sheet(l.Sheet).Marks.From(l.Mark.Kind, l.Mark.ID.Entry); ok {
		l.Mark = open
		return open.Owes != "", nil
	}
	origin, err := r.Entry(l.Mark.ID.Entry)
	if origin == nil || !history.Opens(origin, *l) {
		return false, err
	}
	answers, err := r.search(`SELECT seq FROM entries INDEXED BY entries_by_answer
		WHERE campaign = ?1 AND audience & ?2 AND refers_to = ? AND status = 'standing' LIMIT 1`, origin.Seq)
	return len(answers) == 0, err
}
