package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// maxReceipt is how many lines a receipt names. Later ones are summed by step.
const maxReceipt = 50

var (
	// receiptLine is a memo on a pilot, kept until the next battle or visit.
	receiptLine = words.Word("receipt", "Receipt", "Чек")
	stepWord    = words.Word("step", "Step", "Шаг")
	sumWord     = words.Word("sum", "Money", "Деньги")
	list        = words.Word("list", "List price", "Номинал")
	percent     = words.Word("percent", "Pilot's gain, %", "Выгода пилота, %", "процент")
)

// charge is one line of a receipt. A sale has a negative sum.
type charge struct {
	step     rules.Word
	name     string
	qty, sum int64
}

func chargeOf(m rules.Mark) charge {
	return charge{m.Traits[stepWord].Word(), m.Name, m.Traits[rules.Qty].Number(), m.Traits[sumWord].Number()}
}

// bill adds to the actor's receipt, on the line for the same step and thing if there is one.
func bill(d *rules.Decision, c charge) {
	lines := d.Actor().Marks.Of(receiptLine)
	same := func(m rules.Mark) bool { return chargeOf(m).step == c.step && about(c.name)(m) }
	if len(lines) >= maxReceipt && !slices.ContainsFunc(lines, same) {
		c.name = ""
	}
	m, _ := lines.Where(same).Latest(receiptLine)
	bounded := func(n int64) rules.Value { return rules.NumberValue(max(min(n, rules.MaxNumber), -rules.MaxNumber)) }
	d.Mark(d.Actor(), rules.Mark{
		ID: m.ID, Kind: receiptLine, Class: rules.Memo, Overt: true, Name: c.name, Until: rules.Expiry{Visit: true},
		Traits: rules.Values{stepWord: rules.WordValue(c.step), rules.Qty: bounded(chargeOf(m).qty + c.qty), sumWord: bounded(chargeOf(m).sum + c.sum)},
	})
}

// payWorkshop pays for a service. The money leaves the campaign, and no haggling applies.
func payWorkshop(d *rules.Decision, c charge) error {
	d.Fact(list, c.sum)
	d.Fact(price, c.sum)
	bill(d, c)
	return d.Pay(d.Actor(), nil, c.sum)
}

func receiptTable(pilot *rules.Sheet) rules.ReportTable {
	table := rules.ReportTable{Name: receiptLine, Columns: []rules.Word{stepWord, whatWord, rules.Qty, sumWord}}
	var total int64
	for _, m := range pilot.Marks.Of(receiptLine) {
		c := chargeOf(m)
		total += c.sum
		table.Rows = append(table.Rows, rules.ReportRow{Cells: text.Args(c.step, c.name, c.qty, signed(-c.sum))})
	}
	if table.Rows != nil {
		table.Rows = append(table.Rows, rules.ReportRow{Cells: text.Args(rules.Total, "", "", signed(-total))})
	}
	return table
}

var (
	withSign    = text.Say("{1:+}", "{1:+}")
	withoutSign = text.Say("{1}", "{1}")
)

func signed(n int64) rules.Message {
	if n == 0 {
		return withoutSign.With(n)
	}
	return withSign.With(n)
}
