package rules

import "letopis/internal/base/text"

// Report is a sheet's business laid out in tables, such as what a repair would
// cost or what a trader has in stock. It is shown and never stored.
type Report struct {
	Tables []ReportTable
	Notes  []Message
	// Offers are the natural next steps.
	Offers []Offer
	// Basket is nil for a sheet that takes its steps one entry at a time.
	Basket *Basket
}

// MaxBasket is how many lines a basket holds.
const MaxBasket = 30

// Basket says how a report's offers are collected, to be priced together and recorded as one entry.
type Basket struct {
	// Action records it, and takes its steps as [LinesParam].
	Action Word
	// Admit refuses a step that cannot go into it.
	Admit func(step Intent) error
	// Join makes one step of two in a row, if they are the same but for their amounts.
	Join func(first, next Intent) (Intent, bool)
	// Fill suggests steps for the state that those so far would leave, and FillTitle says what they are.
	Fill      func(st *State) []Intent
	FillTitle Message
}

// ReportTable is one table of a report.
type ReportTable struct {
	// Name is its heading, and tells programs which table it is.
	Name    Word
	Columns []Word
	Rows    []ReportRow
}

// ReportRow has a cell for each column, and the steps that concern that row.
type ReportRow struct {
	Cells  []text.Arg
	Offers []Offer
}

// BattleColumn puts a kind of note into the table of a battle's report. The note's first
// argument is a sheet, which picks the row, and its second is what the row then says.
type BattleColumn struct {
	Note *text.Phrase
	// Heading is empty for a note of figures, each of which is a message of a word and a number.
	Heading Text
}
