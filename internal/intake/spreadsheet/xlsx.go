package spreadsheet

import (
	"bytes"
	"cmp"
	"context"
	"strconv"

	"github.com/xuri/excelize/v2"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// maxUnzipped bounds a workbook's parts together. All stay in memory, so no file is written.
const maxUnzipped = 16 << 20

var (
	badWorkbook = text.Say("cannot read this as an .xlsx workbook of at most {1} MiB unpacked: {2}",
		"не удаётся прочитать файл как книгу .xlsx размером до {1} МиБ после распаковки: {2}")
	noResult = text.Say("the formula in {1} has no saved result; open the workbook in a spreadsheet and save it again",
		"у формулы в ячейке {1} нет сохранённого результата; откройте книгу в редакторе таблиц и сохраните заново")
	hiddenTab = text.Say("it is hidden", "он скрыт")
)

func unreadable(err error) error {
	if err == nil || fault.Is(err, fault.CodeInvalid) {
		return err
	}
	return fault.Invalid(badWorkbook, maxUnzipped>>20, text.Excerpt(err.Error(), 100))
}

func (f *File) readWorkbook(ctx context.Context, data []byte) error {
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return unreadable(err)
	}
	defer book.Close()
	names, found, room := book.GetSheetList(), false, maxRows
	styles := map[int]cellType{}
	for _, name := range names {
		t := tab{book: book, name: name, styles: styles}
		if len(names) > 1 {
			t.label = text.Excerpt(name, 40)
		}
		if visible, _ := book.GetSheetVisible(name); !visible {
			f.notes = append(f.notes, place{t.label, 1}.says(tabLeftOut, hiddenTab.With()))
			continue
		}
		rows, err := t.rows(ctx, room)
		if err != nil {
			return cmp.Or(budget.Spend(ctx), unreadable(err)) // a request that was stopped is no fault of the file's
		}
		if room -= len(rows); f.readTable(rows) {
			found = true
		} else if rows != nil {
			f.notes = append(f.notes, rows[0].says(tabLeftOut, noHeader.With()))
		}
	}
	if !found {
		return fault.Invalid(noHeader)
	}
	return nil
}

type tab struct {
	book *excelize.File
	name string
	// label is empty in a workbook of one tab.
	label string
	// styles remembers what each of the workbook's styles makes of a number.
	styles map[int]cellType
}

// rows reads each row both as stored and as shown. A number counts as stored, since its format may round it.
func (t tab) rows(ctx context.Context, room int) (rows []row, err error) {
	stored, err := t.book.Rows(t.name)
	if err != nil {
		return nil, err
	}
	defer stored.Close()
	shown, err := t.book.Rows(t.name)
	if err != nil {
		return nil, err
	}
	defer shown.Close()
	for number := 1; number <= excelize.TotalRows && stored.Next() && shown.Next(); number++ {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
		cells, errStored := stored.Columns(excelize.Options{RawCellValue: true})
		looks, errShown := shown.Columns()
		if err := cmp.Or(errStored, errShown); err != nil {
			return nil, err
		}
		if len(cells) > maxColumns || (len(cells) > 0 && len(rows) == room) {
			return nil, fault.Invalid(tooBig, maxRows, maxColumns)
		}
		types := map[int]cellType{}
		for i := range min(len(cells), len(looks)) {
			cells[i], types[i] = t.valueOf(i+1, number, cells[i], looks[i])
		}
		if r, filled := newRow(place{t.label, number}, cells); filled {
			r.damage, r.types = t.unsaved(number, cells), types
			rows = append(rows, r)
		}
	}
	if err := stored.Error(); err != nil {
		return nil, err
	}
	return rows, t.complete(rows)
}

// unsaved finds a formula that a program wrote without its result, which would pass for an empty cell.
// One that gives "" has the type of a string.
func (t tab) unsaved(number int, cells []string) error {
	for i, value := range cells {
		if value != "" {
			continue
		}
		name, _ := excelize.CoordinatesToCellName(i+1, number) // both are within the limits
		if formula, _ := t.book.GetCellFormula(t.name, name); formula != "" {
			if kind, _ := t.book.GetCellType(t.name, name); kind != excelize.CellTypeFormula {
				return fault.Invalid(noResult, name)
			}
		}
	}
	return nil
}

func (t tab) valueOf(column, number int, stored, shown string) (string, cellType) {
	n, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return cmp.Or(shown, stored), textCell
	}
	name, _ := excelize.CoordinatesToCellName(column, number) // both are within the limits
	if kind, _ := t.book.GetCellType(t.name, name); kind != excelize.CellTypeNumber && kind != excelize.CellTypeUnset {
		return cmp.Or(shown, stored), textCell
	}
	if stored != shown {
		if kind := t.typeAt(name); kind != numberCell {
			return cmp.Or(shown, stored), kind
		}
	}
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64) // a spreadsheet keeps 15 digits: 1.1*100 is 110
	return strconv.FormatFloat(n, 'f', -1, 64), numberCell
}

// typeAt reads a number's format. A style that the workbook lacks formats nothing.
func (t tab) typeAt(name string) cellType {
	id, _ := t.book.GetCellStyle(t.name, name)
	if _, seen := t.styles[id]; !seen {
		t.styles[id] = numberCell
		if style, err := t.book.GetStyle(id); err == nil {
			t.styles[id] = typeOfNumber(style)
		}
	}
	return t.styles[id]
}

// complete carries a merged cell down its rows, as when one owner stands beside all their goods.
func (t tab) complete(rows []row) error {
	merged, err := t.book.GetMergeCells(t.name, true)
	if err != nil || len(merged) > maxRows {
		return cmp.Or(err, fault.Invalid(tooBig, maxRows, maxColumns))
	}
	for _, m := range merged {
		column, top, errTop := excelize.CellNameToCoordinates(m.GetStartAxis())
		_, bottom, errBottom := excelize.CellNameToCoordinates(m.GetEndAxis())
		if err := cmp.Or(errTop, errBottom); err != nil {
			return err
		}
		value, kind := "", textCell
		for i := range rows {
			switch r := &rows[i]; {
			case r.row == top && column <= len(r.cells):
				value, kind = r.cells[column-1], r.types[column-1]
			case r.row > top && r.row <= bottom && value != "":
				r.cells = append(r.cells, make([]string, max(column-len(r.cells), 0))...)
				r.cells[column-1], r.types[column-1] = value, kind
			}
		}
	}
	return nil
}
