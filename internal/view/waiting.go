package view

import (
	"cmp"
	"slices"

	"letopis/internal/ruling"
	"letopis/rules/table"
)

// Waiting tells who owes what, and since when.
func (t *Teller) Waiting() (Waiting, error) {
	told := Waiting{Debts: []Debt{}}
	for _, debt := range table.Waiting(t.registry, t.now) {
		since, err := ruling.Find(t.reader, debt.Since)
		if err != nil {
			return told, err
		}
		told.Debts = append(told.Debts, Debt{
			Scene: t.sceneName(t.now, debt.Scene), Sheet: t.sheetName(debt.Sheet),
			Owes: debt.Owes, OwesLabel: t.wordsOf(debt.Sheet).Label(debt.Owes, t.lang),
			Entry: debt.Since, Since: since.Time, Offers: t.offers(t.now, t.now.Sheet(debt.Sheet), debt.Mark),
		})
	}
	slices.SortStableFunc(told.Debts, func(a, b Debt) int { return cmp.Compare(a.Entry, b.Entry) })
	return told, nil
}
