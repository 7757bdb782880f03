package spreadsheet

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words = text.BuiltIn("spreadsheet")

	kindColumn  = words.Word("column-kind", "Kind", "Вид", "type", "тип")
	nameColumn  = words.Word("column-name", "Name", "Имя", "название", "наименование", "item", "предмет", "товар")
	ownerColumn = words.Word("column-owner", "Owner", "Владелец", "trader", "seller", "торговец", "продавец")
	costColumn  = words.Word("column-cost", "Cost", "Стоимость")
	remarks     = words.Word("column-note", "Note", "Примечание", "notes", "comment", "comments", "remark", "remarks", "description",
		"примечания", "заметка", "заметки", "комментарий", "описание", "№", "№ п/п")
)

// longestHeading, in bytes, spares folding each cell of prose in search of a header.
const longestHeading = 200

func spells(typed string, w rules.Word) bool {
	return len(typed) <= longestHeading && text.SpeltAs(typed)(w)
}

// header says which columns have a fixed meaning. One that is missing is -1.
type header struct {
	row
	kind, owner, name int
	isPriceList       bool
}

// headerOf takes a row for a header by its headings alone, so one file may hold several tables.
func (f *File) headerOf(r row) (header, bool) {
	r.cells = slices.Clone(r.cells)
	for i, c := range r.cells {
		r.cells[i] = strings.TrimRight(c, ":.* ")
	}
	column := func(w rules.Word) int { return slices.IndexFunc(r.cells, func(c string) bool { return spells(c, w) }) }
	h := header{row: r, kind: -1, owner: column(ownerColumn), name: column(nameColumn)}
	// Beside a list's owner, a column Type is the type of damage.
	if h.owner < 0 && (f.options.Owner == "" || column(kindParam) >= 0) {
		h.kind = column(kindColumn)
	}
	h.isPriceList = h.owner >= 0 || (h.kind < 0 && f.options.Owner != "")
	// A trader may well be called Trader and sell an Item, but no heading is a number.
	hasNumber := slices.ContainsFunc(r.cells, func(c string) bool { return c != "" && strings.Trim(c, "0123456789 .,") == "" })
	return h, !hasNumber && h.name >= 0 && (h.owner >= 0 || h.kind >= 0 || (f.options.Kind+f.options.Owner != "" && len(r.cells) > 1))
}

func (h *header) has(w rules.Word) bool {
	return slices.ContainsFunc(h.cells, func(c string) bool { return spells(c, w) })
}

func isRemark(heading string) bool {
	return strings.HasPrefix(heading, "#") || spells(heading, remarks)
}

func (f *File) leavesOut(heading string) bool {
	return isRemark(heading) && (!f.options.Keep || !isKeptRemark(heading))
}

func (f *File) checkHeader(h header) {
	for _, heading := range h.cells {
		if f.leavesOut(heading) {
			f.notes = append(f.notes, h.says(remarkLeft, heading))
		}
	}
}
