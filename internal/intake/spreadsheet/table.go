// Package spreadsheet turns a table of sheets, a price list or a pasted profile into
// the steps of one entry. docs/running/import.md is the manual.
package spreadsheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/internal/intake/textfile"
)

// The limits of a table, counting titles and notes. Blank rows are free.
const (
	maxRows    = 5000
	maxColumns = 256
)

// Options say what a file itself does not.
type Options struct {
	Encoding string
	// Kind is for sheets that name none, and Name for a profile that names none.
	Kind, Name string
	// Owner is for items that name none.
	Owner string
	// Keep takes a column of players, and puts unknown columns and remarks into descriptions.
	Keep bool
}

// File is what a user's file asks for, before any name in it is looked up.
type File struct {
	records []record
	// text is the lines of a file that has no table: a profile, or a post of a sheet.
	text    []string
	options Options
	roster  history.Roster
	// commas means that the cells were parted by commas, which a decimal comma rules out.
	commas   bool
	problems []fault.Problem
	notes    []fault.Problem
}

// place is a row of a tab, as the spreadsheet numbers it.
type place struct {
	tab string
	row int
}

func (p place) says(phrase *text.Phrase, args ...any) fault.Problem {
	return fault.Problem{Tab: p.tab, Line: p.row, Message: phrase.With(args...)}
}

func (p place) fails(err error) fault.Problem {
	return fault.Problem{Tab: p.tab, Line: p.row, Message: fault.From(err).Message}
}

type row struct {
	place
	cells []string
	// damage is why the row could not be cut into cells.
	damage error
	// types are by column, where a workbook gives them.
	types map[int]cellType
	// broken are the cells that have line breaks, by column and as they came.
	broken map[int]string
	// runsOn means that a quoted cell holds what look like further rows.
	runsOn bool
}

// record is one sheet or one item.
type record struct {
	place
	isItem            bool
	kind, owner, name string
	cells             []cell
	// header is that of its table.
	header *header
}

// cell is a value with the heading that it stands under.
type cell struct {
	place
	heading    place
	key, value string
	// isNumber means that a workbook stored it as one, so its point is a decimal point.
	isNumber bool
	score    scoreRemarks
	// written is a profile's field as it stands in its line, or a table's cell with its line breaks.
	written string
}

var (
	oldExcel = text.Say("this is an old .xls or a workbook with a password; save it as .xlsx or CSV",
		"это старый файл .xls или книга с паролем; сохраните её как .xlsx или CSV")
	openDocument = text.Say("this is an OpenDocument file, such as .ods; save it as .xlsx or CSV",
		"это файл OpenDocument, например .ods; сохраните его как .xlsx или CSV")
	noHeader = text.Say("no row has the headings kind and name (for sheets) or owner and name (for a price list; or give its owner with the import)",
		"нет строки с заголовками «вид» и «имя» (для анкет) или «владелец» и «название» (для прайс-листа; владельца можно указать и при импорте)")
	tooBig = text.Say("a table has at most {1} rows and {2} columns", "в таблице может быть не больше {1} строк и {2} столбцов")

	aboveHeader = text.Say("left out, since it is above the headings: {1}", "пропущено, так как стоит выше заголовков: {1}")
	tabLeftOut  = text.Say("this tab is left out: {1}", "этот лист пропущен: {1}")
	remarkLeft  = text.Say("the column “{1}” is left out", "столбец «{1}» пропущен")
	cellRunsOn  = text.Say("a quotation mark here opens a cell that runs over the lines below; if those are rows of their own, remove it",
		"кавычка здесь открывает ячейку, которая захватывает следующие строки; если это отдельные строки таблицы, уберите её")
	formulaFailed = text.Say("{1}: {2} is a spreadsheet's error, not a value; mend the cell or clear it",
		"{1}: {2} — ошибка таблицы, а не значение; исправьте или очистите ячейку")
	isDate = text.Say("{1}: “{2}” is a date or a time in this workbook; give the cell the format of a number or of text, and type it again",
		"{1}: «{2}» в этой книге — дата или время; задайте ячейке числовой или текстовый формат и введите значение заново")
	noHeading = text.Say("“{1}” is in column {2}, which has no heading", "«{1}» стоит в столбце {2}, у которого нет заголовка")
)

