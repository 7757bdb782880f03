package terminal

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	gamesInPlay  = text.T("In play", "В кампании")
	gamesShipped = text.T("Games that ship", "Готовые игры")
	versionOf    = text.Say("version {1}", "версия {1}")
	fixedIn      = text.T("fix", "исправление")
	unreadable   = text.T("its file cannot be read; game check says why, and game fix mends it",
		"файл не читается; причину покажет game check, а исправит game fix")
	howToAdd = text.Say("To play one, or to save its file and change it:", "Чтобы играть по одной из них или сохранить её файл и изменить его:")

	fileIsSound    = text.Say("The file has no problems.", "В файле нет ошибок.")
	checkedAlone   = text.Say("It was checked by itself, with no campaign.", "Он проверен сам по себе, без кампании.")
	playedAsItIs   = text.Say("Version {1} is in play, just as this file has it.", "Версия {1} уже идёт ровно по этому файлу.")
	addOrFix       = text.Say("Version {1} is in play. game add starts a new version from now on; game fix mends that one, and its past too.", "Сейчас идёт версия {1}. game add начнёт новую версию с этого момента, а game fix исправит нынешнюю вместе с её прошлым.")
	actionsLabel   = text.T("Actions", "Действия")
	conditionsHead = text.T("Conditions", "Состояния")

	fileChanges = text.T("Changes in the file", "Изменения в файле")
	moreLines   = text.Say("…and {1} more changed {1|line|lines}", "…и ещё {1} {1|изменённая строка|изменённые строки|изменённых строк}")
)

// Games writes those in play with their versions, and those that ship.
func (p *Page) Games(all client.Games) {
	if len(all.InPlay) > 0 {
		p.Heading(gamesInPlay.In(p.Lang))
	}
	for _, game := range all.InPlay {
		p.table(2, []row{p.gameRow(game.Game)})
		var rows []row
		for _, v := range game.Versions {
			rows = append(rows, cells(plain(number(v.Entry)), faint(moment(v.Time)), plain(versionOf.In(p.Lang, v.Version))))
			for _, fix := range v.Fixes {
				rows = append(rows, row{{plain(number(fix.Seq))}, {faint(moment(fix.Time))}, {plain(fixedIn.In(p.Lang)), note(fix.Note)}})
			}
		}
		p.table(4, rows)
	}
	var rows []row
	for _, game := range all.Shipped {
		rows = append(rows, p.gameRow(game), row{nil, {faint(game.About)}})
	}
	p.Gap()
	if p.section(0, gamesShipped, rows); len(rows) > 0 {
		p.Gap()
		p.Say(howToAdd)
		p.Command("letopis game add " + all.Shipped[0].ID)
		p.Command("letopis game show " + all.Shipped[0].ID + " > my-game.yaml")
	}
}

func (p *Page) gameRow(game client.Game) row {
	switch {
	case game.Unreadable:
		return cells(typed(game.ID), bad(unreadable.In(p.Lang)))
	case game.Title == game.ID:
		return cells(typed(game.ID))
	default:
		return cells(typed(game.ID), bold(game.Title))
	}
}

// SoundGame writes what a file with no problems declares. Alone means that there was no campaign to check it against.
func (p *Page) SoundGame(check client.GameCheck, alone bool) {
	p.table(0, []row{p.gameRow(*check.Game)})
	listed := func(heading text.Text, words []client.GameWord) row {
		labels := make([]string, len(words))
		for i, w := range words {
			labels[i] = w.Label
		}
		if len(words) == 0 {
			return nil
		}
		return cells(faint(heading.In(p.Lang)), plain(strings.Join(labels, ", ")))
	}
	p.table(2, []row{listed(kindsLabel, check.Game.Kinds), listed(actionsLabel, check.Game.Actions), listed(conditionsHead, check.Game.Conditions)})
	p.line(0, good(fileIsSound.In(p.Lang)))
	switch {
	case alone:
		p.Say(checkedAlone)
	case check.Unchanged:
		p.Say(playedAsItIs, check.Version)
	case check.Version != 0:
		p.Say(addOrFix, check.Version)
	}
}

// verbatim writes a line of a file. It is never wrapped, since its indent has a meaning.
func (p *Page) verbatim(indent int, spans ...span) {
	p.out.WriteString(strings.Repeat(" ", indent))
	p.write(spans, 0, false)
	p.out.WriteByte('\n')
}

// problemsInPlace writes each problem over its line, with a mark under its column.
func (p *Page) problemsInPlace(all []client.Remark) {
	for _, r := range all {
		if r.Line == 0 {
			p.line(2, plain(r.Message))
			continue
		}
		p.table(2, p.remarks([]client.Remark{r}))
		if letters := []rune(Plain(r.Text)); strings.TrimSpace(r.Text) != "" {
			p.verbatim(4, faint("│"), plain(r.Text))
			if r.Mark > 0 {
				p.verbatim(4, faint("│"), bad(strings.Repeat(" ", runewidth.StringWidth(string(letters[:min(r.Mark-1, len(letters))])))+"^"))
			}
		}
	}
}

func (p *Page) fileChanges(change *client.GameChange) {
	if change == nil || change.Diff == nil {
		return
	}
	p.line(body, bold(fileChanges.In(p.Lang)))
	width := 0
	for _, l := range change.Diff {
		width = max(width, len(fmt.Sprint(l.Line)))
	}
	for _, l := range change.Diff {
		if l.Gap {
			p.verbatim(body+2, faint("…"))
		}
		shown := faint(strings.TrimRight("  "+l.Text, " "))
		switch l.Change {
		case client.LineRemoved:
			shown = bad("- " + l.Text)
		case client.LineAdded:
			shown = good("+ " + l.Text)
		}
		p.verbatim(body+2, faint(fmt.Sprintf("%*d", width, l.Line)), shown)
	}
	if change.MoreLines > 0 {
		p.line(body+2, faint(moreLines.In(p.Lang, change.MoreLines)))
	}
}
