package post

import (
	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
)

var badTable = text.Say("the table must be ledger or rolls, not “{1}”", "таблица должна быть ledger (сделки) или rolls (броски), а не «{1}»")

// CSV writes the rows.
func CSV(pr *view.Presenter, rows client.CSVQuery, origin string) ([]byte, error) {
	w, err := newWriter(pr, origin)
	if err != nil {
		return nil, err
	}
	switch rows.Table {
	case client.LedgerTable:
		return w.ledger(rows)
	case client.RollsTable:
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

func (w *writer) ledger(rows client.CSVQuery) ([]byte, error) {
	deals, err := reports.Of(w.presenter).WholeLedger(rows.Sheet, rows.Struck)
	if err != nil {
		return nil, err
	}
	return tabulate(w.lang, []column[client.Deal]{
		{entryHeading, func(d client.Deal) cell { return numberCell(d.Seq) }},
		{timeHeading, func(d client.Deal) cell { return timeCell(d.Time) }},
		{sheetHeading, func(d client.Deal) cell { return textCell(d.Sheet) }},
		{lineHeading, func(d client.Deal) cell { return textCell(d.Line) }},
		{text.T("Item", "Предмет"), func(d client.Deal) cell { return textCell(d.Item) }},
		{text.T("Quantity", "Количество"), func(d client.Deal) cell { return optionalCell(d.Qty) }},
		{text.T("List price", "По прейскуранту"), func(d client.Deal) cell { return optionalCell(d.List) }},
		{text.T("Percent", "Процент"), func(d client.Deal) cell { return optionalCell(d.Percent) }},
		{text.T("Price", "Цена"), func(d client.Deal) cell { return optionalCell(d.Price) }},
		{text.T("Change", "Изменение"), func(d client.Deal) cell { return numberCell(d.Change) }},
		{text.T("Balance", "Остаток"), func(d client.Deal) cell { return optionalCell(d.ShownBalance()) }},
		{noteHeading, func(d client.Deal) cell { return textCell(d.Note) }},
		{linkHeading, func(d client.Deal) cell { return textCell(w.entryURL(d.Seq)) }},
		{text.T("Price against list, %", "Цена к прейскуранту, %"), func(d client.Deal) cell { return optionalCell(d.Markup) }},
		{text.T("Ruling", "Решение"), func(d client.Deal) cell { return textCell(d.Remark) }},
	}, deals)
}

func (w *writer) rollHistory(sheet string) ([]byte, error) {
	type row = entries.PastRoll
	rolls, err := entries.Of(w.presenter).RollHistory(sheet)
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
		{text.T("Total", "Итог"), func(r row) cell { return totalCell(r.Roll) }},
		{text.T("Target", "Порог"), func(r row) cell { return optionalCell(r.Target) }},
		{text.T("Difficulty", "Сложность"), func(r row) cell { return optionalCell(r.Difficulty) }},
		{text.T("Result", "Результат"), func(r row) cell { return textCell(r.Entry.ResultLabel) }},
		{noteHeading, func(r row) cell { return textCell(r.Entry.Note) }},
		{text.T("Hash", "Хеш"), func(r row) cell { return textCell(string(r.Entry.Hash)) }},
		{linkHeading, func(r row) cell { return textCell(w.entryURL(r.Entry.Seq)) }},
	}, rolls)
}

// totalCell is a row's share of its formula's total. Dice that only go into a later row's term have none.
func totalCell(r client.Roll) cell {
	if r.Aside && r.Continued {
		return optionalCell(nil)
	}
	return optionalCell(r.Total)
}

func keptCell(r client.Roll) cell {
	if len(r.Faces) == 0 {
		return ""
	}
	return numberCell(r.Kept)
}

func modifiersCell(terms []client.Term) cell {
	written := make([]string, len(terms))
	for i, pr := range terms {
		written[i] = pr.Label + " " + pr.Figure()
	}
	return textCell(text.Join(", ", written...))
}
