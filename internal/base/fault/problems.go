package fault

import (
	"strconv"

	"letopis/internal/base/text"
)

// Problem is what is wrong at one line of a file, or one row of a table.
type Problem struct {
	// Tab names the worksheet, in a workbook of several.
	Tab     string
	Line    int
	Message text.Message
	// Column counts characters from 1, where a file's problems have one. Text is then the line,
	// or the part of it around the column, and Mark is the column's place in Text.
	Column, Mark int
	Text         string
}

// Problems is the refusal of a whole file, with everything that is wrong in it.
type Problems struct {
	Cause error
	List  []Problem
}

func (p *Problems) Error() string { return p.Cause.Error() }
func (p *Problems) Unwrap() error { return p.Cause }

// Place writes the line's number, after its tab as a spreadsheet does: "Prices!7", or before its column: "7:12".
func (p Problem) Place() string {
	switch {
	case p.Tab != "":
		return p.Tab + "!" + strconv.Itoa(p.Line)
	case p.Column != 0:
		return strconv.Itoa(p.Line) + ":" + strconv.Itoa(p.Column)
	default:
		return strconv.Itoa(p.Line)
	}
}
