package view

import (
	"math"
	"slices"
	"time"

	"letopis/events"
	"letopis/projections"
	"letopis/rules"
)

// Ledger is a page of the movements of money, in play order.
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
	// Qty, List, Percent and Price are present where the entry was priced. Percent is in the
	// pilot's favour, and Markup is the percent that the price adds to the list price.
	Qty     *int64 `json:"qty,omitempty"`
	List    *int64 `json:"list,omitempty"`
	Percent *int64 `json:"percent,omitempty"`
	Markup  *int64 `json:"markup,omitempty"`
	Price   *int64 `json:"price,omitempty"`
	Change  int64  `json:"change"`
	Balance int64  `json:"balance"`
	// NoBalance means that Balance says nothing: the sheet has no purse to show, or the deal is struck.
	NoBalance bool `json:"no_balance,omitempty"`
	// Struck means that a ruling has left it moving no money.
	Struck bool          `json:"struck,omitempty"`
	Status events.Status `json:"status" enum:"standing,voided,lapsed,rewound"`
	// Ruling is the last one that changed the sum, if that differs from Was, the sum first recorded. Remark says so in words.
	Ruling rules.Seq `json:"ruling,omitempty"`
	Was    int64     `json:"was,omitempty"`
	Remark string    `json:"remark,omitempty"`
}

// ShownBalance is nil if the deal has none.
func (d Deal) ShownBalance() *int64 {
	if d.NoBalance {
		return nil
	}
	return &d.Balance
}

// Ledger tells the latest movements of money. Of the query it reads Sheet, Before, Limit and Struck.
func (t *Teller) Ledger(q LogQuery) (Ledger, error) {
	f, err := t.filter(LogQuery{Sheet: q.Sheet, Before: q.Before, Limit: q.Limit, PlayOrder: true})
	if err != nil {
		return Ledger{}, err
	}
	return t.ledger(f, q.Struck, f.Limit)
}

// WholeLedger is Ledger without an end to its page.
func (t *Teller) WholeLedger(sheet string, struck bool) ([]Deal, error) {
	f, err := t.filter(LogQuery{Sheet: sheet, Limit: maxPage, PlayOrder: true})
	if err != nil {
		return nil, err
	}
	whole, err := t.ledger(f, struck, math.MaxInt)
	return whole.Deals, err
}

func (t *Teller) ledger(f projections.Filter, struck bool, mostEntries int) (Ledger, error) {
	f.EverChanged, f.Limit = rules.Money, f.Limit+1
	told, revised := Ledger{Deals: []Deal{}}, revisions{}
	var byEntry [][]Deal
	for e, err := range t.backward(f) {
		if err != nil {
			return told, err
		}
		deals, err := t.deals(e, f.Sheet, revised)
		if err != nil {
			return told, err
		}
		if deals = slices.DeleteFunc(deals, func(d Deal) bool { return d.Struck && !struck }); len(deals) == 0 {
			continue
		}
		if len(byEntry) == mostEntries {
			told.Earlier = byEntry[mostEntries-1][0].Seq
			break
		}
		byEntry = append(byEntry, deals)
	}
	for _, deals := range slices.Backward(byEntry) {
		told.Deals = append(told.Deals, deals...)
	}
	return told, nil
}

// revisions are what rulings did, by the ruling and then by the entry. One ruling may have revised every deal, and is read once.
type revisions map[rules.Seq]map[rules.Seq]projections.Revised

// revision is what one ruling did to one entry.
type revision struct {
	projections.Revised
	ruling rules.Seq
}

func (known revisions) of(r *projections.Reader, seq rules.Seq) (all []revision, err error) {
	rulings, err := r.RulingsOn(seq)
	for _, ruling := range rulings {
		if known[*ruling] == nil {
			e, err := r.Entry(*ruling)
			if err != nil {
				return nil, err
			}
			known[*ruling] = map[rules.Seq]projections.Revised{}
			for _, revised := range e.Consequences.Revised {
				known[*ruling][revised.Seq] = revised
			}
		}
		if revised, ok := known[*ruling][seq]; ok {
			all = append(all, revision{revised, *ruling})
		}
	}
	return all, err
}
