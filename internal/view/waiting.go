package view

import (
	"cmp"
	"slices"

	"letopis/internal/ruling"
	"letopis/rules"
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

// offersAfter lists the answers to everything that an entry has left open.
func (t *Teller) offersAfter(st *rules.State, seq rules.Seq) []Offer {
	var all []Offer
	for _, s := range st.Sheets {
		for _, m := range s.Marks {
			if m.ID.Entry == seq {
				all = append(all, t.offers(st, s, m)...)
			}
		}
	}
	return all
}

func (t *Teller) offers(st *rules.State, s *rules.Sheet, m rules.Mark) []Offer {
	kind := t.registry.Kind(s.Kind)
	if kind.Offers == nil || m.Class != rules.OpenRoll {
		return nil
	}
	var told []Offer
	for _, offer := range kind.Offers(st, s, m) {
		in := offer.Intent
		o := Offer{Sheet: t.sheetName(in.Actor), Action: in.Action, Label: t.registry.Words(in).Label(in.Action, t.lang), Line: t.format(in)}
		if offer.Note != nil {
			o.Note = offer.Note.In(t.lang)
		}
		told = append(told, o)
	}
	return told
}
