package reports

import (
	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

var noWorkshop = text.Say("{1} has no repairs or trade to show; that is for sheets of these kinds: {2}",
	"{1}: здесь нет ни ремонта, ни торговли; они есть у анкет таких видов: {2}")

// Workshop tells what a sheet could repair, mount, buy or sell, and at what price.
func (pr Presenter) Workshop(typed string) (client.Workshop, error) {
	s, err := view.FindSheet(pr.Now, typed)
	if err != nil {
		return client.Workshop{}, err
	}
	if s.Blank {
		return client.Workshop{}, fault.Forbidden(view.SecretSheet, s)
	}
	kind := pr.Registry.Kind(s.Kind)
	if kind.Report == nil {
		var kinds []rules.Word
		for _, k := range pr.Registry.Kinds() {
			if k.Report != nil {
				kinds = append(kinds, k.Name)
			}
		}
		return client.Workshop{}, fault.Refused(noWorkshop, s, kinds)
	}
	report := kind.Report(pr.Registry, pr.Now, s)
	told := client.Workshop{Sheet: s.Name, Tables: []client.Table{}, Notes: pr.Messages(report.Notes), Offers: pr.Offered(report.Offers)}
	for _, table := range report.Tables {
		told.Tables = append(told.Tables, pr.table(kind.Words, table))
	}
	return told, nil
}

func (pr Presenter) table(words *text.Glossary, table rules.ReportTable) client.Table {
	told := client.Table{Name: table.Name, Label: words.Label(table.Name, pr.Lang), Rows: []client.Row{}}
	for _, key := range table.Columns {
		told.Columns = append(told.Columns, client.Column{Key: key, Label: words.Label(key, pr.Lang)})
	}
	for _, r := range table.Rows {
		row := client.Row{Offers: pr.Offered(r.Offers)}
		for _, cell := range r.Cells {
			row.Cells = append(row.Cells, cell.In(words, pr.Lang))
		}
		told.Rows = append(told.Rows, row)
	}
	return told
}
