package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	afterEntry  = text.Say("after entry #{1}", "после записи #{1}")
	asSeen      = text.T("as the table saw it then", "как это видели тогда")
	battleRound = text.Say("battle #{1}, round {2}", "бой #{1}, раунд {2}")
	noSheets    = text.T("No sheets here. To make one, see: letopis help add", "Анкет здесь нет. Как создать: letopis help добавить")
	houseRules  = text.T("House rules changed", "Изменённые домашние правила")
	initiative  = text.Say("initiative {1}", "инициатива {1}")
	doneLabel   = text.T("done", "ход сделан")
	secretSheet = text.T("secret", "тайная")
	offstage    = text.T("offstage", "за кулисами")
	closedScene = text.T("closed", "закрыта")
	guestIn     = text.Say("guest in {1}", "в гостях: {1}")
	guests      = text.Say("Guests: {1}", "В гостях: {1}")
	secretPart  = text.Say("{1} (secret)", "{1} (тайно)")
	archived    = text.T("archived", "в архиве")
)

// State writes every scene, with a line for each sheet.
func (p *Page) State(st client.State) {
	when := afterEntry.In(p.Lang, st.At)
	if st.AsSeen {
		when += ", " + asSeen.In(p.Lang)
	}
	p.line(0, bold(st.Campaign.Name), faint("· "+when))
	p.line(0, warn(st.Notice))
	for _, scene := range st.Scenes {
		p.Gap()
		p.scene(scene)
	}
	var changed []row
	for _, s := range st.Settings {
		if s.Changed {
			changed = append(changed, cells(plain(s.Label), plain(s.Value)))
		}
	}
	if len(changed) > 0 {
		p.Gap()
		p.section(0, houseRules, changed)
	}
}

func (p *Page) scene(scene client.Scene) {
	heading := cell{bold(scene.Name)}
	if b := scene.Battle; b != nil {
		heading = append(heading, plain("· "+battleRound.In(p.Lang, b.Seq, b.Round)))
	}
	if scene.Closed {
		heading = append(heading, faint("· "+closedScene.In(p.Lang)))
	}
	p.line(0, append(heading, faint(scene.Link))...)
	p.table(2, p.aboutRows(scene.Description, scene.GMNote))
	p.table(2, p.conditionRows(scene.Conditions))
	if len(scene.Sheets)+len(scene.Guests) == 0 {
		p.line(2, faint(noSheets.In(p.Lang)))
	}
	mostTracks := 0
	for _, s := range scene.Sheets {
		mostTracks = max(mostTracks, len(tracks(s)))
	}
	var rows []row
	for _, s := range scene.Sheets {
		turn := ""
		if s.Seat != nil && s.Seat.Acting {
			turn = "▶"
		}
		var conditions []string
		for _, c := range s.Conditions {
			conditions = append(conditions, p.part(c.Label, c.Secret))
		}
		own := make(row, mostTracks)
		copy(own, tracks(s))
		rows = append(rows, slices.Concat(cells(good(turn), bold(s.Name), faint(s.KindLabel)), own,
			cells(faint(p.place(s)), warn(text.Join(", ", conditions...)))))
	}
	p.table(2, rows)
	if scene.Guests != nil {
		names := make([]string, len(scene.Guests))
		for i, guest := range scene.Guests {
			names[i] = guest.Name
		}
		p.line(2, plain(guests.In(p.Lang, names)))
	}
}

// part names a condition, an item or a counter.
func (p *Page) part(name string, secret bool) string {
	if secret {
		return secretPart.In(p.Lang, name)
	}
	return name
}

// tracks sums a mech's segments. Each of them, like each slot, is for the sheet's own page.
func tracks(s client.Sheet) row {
	var r row
	var segments client.Figure
	for _, f := range s.Figures {
		switch {
		case f.Max == 0:
		case !strings.Contains(string(f.Key), "."):
			r = append(r, cell{plain(f.Label), plain(amount(f))})
		case f.Status:
			segments = client.Figure{Label: f.GroupLabel, Value: segments.Value + f.Value, Max: segments.Max + f.Max}
		}
	}
	if segments.Max != 0 {
		r = append(r, cell{plain(segments.Label), plain(amount(segments))})
	}
	return r
}

// place says who plays a sheet, and where it stands in a battle or that it has been put away.
func (p *Page) place(s client.Sheet) string {
	parts := []string{s.Player}
	if s.Secret {
		parts = append(parts, secretSheet.In(p.Lang))
	}
	if s.Offstage {
		parts = append(parts, offstage.In(p.Lang))
	}
	if s.Visits != nil {
		parts = append(parts, guestIn.In(p.Lang, s.Visits))
	}
	if s.Archived {
		parts = append(parts, archived.In(p.Lang))
	}
	if s.Seat != nil && s.Seat.Initiative != 0 { // a game without initiative leaves it at 0
		parts = append(parts, initiative.In(p.Lang, s.Seat.Initiative))
	}
	if s.Seat != nil && s.Seat.Done {
		parts = append(parts, doneLabel.In(p.Lang))
	}
	return text.Join(", ", parts...)
}

func amount(f client.Figure) string {
	if f.Max != 0 {
		return fmt.Sprintf("%d/%d", f.Value, f.Max)
	}
	return strconv.FormatInt(f.Value, 10)
}

func (p *Page) conditionRows(conditions []client.Condition) []row {
	var rows []row
	for _, c := range conditions {
		rows = append(rows, cells(warn(p.part(c.Label, c.Secret)), faint(number(c.Entry)), plain(text.Join("; ", c.Other, c.Effect, c.Until))))
	}
	return rows
}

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
