package projections

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// A filter that few entries pass would scan a whole campaign to fill its page. Where an
// index can list those that might, they are checked instead. Past maxShortlist of them,
// a scan from the end soon finds enough.
const maxShortlist = 2000

// shortlist returns the entries that might pass a filter, or false if no index narrows them down.
func (r *Reader) shortlist(f Filter) (seqs []*rules.Seq, found bool, err error) {
	ask := func(applies bool, query string, args ...any) {
		if applies && !found && err == nil {
			seqs, err = collect(r.tx, func(seq *rules.Seq) []any { return []any{seq} },
				query+` LIMIT ?`, slices.Concat([]any{r.key}, args, []any{maxShortlist})...)
			found = len(seqs) < maxShortlist
		}
	}
	anySheet := f.Sheet.IsZero()
	ask(f.Changed != "" && !anySheet, `SELECT seq FROM moves WHERE campaign = ? AND key = ? AND sheet = ? UNION ALL SELECT ?`,
		f.Changed, f.Sheet.String(), f.Sheet.Entry) // with the entry that made the sheet
	ask(f.Changed != "" && anySheet && !f.Made, `SELECT seq FROM moves WHERE campaign = ? AND key = ?`, f.Changed)
	ask(f.EverChanged != "", `SELECT seq FROM moves WHERE campaign = ? AND key = ?`, f.EverChanged)
	ask(slices.Equal(f.Actions, []rules.Word{"end"}), `SELECT seq FROM entries INDEXED BY battle_ends WHERE campaign = ? AND action = 'end'`)
	ask(f.Status != "" && f.Status != events.Standing,
		`SELECT seq FROM entries INDEXED BY struck_entries WHERE campaign = ? AND (status != 'standing' OR overturned_by)`)
	ask(f.Rulings, `SELECT seq FROM entries INDEXED BY entries_by_verb WHERE campaign = ? AND verb IS NOT NULL`)
	ask(!anySheet, `SELECT seq FROM touches WHERE campaign = ? AND sheet = ?`, f.Sheet.String())
	return seqs, found, err
}

func (w *writer) noteMoves(e *Entry) {
	for _, change := range e.Changes {
		if change.What == rules.FigureChange {
			w.exec(`INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?)`, w.key, change.Key, change.Sheet.String(), e.Seq)
		}
	}
}
