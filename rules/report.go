package rules

import "letopis/internal/base/text"

// Report is a sheet's business laid out in tables, such as what a repair would
// cost or what a trader has in stock. It is shown and never stored.
type Report struct {
	Tables []ReportTable
	Notes  []Message
	// Offers are the natural next steps.
	Offers []Offer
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
