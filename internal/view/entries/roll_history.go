package entries

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/rules"
)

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
func (pr Presenter) RollHistory(sheet string) ([]PastRoll, error) {
	f, err := pr.Filter(view.LogQuery{Sheet: sheet, Limit: view.MaxPage})
	if err != nil {
		return nil, err
	}
	var history []PastRoll
	for e, err := range pr.Backward(f) {
		if err != nil {
			return nil, err
		}
		if len(e.Outcome.Rolls) == 0 {
			continue
		}
		told := &client.Entry{
			Seq: e.Seq, Time: e.Time, Hash: e.Hash, Author: pr.Author(e), Line: pr.Played(e), Note: e.Note,
			Facts: map[rules.Word]int64{}, FactLabels: map[rules.Word]string{},
		}
		told.Status, told.StatusLabel = pr.Status(e)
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
