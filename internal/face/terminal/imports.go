package terminal

import (
	"cmp"
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
)

var (
	loadedIn     = text.Say("Loaded {1} {1|row|rows} as entry #{2}.", "Загружено строк: {1}, запись #{2}.")
	wouldLoad    = text.Say("{1} {1|row|rows} would be loaded. Nothing was recorded.", "Будет загружено строк: {1}. Пока ничего не записано.")
	toRecordFile = text.Say("To record just this, run it again without --preview and with:", "Чтобы записать именно это, повторите команду без --preview и с флагом:")
	importCount  = text.Say("Imported: {1}. Skipped as already there: {2}. Problems: {3}.", "Импортировано: {1}. Пропущено (уже есть): {2}. Ошибок: {3}.")
	howToClaim   = text.Say("To make one of these the dice of an action, add dice={1} to its line.", "Чтобы использовать бросок в действии, допишите в строке кубики={1}.")
	noFreeRolls  = text.Say("No imported roll is waiting for an action.", "Неиспользованных импортированных бросков нет.")
	atLine       = text.Say("line {1}", "строка {1}")
	claimedBy    = text.Say("[used in #{1}]", "[использован в #{1}]")
	inUse        = text.T("in use", "выбрана")
	remarksLabel = text.T("Notes", "Замечания")
	faultsLabel  = text.T("Problems", "Ошибки")
)

func (p *Page) remarks(all []client.Remark) (rows []row) {
	for _, r := range all {
		rows = append(rows, cells(faint(atLine.In(p.Lang, r.Place())), plain(r.Message)))
	}
	return rows
}

// Problems writes what is wrong with a file, line by line.
func (p *Page) Problems(all []client.Remark) {
	if slices.ContainsFunc(all, func(r client.Remark) bool { return r.Text != "" || r.Line == 0 }) {
		p.problemsInPlace(all)
		return
	}
	p.table(2, p.remarks(all))
}

// Load writes what each row of a file does.
func (p *Page) Load(l client.Load) {
	p.table(0, append(p.remarks(l.Rows), p.remarks(l.Handovers)...))
	p.section(0, remarksLabel, p.remarks(l.Notes))
	if l.Preview {
		p.Say(wouldLoad, l.Loaded)
		p.expect(l.Digest)
	} else {
		p.Say(loadedIn, l.Loaded, l.Seq)
	}
}

func (p *Page) expect(digest events.Hash) {
	p.Say(toRecordFile)
	p.Command("--expect " + string(digest))
}

// ForumImport writes a thread's new rolls and its problems.
func (p *Page) ForumImport(report client.ForumImport) {
	p.thread(0, report.Rolls)
	p.section(0, faultsLabel, p.remarks(report.Problems))
	p.section(0, remarksLabel, p.remarks(report.Notes))
	if report.Sample != nil {
		p.schemeSample(*report.Sample)
	}
	p.Say(importCount, report.Imported, report.Skipped, len(report.Problems))
	p.Text(report.Hint)
	if report.Preview {
		p.Say(notRecorded)
		if report.Imported > 0 {
			p.expect(report.Digest)
		}
	} else if len(report.Rolls) > 0 {
		p.Say(howToClaim, report.Rolls[0].Origin.Ref)
	}
}

func (p *Page) schemeSample(s client.SchemeSample) {
	p.Text(s.Message)
	p.line(2, plain(s.Dice), faint(p.origin(s.Origin)))
	var rows []row
	for _, r := range s.Readings {
		used := ""
		if r.InUse {
			used = inUse.In(p.Lang)
		}
		rows = append(rows, row{{plain(r.Label)}, {typed("--scheme " + string(r.Scheme))}, {bold(faces(r.Faces)), faint(r.Lacks), faint(bracket(used))}})
	}
	p.table(2, rows)
}

func (p *Page) origin(from client.Origin) string {
	return bracket(text.Join(" · ", atLine.In(p.Lang, from.Line), from.Thread, from.Author, cmp.Or(moment(from.Moment()), from.Time), from.Link))
}

// ForumRolls writes the imported rolls that are still free.
func (p *Page) ForumRolls(free client.ForumRolls) {
	if len(free.Rolls) == 0 {
		p.Say(noFreeRolls)
		return
	}
	p.thread(0, free.Rolls)
	p.Say(howToClaim, free.Rolls[0].Origin.Ref)
}

func (p *Page) thread(indent int, rolls []client.Roll) {
	var rows []row
	for _, r := range rolls {
		from, sum, used := r.Origin, "", ""
		for _, m := range r.Modifiers {
			sum = fmt.Sprintf("%+d = %d", m.Value, *r.Total)
		}
		if from.Claimed != 0 {
			used = claimedBy.In(p.Lang, from.Claimed)
		}
		rows = append(rows, row{
			{typed(from.Ref)}, {plain(r.Dice + ":"), bold(faces(r.Faces)), plain(sum)},
			{plain(r.Label), warn(used), faint(p.origin(*from))},
		})
	}
	p.table(indent, rows)
}
