package view

import (
	"time"

	"letopis/projections"
	"letopis/rules"
)

// Ledger is a page of the movements of money that stand, in play order.
type Ledger struct {
	Deals []Deal `json:"deals"`
	// Earlier is the value of "before" that gives the page before this one, if there is one.
	Earlier rules.Seq `json:"earlier,omitempty"`
}

// Deal is one sheet's side of a movement of money.
type Deal struct {
	Seq    rules.Seq  `json:"seq"`
	Time   time.Time  `json:"time"`
	Sheet  string     `json:"sheet"`
	Action rules.Word `json:"action"`
	Line   string     `json:"line"`
	Note   string     `json:"note,omitempty"`
	Item   string     `json:"item,omitempty"`
	// Qty, List, Percent and Price are present where the entry was priced.
	Qty     *int64 `json:"qty,omitempty"`
	List    *int64 `json:"list,omitempty"`
	Percent *int64 `json:"percent,omitempty"`
	Price   *int64 `json:"price,omitempty"`
	Change  int64  `json:"change"`
	Balance int64  `json:"balance"`
}

// Ledger tells the latest movements of money. Of the query it reads Sheet, Before and Limit.
func (t *Teller) Ledger(q LogQuery) (Ledger, error) {
	f, err := t.filter(LogQuery{Sheet: q.Sheet, Before: q.Before, Limit: q.Limit, PlayOrder: true})
	if err != nil {
		return Ledger{}, err
	}
	f.Changed = rules.Money
	entries, earlier, err := t.page(f)
	told := Ledger{Deals: []Deal{}, Earlier: earlier}
	for _, e := range entries {
		for _, c := range e.Changes {
			if c.What == rules.FigureChange && c.Key == rules.Money && (f.Sheet.IsZero() || c.Sheet == f.Sheet) {
				told.Deals = append(told.Deals, t.deal(e, c))
			}
		}
	}
	return told, err
}

func (t *Teller) deal(e *projections.Entry, c rules.Change) Deal {
	fact := func(key rules.Word) *int64 {
		if n, stated := e.Outcome.Facts[key]; stated {
			return &n
		}
		return nil
	}
	return Deal{
		Seq: e.Seq, Time: e.Time, Sheet: t.sheetName(c.Sheet), Action: e.Action, Line: t.played(e), Note: e.Note,
		Item: e.Intent.Args[rules.ItemSource].ItemName(), Qty: fact("qty"), List: fact("list"), Percent: fact("percent"), Price: fact("price"),
		Change: c.To - c.From, Balance: c.To,
	}
}
