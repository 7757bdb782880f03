package post

import (
	"fmt"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
)

// Table is something that exports as CSV.
type Table string

// The tables.
const (
	Ledger      Table = "ledger"
	RollHistory Table = "rolls"
)

var badTable = text.Say("the table must be ledger or rolls, not “{1}”", "таблица должна быть ledger (сделки) или rolls (броски), а не «{1}»")

// Rows picks a whole table, or one sheet's part of it.
type Rows struct {
	Table Table
	Sheet string
	// Struck adds to the ledger the deals that rulings have undone.
	Struck bool
}

// File is a table as CSV.
type File struct {
	Content []byte
	// SecretsOmitted tells a GM that they could have had more.
	SecretsOmitted bool
}

// CSV writes the rows.
func CSV(t *view.Teller, rows Rows, origin string) ([]byte, error) {
	w, err := newWriter(t, origin)
	if err != nil {
		return nil, err
	}
	switch rows.Table {
	case Ledger:
		return w.ledger(rows)
	case RollHistory:
		return w.rollHistory(rows.Sheet)
	default:
		return nil, fault.Invalid(badTable, rows.Table)
	}
}

var (
	entryHeading, timeHeading = text.T("Entry", "Запись"), text.T("Time (UTC)", "Время (UTC)")
	sheetHeading, lineHeading = text.T("Sheet", "Анкета"), text.T("Line", "Строка")
	noteHeading, linkHeading  = text.T("Note", "Примечание"), text.T("Link", "Ссылка")
)

func (w *writer) ledger(rows Rows) ([]byte, error) {
	deals, err := w.teller.WholeLedger(rows.Sheet, rows.Struck)
	if err != nil {
		return nil, err
	}
	return tabulate(w.lang, []column[view.Deal]{
		{entryHeading, func(d view.Deal) cell { return numberCell(d.Seq) }},
		{timeHeading, func(d view.Deal) cell { return timeCell(d.Time) }},
		{sheetHeading, func(d view.Deal) cell { return textCell(d.Sheet) }},
		{lineHeading, func(d view.Deal) cell { return textCell(d.Line) }},
		{text.T("Item", "Предмет"), func(d view.Deal) cell { return textCell(d.Item) }},
		{text.T("Quantity", "Количество"), func(d view.Deal) cell { return optionalCell(d.Qty) }},
		{text.T("List price", "По прейскуранту"), func(d view.Deal) cell { return optionalCell(d.List) }},
		{text.T("Percent", "Процент"), func(d view.Deal) cell { return optionalCell(d.Percent) }},
		{text.T("Price", "Цена"), func(d view.Deal) cell { return optionalCell(d.Price) }},
		{text.T("Change", "Изменение"), func(d view.Deal) cell { return numberCell(d.Change) }},
		{text.T("Balance", "Остаток"), func(d view.Deal) cell { return optionalCell(d.ShownBalance()) }},
		{noteHeading, func(d view.Deal) cell { return textCell(d.Note) }},
		{linkHeading, func(d view.Deal) cell { return textCell(w.entryURL(d.Seq)) }},
		{text.T("Price against list, %", "Цена к прейскуранту, %"), func(d view.Deal) cell { return optionalCell(d.Markup) }},
		{text.T("Ruling", "Решение"), func(d view.Deal) cell { return textCell(d.Remark) }},
	}, deals)
}

func (w *writer) rollHistory(sheet string) ([]byte, error) {
	type row = view.PastRoll
	rolls, err := w.teller.RollHistory(sheet)
	if err != nil {
		return nil, err
	}
	return tabulate(w.lang, []column[row]{
		{entryHeading, func(r row) cell { return numberCell(r.Entry.Seq) }},
		{timeHeading, func(r row) cell { return timeCell(r.Entry.Time) }},
		{text.T("Status", "Статус"), func(r row) cell { return textCell(r.Entry.StatusLabel) }},
		{text.T("Author", "Автор"), func(r row) cell { return textCell(r.Author()) }},
		{sheetHeading, func(r row) cell { return textCell(r.Sheet) }},
		{lineHeading, func(r row) cell { return textCell(r.Entry.Line) }},
		{text.T("Roll", "Бросок"), func(r row) cell { return textCell(r.Label) }},
		{text.T("Dice", "Кубики"), func(r row) cell { return textCell(r.Dice) }},
		// Without the brackets, a spreadsheet takes two or three faces for a date.
		{text.T("Faces", "Грани"), func(r row) cell { return textCell(wrapped("[", faces(r.Roll, " "), "]")) }},
		{text.T("On the dice", "На кубиках"), func(r row) cell { return keptCell(r.Roll) }},
		{text.T("Source", "Источник"), func(r row) cell { return textCell(r.SourceLabel) }},
		{text.T("Modifiers", "Модификаторы"), func(r row) cell { return modifiersCell(r.Modifiers) }},
		{text.T("Total", "Итог"), func(r row) cell { return optionalCell(r.Total) }},
		{text.T("Target", "Порог"), func(r row) cell { return optionalCell(r.Target) }},
		{text.T("Difficulty", "Сложность"), func(r row) cell { return optionalCell(r.Difficulty) }},
		{text.T("Result", "Результат"), func(r row) cell { return textCell(r.Entry.ResultLabel) }},
		{noteHeading, func(r row) cell { return textCell(r.Entry.Note) }},
		{text.T("Hash", "Хеш"), func(r row) cell { return textCell(string(r.Entry.Hash)) }},
		{linkHeading, func(r row) cell { return textCell(w.entryURL(r.Entry.Seq)) }},
	}, rolls)
}

func keptCell(r view.Roll) cell {
	if len(r.Faces) == 0 {
		return ""
	}
	return numberCell(r.Kept)
}

func modifiersCell(terms []view.Term) cell {
	written := make([]string, len(terms))
	for i, t := range terms {
		written[i] = fmt.Sprintf("%s %+d", t.Label, t.Value)
	}
	return textCell(join(", ", written...))
}
