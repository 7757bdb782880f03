package spreadsheet

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var badQuotes = text.Say(`a quotation mark is out of place: put the whole cell in quotes, and double those inside, as in "5"" gun"`,
	`кавычка стоит не на месте: возьмите всю ячейку в кавычки, а внутренние удвойте, например "Пушка ""Гроза"""`)

// cutCSV numbers rows as a spreadsheet would, where a cell of several lines is still in one row.
func cutCSV(ctx context.Context, source string, separator rune) ([]row, error) {
	if separator == '\t' {
		return cutTSV(ctx, source)
	}
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = true
	var rows []row
	for inner := 0; len(rows) <= maxRows; {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if damage, ok := errors.AsType[*csv.ParseError](err); ok {
			rows = append(rows, row{place: place{row: damage.StartLine - inner}, cells: cells, damage: fault.Invalid(badQuotes)})
			continue
		}
		line, _ := reader.FieldPos(0)
		if r, filled := newRow(place{row: line - inner}, cells); len(r.cells) > maxColumns {
			break
		} else if filled {
			r.runsOn = holdsRows(cells, separator)
			rows = append(rows, r)
		}
		inner += strings.Count(strings.Join(cells, ""), "\n")
	}
	return nil, fault.Invalid(tooBig, maxRows, maxColumns)
}

// holdsRows reports a record each of whose lines would be a whole row but for its quotes. That is valid CSV,
// and also what comes of typing "Storm in one row and 5" in another.
func holdsRows(cells []string, separator rune) bool {
	lines := strings.Split(strings.Join(cells, string(separator)), "\n")
	return len(lines) > 1 && len(cells) > 1 &&
		!slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, string(separator)) < len(cells)-1 })
}
