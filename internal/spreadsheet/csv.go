package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"letopis/internal/fault"
	"letopis/internal/text"
)

var badQuotes = text.Say(`a quotation mark is out of place: put the whole cell in quotes, and double those inside, as in "5"" gun"`,
	`кавычка стоит не на месте: возьмите всю ячейку в кавычки, а внутренние удвойте, например "Пушка ""Гроза"""`)

// cutCSV numbers rows as a spreadsheet would, where a cell of several lines is still in one row.
func cutCSV(source string, separator rune) ([]row, error) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	// Cells that are copied from a spreadsheet come with tabs, and with their quotes as they are.
	reader.LazyQuotes, reader.TrimLeadingSpace = separator == '\t', separator != '\t'
	var rows []row
	for inner := 0; len(rows) <= maxRows; {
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
			rows = append(rows, r)
		}
		inner += strings.Count(strings.Join(cells, ""), "\n")
	}
	return nil, fault.Invalid(tooBig, maxRows, maxColumns)
}
