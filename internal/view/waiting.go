package view

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
	"letopis/rules/table"
)

// Waiting tells who owes what, and since when.
func (pr *Presenter) Waiting() (client.Waiting, error) {
	told := client.Waiting{Debts: []client.Debt{}}
	for _, owed := range table.Waiting(pr.registry, pr.now) {
		since, err := ruling.Find(pr.reader, owed.Since)
		if err != nil {
			return told, err
		}
		s := pr.now.Sheet(owed.Sheet)
		debt := pr.debt(s, owed.Scene, owed.Owes, since)
		debt.Offers = pr.offers(pr.now, s, owed.Mark)
		told.Debts = append(told.Debts, debt)
	}
	slices.SortStableFunc(told.Debts, func(a, b client.Debt) int { return cmp.Compare(a.Entry, b.Entry) })
	open, err := pr.reader.OpenDisputes()
	for _, e := range open {
		dispute, err := pr.mention(e)
		if err != nil {
			return told, err
		}
		told.Disputes = append(told.Disputes, dispute)
	}
	return told, err
}

func (pr *Presenter) debt(s *rules.Sheet, scene rules.ID, owes rules.Word, since *projections.Entry) client.Debt {
	return client.Debt{
		Scene: pr.sceneName(pr.now, scene), Sheet: s.Name, Player: pr.playerOf(s.ID), Mine: pr.plays(s.ID),
		Owes: owes, OwesLabel: pr.wordsOf(s.ID).Label(owes, pr.lang), Entry: since.Seq, Since: since.Time,
	}
}
