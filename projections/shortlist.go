package projections

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// A filter that few entries pass would scan a whole campaign to fill its page. Where an
// index can list those that might, they are checked instead. Past maxShortlist of them,
// a scan from the end soon finds enough.
const maxShortlist = 1000

// shortlist returns the entries that might pass a filter, as a JSON list, or false if no index narrows them down.
func (r *Reader) shortlist(f Filter) (seqs string, found bool, err error) {
	ask := func(applies bool, query string, args ...any) {
		if applies && !found && err == nil {
			var rows []row
			rows, err = r.search(`, listed(seq) AS (`+query+` LIMIT ?) SELECT count(*), json_group_array(seq) FROM listed`, append(args, maxShortlist)...)
			if err == nil {
				seqs, found = textOf(rows[0][1]), rows[0].number(0) < maxShortlist
			}
		}
	}
	anySheet := f.Sheet.IsZero()
	ask(f.Disputed, `SELECT target FROM open_disputes WHERE campaign = ?1`)
	ask(f.Changed != "" && !anySheet, `SELECT seq FROM moves WHERE campaign = ?1 AND key = ? AND sheet = ? UNION ALL SELECT ?`,
		f.Changed, f.Sheet.String(), f.Sheet.Entry) // with the entry that made the sheet
	ask(f.Changed != "" && anySheet && !f.Made, `SELECT seq FROM moves WHERE campaign = ?1 AND key = ?`, f.Changed)
	ask(f.EverChanged != "", `SELECT seq FROM moves WHERE campaign = ?1 AND key = ?`, f.EverChanged)
	ask(slices.Equal(f.Actions, []rules.Word{"end"}), `SELECT seq FROM entries INDEXED BY battle_ends WHERE campaign = ?1 AND action = 'end'`)
	ask(f.Status != "" && f.Status != events.Standing,
		`SELECT seq FROM entries INDEXED BY struck_entries WHERE campaign = ?1 AND (status != 'standing' OR overturned_by)`)
	ask(f.Rulings, `SELECT seq FROM entries INDEXED BY entries_by_verb WHERE campaign = ?1 AND verb IS NOT NULL`)
	ask(!anySheet, `SELECT seq FROM touches WHERE campaign = ?1 AND sheet = ?`, f.Sheet.String())
	return seqs, found, err
}
