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

// Latest returns the last entries that pass a filter, oldest first.
func (r *Reader) Latest(f Filter) ([]*Entry, error) {
	where, args := []string{"1"}, []any{}
	and := func(applies bool, clause string, values ...any) {
		if applies {
			where, args = append(where, clause), append(args, values...)
		}
	}
	and(!f.Sheet.IsZero(), `EXISTS (SELECT 1 FROM touches t WHERE t.campaign = e.campaign AND t.sheet = ? AND t.seq = e.seq)`, f.Sheet.String())
	and(!f.Scene.IsZero() && !f.PlayOrder, `scene = ?`, f.Scene.String())
	and(!f.Scene.IsZero() && f.PlayOrder, `+scene = ?`, f.Scene.String()) // or SQLite sorts the whole scene
	and(f.Actions != nil, `EXISTS (SELECT 1 FROM json_each(?) WHERE value IN (e.action, e.verb,
		iif(e.revealed, (SELECT action FROM entries WHERE campaign = abs(e.campaign) AND seq = e.seq), NULL)))`, asJSON(&f.Actions))
	and(f.Battle != 0, `battle = ?`, f.Battle)
	and(f.Status != "", `iif(overturned_by AND action IS NULL, 'voided', status) = ?`, f.Status)
	and(f.Disputed, `seq IN (SELECT target FROM open_disputes WHERE campaign = ?)`, r.key)
	and(f.Rulings, `verb IS NOT NULL AND (ruling IS NOT NULL OR verb = 'dispute')`)
	and(f.Changed != "", `EXISTS (SELECT 1 FROM json_each(e.changes) WHERE ? IN ('0', value ->> 'sheet')
		AND (? AND value ->> 'what' = 'sheet' OR value ->> 'what' = 'value' AND value ->> 'key' = ?))`, f.Sheet.String(), f.Made, f.Changed)
	and(f.EverChanged != "", `+seq IN (SELECT seq FROM moves WHERE campaign = ? AND key = ?)`, r.key, f.EverChanged)

	if f.Text != "" {
		clause, values := r.searching(f.Text)
		and(true, clause, values...)
	}

	order := "seq"
	if f.PlayOrder {
		order = "place"
	}
	shortlist, short, err := r.shortlist(f)
	if err != nil {
		return nil, err
	}
	and(short, `seq IN (SELECT value FROM json_each(?))`, asJSON(new(append([]*rules.Seq{}, shortlist...))))
	if short && f.PlayOrder {
		order = "+place" // or SQLite walks that index, to save a sort
	}
	if f.Before != nil {
		and(f.PlayOrder, order+` < ?`, f.Before.Place)
		and(!f.PlayOrder, `seq < ?`, f.Before.Seq)
	}
	page, err := r.entries(strings.Join(where, " AND ")+` ORDER BY `+order+` DESC LIMIT ?`, append(args, f.Limit)...)
	slices.Reverse(page)
	return page, err
}
