package terminal

import (
	"cmp"
	"fmt"

	"letopis/internal/text"
	"letopis/internal/view"
)

var (
	loadedIn     = text.Say("Loaded {1} {1|row|rows} as entry #{2}.", "Загружено строк: {1}, запись #{2}.")
	wouldLoad    = text.Say("{1} {1|row|rows} would be loaded. Nothing was recorded.", "Будет загружено строк: {1}. Пока ничего не записано.")
	importCount  = text.Say("Imported: {1}. Skipped as already there: {2}. Problems: {3}.", "Импортировано: {1}. Пропущено (уже есть): {2}. Ошибок: {3}.")
	howToClaim   = text.Say("To make one of these the dice of an action, add dice={1} to its line.", "Чтобы использовать бросок в действии, допишите в строке кубики={1}.")
	noFreeRolls  = text.Say("No imported roll is waiting for an action.", "Неиспользованных импортированных бросков нет.")
	atLine       = text.Say("line {1}", "строка {1}")
	claimedBy    = text.Say("[used in #{1}]", "[использован в #{1}]")
	remarksLabel = text.T("Notes", "Замечания")
	faultsLabel  = text.T("Problems", "Ошибки")
)

func (p *Page) remarks(all []view.Remark) (rows []row) {
	for _, r := range all {
		rows = append(rows, cells(faint(atLine.In(p.Lang, r.Place())), plain(r.Message)))
	}
	return rows
}

// Problems writes what is wrong with a file, line by line.
func (p *Page) Problems(all []view.Remark) { p.table(2, p.remarks(all)) }

// Load writes what each row of a file does.
func (p *Page) Load(l view.Load) {
	p.table(0, p.remarks(l.Rows))
	p.section(0, remarksLabel, p.remarks(l.Notes))
	if l.Preview {
		p.Say(wouldLoad, l.Loaded)
	} else {
		p.Say(loadedIn, l.Loaded, l.Seq)
	}
}

// ForumImport writes a thread's new rolls and its problems.
func (p *Page) ForumImport(report view.ForumImport) {
	p.thread(0, report.Rolls)
	p.section(0, faultsLabel, p.remarks(report.Problems))
	p.Say(importCount, report.Imported, report.Skipped, len(report.Problems))
	p.Text(report.Hint)
	if report.Preview {
		p.Say(notRecorded)
	} else if len(report.Rolls) > 0 {
		p.Say(howToClaim, report.Rolls[0].Origin.Ref)
	}
}

// ForumRolls writes the imported rolls that are still free.
func (p *Page) ForumRolls(free view.ForumRolls) {
	if len(free.Rolls) == 0 {
		p.Say(noFreeRolls)
		return
	}
	p.thread(0, free.Rolls)
	p.Say(howToClaim, free.Rolls[0].Origin.Ref)
}

func (p *Page) thread(indent int, rolls []view.Roll) {
	var rows []row
	for _, r := range rolls {
		from, sum, used := r.Origin, "", ""
		for _, m := range r.Modifiers {
			sum = fmt.Sprintf("%+d = %d", m.Value, *r.Total)
		}
		if from.Claimed != 0 {
			used = claimedBy.In(p.Lang, from.Claimed)
		}
		when := cmp.Or(moment(from.Moment()), from.Time)
		rows = append(rows, row{
			{typed(from.Ref)}, {plain(r.Dice + ":"), bold(faces(r.Faces)), plain(sum)},
			{plain(r.Label), warn(used), faint(bracket(join(" · ", atLine.In(p.Lang, from.Line), from.Thread, from.Author, when, from.Link)))},
		})
	}
	p.table(indent, rows)
}
