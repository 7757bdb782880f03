package terminal

import (
	"fmt"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	basketHeading = text.T("Basket", "Корзина")
	forTheBasket  = text.T("For --basket", "Для --basket")
	basketTotal   = text.T("Total", "Итого")
	basketAfter   = text.Say("Nothing is recorded yet. The rest shows things as this basket would leave them.",
		"Пока ничего не записано. Ниже всё показано таким, каким оно станет после этой корзины.")
	toRecordBasket = text.Say("To record the basket as one entry, add: --expect {1}", "Чтобы записать корзину одной записью, добавьте: --expect {1}")
	toFillBasket   = text.Say("{1}: add --fill. To price other steps with it, add --basket LINE for each.",
		"{1}: добавьте --fill. Чтобы посчитать заодно другие шаги, добавьте --basket СТРОКА для каждого.")
)

func (p *Page) basket(b *client.Basket) {
	if b == nil || len(b.Lines) == 0 {
		return
	}
	sums := func(change, balance int64) row {
		return cells(plain(fmt.Sprintf("%+d", change)), faint(fmt.Sprint("= ", balance)))
	}
	var rows []row
	for i, l := range b.Lines {
		start := cells(faint(fmt.Sprint(i+1, ".")), typed(l.Line))
		if l.Problem != "" {
			rows = append(rows, append(start, cell{bad(l.Problem)}))
			continue
		}
		rows = append(rows, append(start, sums(l.Change, l.Balance)...))
		for _, n := range l.Notes {
			rows = append(rows, cells(span{}, faint(n)))
		}
	}
	p.section(0, basketHeading, append(rows, append(cells(span{}, plain(basketTotal.In(p.Lang))), sums(b.Total, b.Balance)...)))
	p.Say(basketAfter)
	p.Gap()
}

// basketAdvice comes last, where the eye is when the page has gone by.
func (p *Page) basketAdvice(b *client.Basket) {
	if b == nil || b.Fill+b.Problem+b.Line == "" {
		return
	}
	if p.Gap(); b.Fill != "" {
		p.Say(toFillBasket, b.Fill)
	}
	if b.Problem != "" {
		p.line(0, bad(b.Problem))
	} else if b.Line != "" {
		p.Say(toRecordBasket, string(b.Expect))
	}
}
