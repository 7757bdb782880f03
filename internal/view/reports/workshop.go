package reports

import (
	"context"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

var noWorkshop = text.Say("{1} has no repairs or trade to show; that is for sheets of these kinds: {2}",
	"{1}: здесь нет ни ремонта, ни торговли; они есть у анкет таких видов: {2}")

// Workshop tells what a sheet could repair, mount, buy or sell, and at what price, once it has dealt with its basket.
func (pr Presenter) Workshop(ctx context.Context, typed string, q client.BasketQuery) (client.Workshop, error) {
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
	told, m := client.Workshop{Sheet: s.Name, Tables: []client.Table{}}, menu{Presenter: pr}
	if report.Basket != nil && pr.Plays(s.ID) {
		var after *rules.State
		if told.Basket, after, err = pr.pack(ctx, s, report.Basket, q); err != nil {
			return client.Workshop{}, err
		}
		if m.basket, m.packed = report.Basket, len(told.Basket.Lines) > 0; m.packed {
			report = kind.Report(pr.Registry, after, after.Sheet(s.ID))
		}
	} else if len(q.Lines) > 0 || q.Fill {
		return client.Workshop{}, fault.Refused(noBasket, s)
	}
	told.Notes = pr.Messages(report.Notes)
	told.Offers, told.Additions = m.sort(report.Offers)
	for _, table := range report.Tables {
		told.Tables = append(told.Tables, m.table(kind.Words, table))
	}
	return told, nil
}

func (m menu) table(words *text.Glossary, table rules.ReportTable) client.Table {
	told := client.Table{Name: table.Name, Label: words.Label(table.Name, m.Lang), Rows: []client.Row{}}
	for _, key := range table.Columns {
		told.Columns = append(told.Columns, client.Column{Key: key, Label: words.Label(key, m.Lang)})
	}
	for _, r := range table.Rows {
		var row client.Row
		row.Offers, row.Additions = m.sort(r.Offers)
		for _, cell := range r.Cells {
			row.Cells = append(row.Cells, cell.In(words, m.Lang))
		}
		told.Rows = append(told.Rows, row)
	}
	return told
}
