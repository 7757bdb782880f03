package reports

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/internal/decide/ruling"
	"letopis/internal/history"
	"letopis/projections"
	"letopis/rules"
	"letopis/rules/table"
)

// Waiting tells who owes what, and since when.
func (pr Presenter) Waiting() (told client.Waiting, err error) {
	if told.Debts, err = pr.Debts(); err != nil {
		return told, err
	}
	if told.Rows = Rows(told.Debts); pr.Archived() {
		return told, nil
	}
	for _, s := range pr.Now.Sheets {
		if pr.IsPlayerOf(s.ID) {
			told.Back = append(told.Back, pr.WayBack(s)...)
		}
	}
	if told.Proposals, err = pr.Proposals(); err != nil {
		return told, err
	}
	open, err := pr.Reader.OpenDisputes()
	for _, e := range open {
		dispute, err := pr.Mention(e)
		if err != nil {
			return told, err
		}
		told.Disputes = append(told.Disputes, dispute)
	}
	return told, err
}

// Debts tells what the sheets owe, longest first.
func (pr Presenter) Debts() ([]client.Debt, error) {
	debts := []client.Debt{}
	if pr.Archived() {
		return debts, nil
	}
	// A whole battle owes its posts since one entry, which is large and may have to be read from disk.
	read := map[rules.Seq]*projections.Entry{}
	clocks := pr.Reader.ClocksByDebt()
	for _, owed := range table.Waiting(pr.Registry, pr.Now) {
		if read[owed.Since] == nil {
			since, err := ruling.Find(pr.Reader, owed.Since)
			if err != nil {
				return nil, err
			}
			read[owed.Since] = since
		}
		s := pr.Now.Sheet(owed.Sheet)
		debt := pr.debt(s, owed.Scene, owed.Owes, read[owed.Since])
		debt.Post, debt.Offers = owed.Mark.Class != rules.OpenRoll, pr.Offers(pr.Now, s, owed.Mark)
		if !debt.Post {
			_, debt.OwesLabel = pr.OpenRoll(s, owed.Mark)
		}
		if clock, runs := clocks[history.TimedOf(owed)]; runs {
			debt.Remind, debt.Due = clock.Times(pr.Outages)
		}
		debts = append(debts, debt)
	}
	slices.SortStableFunc(debts, func(a, b client.Debt) int { return cmp.Compare(a.Entry, b.Entry) })
	return debts, nil
}

func (pr Presenter) debt(s *rules.Sheet, scene rules.ID, owes rules.Word, since *projections.Entry) client.Debt {
	return client.Debt{
		Scene: pr.SceneName(pr.Now, scene), Sheet: s.Name, Player: pr.PlayerOf(s.ID), Mine: pr.Plays(s.ID),
		Owes: owes, OwesLabel: pr.WordsOf(s.ID).Label(owes, pr.Lang), Entry: since.Seq, Since: since.Time,
	}
}
