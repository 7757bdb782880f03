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
}

// Problems is the refusal of a whole file, with everything that is wrong in it.
type Problems struct {
	Cause error
	List  []Problem
}

func (p *Problems) Error() string { return p.Cause.Error() }
func (p *Problems) Unwrap() error { return p.Cause }

// Place writes the line's number, after its tab as a spreadsheet does: "Prices!7".
func (p Problem) Place() string {
	if p.Tab == "" {
		return strconv.Itoa(p.Line)
	}
	return p.Tab + "!" + strconv.Itoa(p.Line)
}
