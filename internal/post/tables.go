package post

import (
	"fmt"

	"letopis/internal/fault"
	"letopis/internal/text"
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

// CSV writes a whole table, or one sheet's rows of it.
func CSV(t *view.Teller, table Table, sheet, origin string) ([]byte, error) {
	w, err := newWriter(t, origin)
	if err != nil {
		return nil, err
	}
	switch table {
	case Ledger:
		return w.ledger(sheet)
	case RollHistory:
		return w.rollHistory(sheet)
	default:
		return nil, fault.Invalid(badTable, table)
	}
}

var (
	entryHeading, timeHeading = text.T("Entry", "Запись"), text.T("Time (UTC)", "Время (UTC)")
	sheetHeading, lineHeading = text.T("Sheet", "Анкета"), text.T("Line", "Строка")
	noteHeading, linkHeading  = text.T("Note", "Примечание"), text.T("Link", "Ссылка")
)

func (w *writer) ledger(sheet string) ([]byte, error) {
	deals, err := w.teller.WholeLedger(sheet)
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
		{text.T("Balance", "Остаток"), func(d view.Deal) cell { return numberCell(d.Balance) }},
		{noteHeading, func(d view.Deal) cell { return textCell(d.Note) }},
		{linkHeading, func(d view.Deal) cell { return textCell(w.entryURL(d.Seq)) }},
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
