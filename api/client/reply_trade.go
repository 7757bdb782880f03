package client

import (
	"time"

	"letopis/events"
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
	// Step counts from 1 in an entry of several steps, such as a basket. The action and the figures are then the step's.
	Step int `json:"step,omitempty"`
	// Headline tells the entry in a sentence.
	Headline string `json:"headline"`
	Line     string `json:"line"`
	Note     string `json:"note,omitempty"`
	Item     string `json:"item,omitempty"`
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

// Workshop is a sheet's business after a battle: repairs, mounting and trade.
type Workshop struct {
	Sheet  string   `json:"sheet"`
	Tables []Table  `json:"tables"`
	Notes  []string `json:"notes,omitempty"`
	Offers []Offer  `json:"offers,omitempty"`
	// Basket is there for a viewer who can fill one, and Additions are what can go into it.
	// While it has lines, all the rest is as they would leave it.
	Basket    *Basket `json:"basket,omitempty"`
	Additions []Offer `json:"additions,omitempty"`
}

// Table is one table of a workshop.
type Table struct {
	Name    rules.Word `json:"name"`
	Label   string     `json:"label"`
	Columns []Column   `json:"columns"`
	Rows    []Row      `json:"rows"`
}

// Column is a table's heading.
type Column struct {
	Key   rules.Word `json:"key"`
	Label string     `json:"label"`
}

// Row has a cell for each column, and the lines that concern it.
type Row struct {
	Cells  []string `json:"cells"`
	Offers []Offer  `json:"offers,omitempty"`
	// Additions can go into the basket.
	Additions []Offer `json:"additions,omitempty"`
}
