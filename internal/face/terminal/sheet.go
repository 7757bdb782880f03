package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	conditionsLabel = text.T("Conditions", "Состояния")
	traitsLabel     = text.T("Traits", "Особенности")
	itemsLabel      = text.T("Items", "Предметы")
	savedLabel      = text.T("Saved lines", "Сохранённые строки")
	openLabel       = text.T("Open rolls", "Открытые броски")
	notesLabel      = text.T("Notes", "Примечания")
)

// Sheet writes one sheet in full.
func (p *Page) Sheet(s client.Sheet) {
	p.line(0, bold(s.Name), faint("· "+text.Join(" · ", text.Join(", ", s.Aliases...), s.KindLabel, s.Scene, p.place(s))))
	p.table(2, p.aboutRows(s.Description, s.GMNote))
	for line := range strings.Lines(s.Notation) {
		p.Command(strings.TrimRight(line, "\n"))
	}
	p.table(0, p.figureRows(s))
	p.section(0, conditionsLabel, p.conditionRows(s.Conditions))

	var items, open, notes []row
	for _, item := range s.Items {
		var traits []string
		for _, t := range item.Traits {
			traits = append(traits, t.Label+": "+t.Value)
		}
		items = append(items, cells(plain(p.part(item.Name, item.Secret)), plain(fmt.Sprintf("×%d", item.Qty)),
			plain(text.Join("; ", append(traits, item.Effect, item.Until)...))))
		for _, r := range p.aboutRows(item.Description, item.GMNote) {
			items = append(items, append(row{nil, nil}, r...))
		}
	}
	for _, roll := range s.Open {
		open = append(open, cells(plain(number(roll.Entry)), plain(text.Join(" · ", roll.Label, roll.Other, roll.Owes))))
		for _, offer := range roll.Offers {
			open = append(open, row{nil, {typed(offer.Line), note(offer.Note)}})
		}
	}
	for _, back := range s.Back {
		notes = append(notes, row{{plain(isAway.In(p.Lang)), typed(back.Line)}})
	}
	for _, n := range s.Notes {
		notes = append(notes, cells(plain(n)))
	}
	p.section(0, itemsLabel, items)
	var buttons []row
	for _, saved := range s.Lines {
		buttons = append(buttons, cells(plain(saved.Name), typed(saved.Line)))
	}
	p.section(0, savedLabel, buttons)
	p.section(0, openLabel, open)
	p.section(0, notesLabel, notes)
}

func (p *Page) figureRows(s client.Sheet) []row {
	width := 0
	for _, f := range s.Figures {
		width = max(width, len(amount(f)))
	}
	var rows []row
	var group rules.Word
	for _, f := range s.Figures {
		if f.Drawn {
			continue
		}
		if f.Group != group {
			group = f.Group
			rows = append(rows, cells(bold(f.GroupLabel)))
		}
		var terms []string
		for _, t := range f.Terms {
			if len(f.Terms) > 1 || t.Source != rules.Base {
				terms = append(terms, t.Figure()+" "+t.Label)
			}
		}
		rows = append(rows, row{{plain("  " + p.part(f.Label, f.Secret))}, {plain(fmt.Sprintf("%*s", width, amount(f))), faint(bracket(text.Join(", ", terms...)))}})
	}
	if len(s.Traits) > 0 {
		rows = append(rows, cells(bold(traitsLabel.In(p.Lang))))
	}
	for _, t := range s.Traits {
		rows = append(rows, cells(plain("  "+t.Label), plain(t.Value)))
	}
	return rows
}

func bracket(s string) string {
	if s == "" {
		return ""
	}
	return "(" + s + ")"
}

var (
	changedBy   = text.T("Changed by", "Что на это повлияло")
	earlierToo  = text.T("Earlier entries changed it too.", "Были изменения и в более ранних записях.")
	neverMoved  = text.T("No entry has changed it.", "Ни одна запись этого не меняла.")
	noCampaigns = text.Say("There are no campaigns. Start one with: letopis new NAME",
		"Кампаний пока нет. Создайте первую: letopis new НАЗВАНИЕ")
	entryCount   = text.Say("{1} {1|entry|entries}", "{1} {1|запись|записи|записей}")
	currentLabel = text.T("(current)", "(текущая)")
)

// Why writes the terms and the entries behind one number.
func (p *Page) Why(why client.Why) {
	p.line(0, bold(why.Sheet), plain("· "+why.Figure.Label), bold(amount(why.Figure)))
	p.sum(2, summands(why.Figure.Terms))
	var rows []row
	for _, step := range why.Steps {
		change := fmt.Sprintf("%d → %d", step.From, step.To)
		if step.From == step.To { // the entry that made the sheet
			change = strconv.FormatInt(step.To, 10)
		}
		rows = append(rows, row{{plain(number(step.Seq))}, {plain(change)}, p.mention(step.Mention)})
	}
	p.section(0, changedBy, rows)
	if why.More {
		p.line(2, faint(earlierToo.In(p.Lang)))
	} else if len(rows) == 0 {
		p.line(0, faint(neverMoved.In(p.Lang)))
	}
}
