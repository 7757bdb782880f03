package view

import (
	"iter"
	"slices"

	"letopis/api/client"
	"letopis/projections"
	"letopis/rules"
)

// backward yields all the entries that pass a filter, the latest first, reading Limit at a time.
func (pr *Presenter) backward(f projections.Filter) iter.Seq2[*projections.Entry, error] {
	return func(yield func(*projections.Entry, error) bool) {
		for {
			page, err := pr.reader.Latest(f)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, e := range slices.Backward(page) {
				if !yield(e, nil) {
					return
				}
			}
			if len(page) < f.Limit {
				return
			}
			f.Before = page[0]
		}
	}
}

// PastRoll is a roll with the entry that made it, of which only the heading and the result are told.
type PastRoll struct {
	client.Roll
	Entry *client.Entry
}

// Author is who made the entry, or for an imported roll who wrote its post.
func (r PastRoll) Author() string {
	if r.Origin != nil {
		return r.Origin.Author
	}
	return r.Entry.Author
}

// RollHistory tells every roll as it stands now, or one sheet's, in the order recorded.
func (pr *Presenter) RollHistory(sheet string) ([]PastRoll, error) {
	f, err := pr.filter(LogQuery{Sheet: sheet, Limit: maxPage})
	if err != nil {
		return nil, err
	}
	var history []PastRoll
	for e, err := range pr.backward(f) {
		if err != nil {
			return nil, err
		}
		if len(e.Outcome.Rolls) == 0 {
			continue
		}
		told := &client.Entry{
			Seq: e.Seq, Time: e.Time, Hash: e.Hash, Author: pr.author(e), Line: pr.played(e), Note: e.Note,
			Facts: map[rules.Word]int64{}, FactLabels: map[rules.Word]string{},
		}
		told.Status, told.StatusLabel = pr.status(e)
		pr.tellPlay(told, e)
		for i, r := range slices.Backward(e.Outcome.Rolls) {
			if f.Sheet.IsZero() || rolledFor(e, r) == f.Sheet {
				history = append(history, PastRoll{told.Rolls[i], told})
			}
		}
	}
	slices.Reverse(history)
	return history, nil
}
