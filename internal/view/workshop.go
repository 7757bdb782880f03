package view

import (
	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var noWorkshop = text.Say("{1} has no repairs or trade to show; that is for sheets of these kinds: {2}",
	"{1}: здесь нет ни ремонта, ни торговли; они есть у анкет таких видов: {2}")

// Workshop tells what a sheet could repair, mount, buy or sell, and at what price.
func (pr *Presenter) Workshop(typed string) (client.Workshop, error) {
	s, err := findSheet(pr.now, typed)
	if err != nil {
		return client.Workshop{}, err
	}
	if s.Blank {
		return client.Workshop{}, fault.Forbidden(isSecret, s)
	}
	kind := pr.registry.Kind(s.Kind)
	if kind.Report == nil {
		var kinds []rules.Word
		for _, k := range pr.registry.Kinds() {
			if k.Report != nil {
				kinds = append(kinds, k.Name)
			}
		}
		return client.Workshop{}, fault.Refused(noWorkshop, s, kinds)
	}
	report := kind.Report(pr.registry, pr.now, s)
	told := client.Workshop{Sheet: s.Name, Tables: []client.Table{}, Notes: pr.messages(report.Notes), Offers: pr.offered(report.Offers)}
	for _, table := range report.Tables {
		told.Tables = append(told.Tables, pr.table(kind.Words, table))
	}
	return told, nil
}

func (pr *Presenter) table(words *text.Glossary, table rules.ReportTable) client.Table {
	told := client.Table{Name: table.Name, Label: words.Label(table.Name, pr.lang), Rows: []client.Row{}}
	for _, key := range table.Columns {
		told.Columns = append(told.Columns, client.Column{Key: key, Label: words.Label(key, pr.lang)})
	}
	for _, r := range table.Rows {
		row := client.Row{Offers: pr.offered(r.Offers)}
		for _, cell := range r.Cells {
			row.Cells = append(row.Cells, cell.In(words, pr.lang))
		}
		told.Rows = append(told.Rows, row)
	}
	return told
}
