package spreadsheet

import (
	"context"
	"regexp"
	"strings"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
)

// quotedCell is how a spreadsheet copies a cell of several lines.
var quotedCell = regexp.MustCompile(`^"((?:[^"\t]|"")*)"(?:[\t\n]|$)`)

// cutTSV reads cells copied from a spreadsheet. Their quotes come as they were typed, which encoding/csv
// cannot allow: even with LazyQuotes, one at the start of a cell runs on over the rows below.
func cutTSV(ctx context.Context, source string) (rows []row, err error) {
	for number := 1; source != ""; number++ {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
		var cells []string
		for more := true; more; {
			var c string
			c, source, more = cutCell(source)
			cells = append(cells, c)
		}
		r, filled := newRow(place{row: number}, cells)
		if filled {
			rows = append(rows, r)
		}
		if len(rows) > maxRows || len(r.cells) > maxColumns {
			return nil, fault.Invalid(tooBig, maxRows, maxColumns)
		}
	}
	return rows, nil
}

// cutCell also reports whether the row has more.
func cutCell(source string) (value, rest string, more bool) {
	if strings.HasPrefix(source, `"`) {
		if found := quotedCell.FindStringSubmatch(source); found != nil {
			return strings.ReplaceAll(found[1], `""`, `"`), source[len(found[0]):], strings.HasSuffix(found[0], "\t")
		}
	}
	end := strings.IndexAny(source, "\t\n")
	if end < 0 {
		return source, "", false
	}
	return source[:end], source[end+1:], source[end] == '\t'
}
