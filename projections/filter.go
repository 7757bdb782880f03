package projections

import (
	"slices"
	"strings"

	"letopis/events"
	"letopis/rules"
)

// Filter picks entries. Its zero fields pick all.
type Filter struct {
	Sheet, Scene rules.ID
	// Actions are actions, rulings or records, of which any will do.
	Actions []rules.Word
	Battle  rules.Seq
	Status  events.Status
	// Disputed picks the entries with an open dispute, and Rulings the rulings and disputes.
	Disputed, Rulings bool
	// Text is words that an entry's line or note must all have, or begin with. A number such as #12 picks that entry and those about it.
	Text string
	// Wordings are further words that Text finds entries by.
	Wordings []Wording
	// Changed picks the standing entries that changed this value, of Sheet if that is set.
	// Made adds the entry that made the sheet.
	Changed rules.Word
	Made    bool
	// EverChanged picks the entries that changed this value of any sheet, even if a ruling has undone that.
	EverChanged rules.Word

	PlayOrder bool
	// Before is where the page ends, in the order chosen.
	Before *Entry
	Limit  int
}

// conditions are on entries, which are called e.
type conditions struct {
	clauses []string
	args    []any
}

func (c *conditions) and(applies bool, clause string, args ...any) {
	if applies {
		c.clauses, c.args = append(c.clauses, clause), append(c.args, args...)
	}
}

func (f Filter) conditions(byPlace bool) (where conditions) {
	where.and(!f.Sheet.IsZero(), `EXISTS (SELECT 1 FROM touches t WHERE t.campaign = ?1 AND t.sheet = ? AND t.seq = e.seq AND t.audience & ?2)`, f.Sheet.String())
	where.and(!f.Scene.IsZero() && !byPlace, `scene = ?`, f.Scene.String())
	where.and(!f.Scene.IsZero() && byPlace, `+scene = ?`, f.Scene.String()) // or SQLite sorts the whole scene
	where.and(f.Actions != nil, `EXISTS (SELECT 1 FROM json_each(?) WHERE value IN (e.action, e.verb,
		iif(e.revealed, (SELECT action FROM entries WHERE campaign = ?1 AND seq = e.seq AND audience & 1), NULL)))`, list(f.Actions))
	where.and(f.Battle != 0, `battle = ?`, f.Battle)
	where.and(f.Status != "", `iif(overturned_by AND action IS NULL, 'voided', status) = ?`, f.Status)
	where.and(f.Disputed, `seq IN (SELECT target FROM open_disputes WHERE campaign = ?1)`)
	where.and(f.Rulings, `verb IS NOT NULL AND (ruling IS NOT NULL OR verb = 'dispute')`)
	where.and(f.Changed != "", `EXISTS (SELECT 1 FROM json_each(e.changes) WHERE ? IN ('0', value ->> 'sheet')
		AND (? AND value ->> 'what' = 'sheet' OR value ->> 'what' = 'value' AND value ->> 'key' = ?))`, f.Sheet.String(), f.Made, f.Changed)
	where.and(f.EverChanged != "", `EXISTS (SELECT 1 FROM sheets s CROSS JOIN moves m
		WHERE s.campaign = ?1 AND m.campaign = ?1 AND m.key = ? AND m.sheet = s.id AND m.seq = e.seq AND m.audience & ?2)`, f.EverChanged)
	return where
}

// Latest returns the last entries that pass a filter, oldest first.
func (r *Reader) Latest(f Filter) ([]*Entry, error) {
	seqs, err := r.latest(f)
	if err != nil {
		return nil, err
	}
	slices.Reverse(seqs)
	return r.Entries(seqs)
}

func (r *Reader) latest(f Filter) (seqs []rules.Seq, err error) {
	if f.Limit < 0 {
		f.Limit = int(r.Head.Seq)
	}
	order := r.orderOf(f)
	where := f.conditions(order.byPlace)
	var in blocks
	if f.Text != "" {
		if in, err = r.narrowToText(&where, f.Text, f.Wordings); err != nil {
			return nil, err
		}
	}
	if where.clauses == nil && in == nil && !order.byPlace {
		for seq := rules.Seq(order.end); seq > 0 && len(seqs) < f.Limit; seq-- {
			seqs = append(seqs, seq)
		}
		return seqs, nil
	}
	shortlist, short, err := r.shortlist(f)
	if err != nil {
		return nil, err
	}
	column, spans := order.column(), order.spans(in)
	if short {
		where.and(true, `seq IN (SELECT value FROM json_each(?))`, shortlist)
		column, spans = "+"+column, []span{{0, order.end}} // or SQLite walks that index, to save a sort
	}
	query := `SELECT seq FROM entries e WHERE ` + strings.Join(append([]string{`campaign = ?1 AND audience & ?2 AND +seq <= ?3`}, where.clauses...), " AND ") +
		` AND ` + column + ` BETWEEN ? AND ? ORDER BY ` + column + ` DESC LIMIT ?`
	for i := 0; i < len(spans) && len(seqs) < f.Limit; i++ {
		rows, err := r.search(query, slices.Concat(where.args, []any{spans[i].first, spans[i].last, f.Limit - len(seqs)})...)
		if err != nil {
			return nil, err
		}
		seqs = append(seqs, seqsOf(rows)...)
	}
	return seqs, nil
}