// errorValue is what Excel, Google Sheets or LibreOffice shows for a formula that failed, or for a number too wide for its column.
var errorValue = regexp.MustCompile(`^(?:#(?:N/A|NV|Н/Д|[\p{Lu}_/0]{3,}[!?]|##+)|(?:Err|Ошибка):\d{3})$`)

// Read takes xlsx, CSV, a profile or a post of a sheet.
func Read(ctx context.Context, data []byte, options Options) (*File, error) {
	f := &File{options: options}
	switch {
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.Invalid(oldExcel)
	case isOpenDocument(data):
		return nil, fault.Invalid(openDocument)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return f, f.readWorkbook(ctx, data)
	}
	source, err := textfile.Decode(data, options.Encoding)
	if err != nil {
		return nil, err
	}
	for _, separator := range ",;\t" {
		rows, err := cutCSV(ctx, source, separator)
		if err != nil {
			return nil, err
		}
		if f.commas = separator == ','; f.readTable(rows) {
			return f, nil
		}
	}
	f.commas, f.text = false, strings.Split(source, "\n")
	return f, nil
}

func isOpenDocument(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(part *zip.File) bool { return part.Name == "content.xml" })
}

// readTable reports whether the rows have a header.
func (f *File) readTable(rows []row) bool {
	first := slices.IndexFunc(rows, func(r row) bool { _, ok := f.headerOf(r); return ok })
	if first < 0 {
		return false
	}
	for _, r := range rows[:first] {
		f.notes = append(f.notes, r.says(aboveHeader, text.Excerpt(strings.Join(r.cells, " "), 40)))
	}
	var current *header
	for _, r := range rows[first:] {
		switch h, isHeader := f.headerOf(r); {
		case isHeader:
			current = &h
			f.checkHeader(h)
		case r.damage != nil:
			f.problems = append(f.problems, r.fails(r.damage))
		default:
			f.readRow(current, r)
		}
	}
	return true
}

func (f *File) readRow(h *header, r row) {
	if r.runsOn {
		f.notes = append(f.notes, r.says(cellRunsOn))
	}
	rec, bad := record{place: r.place, isItem: h.isPriceList, header: h}, len(f.problems)
	for i, value := range r.cells {
		switch {
		case isBlank(value):
		case i >= len(h.cells) || h.cells[i] == "":
			f.problems = append(f.problems, r.says(noHeading, text.Excerpt(value, 40), i+1))
			return
		case f.leavesOut(h.cells[i]):
		case errorValue.MatchString(value):
			f.problems = append(f.problems, r.says(formulaFailed, text.Excerpt(h.cells[i], 40), text.Excerpt(value, 40)))
		case r.types[i] == dateCell:
			f.problems = append(f.problems, r.says(isDate, text.Excerpt(h.cells[i], 40), text.Excerpt(value, 40)))
		case i == h.kind:
			rec.kind = value
		case i == h.owner:
			rec.owner = value
		case i == h.name:
			rec.name = value
		default:
			rec.cells = append(rec.cells, cell{place: r.place, heading: h.place, key: h.cells[i], value: value, isNumber: r.types[i] == numberCell, written: cmp.Or(r.broken[i], value)})
		}
	}
	if len(f.problems) == bad && (rec.kind+rec.owner+rec.name != "" || slices.ContainsFunc(rec.cells, func(c cell) bool { return !isRemark(c.key) })) {
		f.records = append(f.records, rec)
	}
}

// isBlank also takes the dash that people put in an empty cell.
func isBlank(value string) bool { return strings.Trim(value, "-–—") == "" }

// newRow tidies cells, and returns false for a row with nothing in it.
func newRow(at place, cells []string) (row, bool) {
	r := row{place: at, broken: map[int]string{}}
	for i, c := range cells {
		if strings.Contains(c, "\n") {
			r.broken[i] = c
		}
		if c = tidy(c); c != "" {
			r.cells = append(append(r.cells, make([]string, i-len(r.cells))...), c)
		}
	}
	return r, r.cells != nil
}

// tidy drops the invisible characters that come with text copied from a page, but not those that join or style an emoji.
func tidy(s string) string {
	if s = text.Tidy(invisible.Replace(s)); strings.TrimFunc(s, text.IsInvisible) == "" {
		return ""
	}
	return s
}

var invisible = strings.NewReplacer("\u200b", "", "\ufeff", "", "\u00ad", "", "\u2060", "", "\u200e", "", "\u200f", "")
