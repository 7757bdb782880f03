package view

import (
	"cmp"
	"slices"

	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
	"letopis/rules/table"
)

// Waiting tells who owes what, and since when.
func (t *Teller) Waiting() (Waiting, error) {
	told := Waiting{Debts: []Debt{}}
	for _, owed := range table.Waiting(t.registry, t.now) {
		since, err := ruling.Find(t.reader, owed.Since)
		if err != nil {
			return told, err
		}
		s := t.now.Sheet(owed.Sheet)
		debt := t.debt(s, owed.Scene, owed.Owes, since)
		debt.Offers = t.offers(t.now, s, owed.Mark)
		told.Debts = append(told.Debts, debt)
	}
	slices.SortStableFunc(told.Debts, func(a, b Debt) int { return cmp.Compare(a.Entry, b.Entry) })
	open, err := t.reader.OpenDisputes()
	for _, e := range open {
		dispute, err := t.mention(e)
		if err != nil {
			return told, err
		}
		told.Disputes = append(told.Disputes, dispute)
	}
	return told, err
}

func (t *Teller) debt(s *rules.Sheet, scene rules.ID, owes rules.Word, since *projections.Entry) Debt {
	return Debt{
		Scene: t.sceneName(t.now, scene), Sheet: s.Name, Player: t.playerOf(s.ID), Mine: t.plays(s.ID),
		Owes: owes, OwesLabel: t.wordsOf(s.ID).Label(owes, t.lang), Entry: since.Seq, Since: since.Time,
	}
}
