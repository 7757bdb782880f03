package terminal

import (
	"fmt"

	"letopis/api/client"
	"letopis/internal/base/text"
)

// Workshop writes a sheet's repairs and trade, with the lines that carry them out.
func (p *Page) Workshop(w client.Workshop) {
	p.Heading(w.Sheet)
	p.basket(w.Basket)
	for _, n := range w.Notes {
		p.line(0, plain(n))
	}
	offers, additions := w.Offers, w.Additions
	for _, table := range w.Tables {
		var heading row
		for _, column := range table.Columns {
			heading = append(heading, cell{faint(column.Label)})
		}
		rows := []row{heading}
		for _, r := range table.Rows {
			var line row
			for _, value := range r.Cells {
				line = append(line, cell{plain(value)})
			}
			rows, offers, additions = append(rows, line), append(offers, r.Offers...), append(additions, r.Additions...)
		}
		p.Gap()
		p.section(0, text.T(table.Label, table.Label), rows)
	}
	if len(offers) > 0 {
		p.Gap()
		p.section(0, offered, offerRows(offers))
	}
	if len(additions) > 0 && len(w.Basket.Lines) > 0 { // until then they are among the offers
		p.Gap()
		p.section(0, forTheBasket, offerRows(additions))
	}
	p.basketAdvice(w.Basket)
}

var (
	ledgerColumns = []text.Text{
		text.T("Entry", "Запись"), text.T("Sheet", "Анкета"), text.T("List", "Номинал"), text.T("%", "%"),
		text.T("Price", "Цена"), text.T("Change", "Изменение"), text.T("Balance", "Остаток"),
	}
	noDeals      = text.Say("No money has moved.", "Деньги ещё не двигались.")
	earlierDeals = text.Say("For earlier deals, add --before {1}", "Более ранние сделки: добавьте --before {1}")
)

// Ledger writes movements of money, a line for each side.
func (p *Page) Ledger(l client.Ledger) {
	if len(l.Deals) == 0 {
		p.Say(noDeals)
		return
	}
	var heading row
	for _, column := range ledgerColumns {
		heading = append(heading, cell{faint(column.In(p.Lang))})
	}
	figure := func(column int, format string, n *int64) span {
		if n == nil {
			return span{}
		}
		return plain(fmt.Sprintf("%*s", heading[column].width(), fmt.Sprintf(format, *n)))
	}
	rows := []row{heading}
	for _, d := range l.Deals {
		change, line := &d.Change, plain(d.Headline)
		if d.Struck {
			change, line, d.List, d.Price = nil, struck(d.Headline), nil, nil
		}
		if d.Markup != nil && *d.Markup == 0 {
			d.Markup = nil
		}
		rows = append(rows, append(cells(plain(number(d.Seq)), plain(d.Sheet), figure(2, "%d", d.List), figure(3, "%+d", d.Markup),
			figure(4, "%d", d.Price), figure(5, "%+d", change), figure(6, "%d", d.ShownBalance())), cell{line, warn(bracket(d.Remark)), note(d.Note)}))
	}
	p.table(0, rows)
	if l.Earlier != 0 {
		p.Say(earlierDeals, l.Earlier)
	}
}
