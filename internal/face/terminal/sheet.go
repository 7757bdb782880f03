package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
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
				terms = append(terms, fmt.Sprintf("%+d %s", t.Value, t.Label))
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

// Campaigns lists campaigns and marks the one with the current id.
func (p *Page) Campaigns(campaigns []client.Campaign, current string) {
	if len(campaigns) == 0 {
		p.Say(noCampaigns)
	}
	var rows []row
	for _, c := range campaigns {
		name := cell{bold(c.Name)}
		if c.ID == current {
			name = append(name, good(currentLabel.In(p.Lang)))
		}
		rows = append(rows, row{name, {plain(entryCount.In(p.Lang, c.Head.Seq))}, {faint(c.ID)}, {bad(c.Damage)}})
	}
	p.table(0, rows)
}

var (
	chainHolds = text.Say("The chain holds: {1} {1|entry|entries}.", "Цепочка цела: {1} {1|запись|записи|записей}.")
	headLabel  = text.T("Last hash:", "Последний хеш:")
	rollsLabel = text.T("Rolls", "Броски")
	verified   = text.T("verified against the keys committed beforehand", "проверено по заранее закреплённым ключам")
	entered    = text.T("entered by hand, so not verifiable", "введено вручную, проверить нельзя")
	onForum    = text.T("rolled on a forum, so not verifiable", "брошено на форуме, проверить нельзя")
	overridden = text.T("overridden by a ruling", "заменено решением мастера")
	sealed     = text.T("sealed", "закрыто")
	withheld   = text.Say("Sealed parts left out of this export: {1}.", "Закрытых частей, не вошедших в выгрузку: {1}.")
)

// Report writes what verifying checked.
func (p *Page) Report(r events.Report) {
	p.line(0, good(chainHolds.In(p.Lang, r.Entries)))
	p.line(0, plain(headLabel.In(p.Lang)), faint(string(r.Head.Hash)))
	p.Heading(rollsLabel.In(p.Lang))
	count := func(n int, label text.Text) summand { return summand{strconv.Itoa(n), cell{plain(label.In(p.Lang))}} }
	p.sum(2, []summand{
		count(r.Verified, verified), count(r.Entered, entered), count(r.Forum, onForum), count(r.Overridden, overridden), count(r.Sealed, sealed),
	})
	if r.Withheld > 0 {
		p.Say(withheld, r.Withheld)
	}
}

var (
	projectionsAgree   = text.T("The projections agree with the log.", "Проекции совпадают с журналом.")
	projectionsRebuilt = text.T("The projections differed from the log, and have been built anew. The log itself is whole.",
		"Проекции расходились с журналом и построены заново. Сам журнал цел.")
)

// Verification says how the projections compared with the log, if they were compared.
func (p *Page) Verification(v *client.Verification) {
	switch {
	case v == nil:
	case v.Rebuilt:
		p.line(0, bad(projectionsRebuilt.In(p.Lang)))
	default:
		p.line(0, good(projectionsAgree.In(p.Lang)))
	}
}
