package view

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Workshop is a sheet's business after a battle: repairs, mounting and trade.
type Workshop struct {
	Sheet  string   `json:"sheet"`
	Tables []Table  `json:"tables"`
	Notes  []string `json:"notes,omitempty"`
	Offers []Offer  `json:"offers,omitempty"`
}

// Table is one table of a workshop.
type Table struct {
	Name    rules.Word `json:"name"`
	Label   string     `json:"label"`
	Columns []Column   `json:"columns"`
	Rows    []Row      `json:"rows"`
}

// Column is a table's heading.
type Column struct {
	Key   rules.Word `json:"key"`
	Label string     `json:"label"`
}

// Row has a cell for each column, and the lines that concern it.
type Row struct {
	Cells  []string `json:"cells"`
	Offers []Offer  `json:"offers,omitempty"`
}

var noWorkshop = text.Say("{1} has no repairs or trade to show; that is for sheets of these kinds: {2}",
	"{1}: здесь нет ни ремонта, ни торговли; они есть у анкет таких видов: {2}")

// Workshop tells what a sheet could repair, mount, buy or sell, and at what price.
func (t *Teller) Workshop(typed string) (Workshop, error) {
	s, err := findSheet(t.now, typed)
	if err != nil {
		return Workshop{}, err
	}
	if s.Blank {
		return Workshop{}, fault.Forbidden(isSecret, s)
	}
	kind := t.registry.Kind(s.Kind)
	if kind.Report == nil {
		var kinds []rules.Word
		for _, k := range t.registry.Kinds() {
			if k.Report != nil {
				kinds = append(kinds, k.Name)
			}
		}
		return Workshop{}, fault.Refused(noWorkshop, s, kinds)
	}
	report := kind.Report(t.registry, t.now, s)
	told := Workshop{Sheet: s.Name, Tables: []Table{}, Notes: t.messages(report.Notes), Offers: t.offered(report.Offers)}
	for _, table := range report.Tables {
		told.Tables = append(told.Tables, t.table(kind.Words, table))
	}
	return told, nil
}

func (t *Teller) table(words *text.Glossary, table rules.ReportTable) Table {
	told := Table{Name: table.Name, Label: words.Label(table.Name, t.lang), Rows: []Row{}}
	for _, key := range table.Columns {
		told.Columns = append(told.Columns, Column{key, words.Label(key, t.lang)})
	}
	for _, r := range table.Rows {
		row := Row{Offers: t.offered(r.Offers)}
		for _, cell := range r.Cells {
			row.Cells = append(row.Cells, cell.In(words, t.lang))
		}
		told.Rows = append(told.Rows, row)
	}
	return told
}
