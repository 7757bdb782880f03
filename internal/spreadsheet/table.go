// Package spreadsheet turns a table of sheets, a price list or a pasted profile into
// the steps of one entry. docs/import.md is the manual.
package spreadsheet

import (
	"bytes"
	"slices"
	"strings"

	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/internal/textfile"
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
}

// File is what a user's file asks for, before any name in it is looked up.
type File struct {
	records []record
	// profile means that the one record is prose, in which most lines are not for us.
	profile bool
	// pasted are its lines as they came, less the name.
	pasted  []cell
	options Options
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
}

// record is one sheet or one item.
type record struct {
	place
	isItem            bool
	kind, owner, name string
	cells             []cell
}

// cell is a value with the heading that it stands under.
type cell struct {
	place
	heading    place
	key, value string
}

var (
	oldExcel = text.Say("this is an old .xls or a workbook with a password; save it as .xlsx or CSV",
		"это старый файл .xls или книга с паролем; сохраните её как .xlsx или CSV")
	noHeader = text.Say("no row has the headings kind and name (for sheets) or owner and name (for a price list)",
		"нет строки с заголовками «вид» и «имя» (для анкет) или «владелец» и «название» (для прайс-листа)")
	tooBig = text.Say("a table has at most {1} rows and {2} columns", "в таблице может быть не больше {1} строк и {2} столбцов")

	aboveHeader = text.Say("left out, since it is above the headings: {1}", "пропущено, так как стоит выше заголовков: {1}")
	tabLeftOut  = text.Say("this tab is left out: {1}", "этот лист пропущен: {1}")
	remarkLeft  = text.Say("the column “{1}” is left out", "столбец «{1}» пропущен")
	noHeading   = text.Say("“{1}” is in column {2}, which has no heading", "«{1}» стоит в столбце {2}, у которого нет заголовка")
)

// Read takes xlsx, CSV or a profile.
func Read(data []byte, options Options) (*File, error) {
	f := &File{options: options}
	switch {
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fault.Invalid(oldExcel)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return f, f.readWorkbook(data)
	}
	source, err := textfile.Decode(data, options.Encoding)
	if err != nil {
		return nil, err
	}
	for _, separator := range ",;\t" {
		rows, err := cutCSV(source, separator)
		if err != nil {
			return nil, err
		}
		if f.commas = separator == ','; f.readTable(rows) {
			return f, nil
		}
	}
	f.commas = false
	return f, f.readProfile(source)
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
	var current header
	for _, r := range rows[first:] {
		switch h, isHeader := f.headerOf(r); {
		case isHeader:
			current = h
			f.checkHeader(h)
		case r.damage != nil:
			f.problems = append(f.problems, r.fails(r.damage))
		default:
			f.readRow(current, r)
		}
	}
	return true
}

func (f *File) readRow(h header, r row) {
	rec := record{place: r.place, isItem: h.owner >= 0}
	for i, value := range r.cells {
		switch {
		case isBlank(value):
		case i >= len(h.cells) || h.cells[i] == "":
			f.problems = append(f.problems, r.says(noHeading, text.Excerpt(value, 40), i+1))
			return
		case i == h.kind:
			rec.kind = value
		case i == h.owner:
			rec.owner = value
		case i == h.name:
			rec.name = value
		case !isRemark(h.cells[i]):
			rec.cells = append(rec.cells, cell{r.place, h.place, h.cells[i], value})
		}
	}
	if rec.kind+rec.owner+rec.name != "" || rec.cells != nil {
		f.records = append(f.records, rec)
	}
}

// isBlank also takes the dash that people put in an empty cell.
func isBlank(value string) bool { return strings.Trim(value, "-–—") == "" }

// newRow tidies cells, and returns false for a row with nothing in it.
func newRow(at place, cells []string) (row, bool) {
	r := row{place: at}
	for i, c := range cells {
		if c = text.Tidy(invisible.Replace(c)); c != "" {
			r.cells = append(append(r.cells, make([]string, i-len(r.cells))...), c)
		}
	}
	return r, r.cells != nil
}

// invisible characters come with text that was copied from a page.
var invisible = strings.NewReplacer("\u200b", "", "\ufeff", "", "\u00ad", "", "\u2060", "", "\u200e", "", "\u200f", "")
