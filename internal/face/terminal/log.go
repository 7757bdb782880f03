package terminal

import (
	"strings"
	"time"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/reports"
)

var (
	noEntries = text.Say("No entries match.", "Подходящих записей нет.")
	noRulings = text.Say("No rulings match.", "Подходящих решений нет.")
	earlier   = text.Say("For earlier entries, add --before {1}", "Более ранние записи: добавьте --before {1}")
	revises   = text.Say("decides again: {1}", "пересмотрены: {1}")
)

// Log writes a page of the log, each entry in brief.
func (p *Page) Log(log client.Log) {
	if len(log.Entries) == 0 {
		p.Say(noEntries)
	}
	var rows []row
	for _, e := range log.Entries {
		rows = append(rows, row{{bold(number(e.Seq))}, {faint(moment(e.Time))}, {faint(text.Join(" · ", e.Scene, e.Author))}, p.title(e, e.Headline)})
		if isNarration(e) {
			for _, r := range entryProse(e) {
				rows = append(rows, append(row{nil, nil, nil}, r...))
			}
		} else {
			rows = append(rows, row{nil, nil, nil, {typed(e.Line)}})
		}
		for _, detail := range p.brief(e) {
			rows = append(rows, row{nil, nil, nil, detail})
		}
	}
	p.table(0, rows)
	p.earlier(log)
}

func (p *Page) brief(e client.Entry) []cell {
	if !stands(e.Status) {
		return []cell{{bad(e.Lapse)}}
	}
	var lines []cell
	if e.Proposal != nil {
		lines = append(lines, fate(*e.Proposal))
	}
	for _, formula := range client.Formulas(e.Rolls) {
		var groups []string
		for _, roll := range formula {
			groups = append(groups, working(roll))
		}
		lines = append(lines, cell{plain(strings.Join(groups, ", "))})
	}
	for _, refusal := range e.Waived {
		lines = append(lines, cell{warn(waived.In(p.Lang, refusal))})
	}
	if len(e.Revised) > 0 {
		var numbers []string
		for _, r := range e.Revised {
			numbers = append(numbers, number(r.Seq))
		}
		lines = append(lines, cell{plain(revises.In(p.Lang, numbers))})
	}
	return append(lines, cell{plain(p.changesInBrief(e.Changes))}, cell{faint(e.Post)})
}

// Rulings writes a page of the ruling history, each entry in full.
func (p *Page) Rulings(log client.Log) {
	if len(log.Entries) == 0 {
		p.Say(noRulings)
	}
	for _, e := range log.Entries {
		p.Gap()
		p.dated(e)
	}
	p.earlier(log)
}

func (p *Page) earlier(log client.Log) {
	if log.Earlier != 0 {
		p.Gap()
		p.Say(earlier, log.Earlier)
	}
}

var (
	nobodyOwes = text.Say("The table waits for nobody.", "Никого не ждём.")
	theGM      = text.T("GM", "Мастер")
	owesRuling = text.Say("A ruling on: {1}", "Решение по спору: {1}")
	isAway     = text.T("Away. To return:", "Отсутствует. Чтобы вернуться:")
	justNow    = text.Say("just now", "только что")
	minutesAgo = text.Say("{1} {1|minute|minutes} ago", "{1} {1|минуту|минуты|минут} назад")
	hoursAgo   = text.Say("{1} {1|hour|hours} ago", "{1} {1|час|часа|часов} назад")
	daysAgo    = text.Say("{1} {1|day|days} ago", "{1} {1|день|дня|дней} назад")
	sinceEntry = text.Say("since #{1}, {2}", "с записи #{1}, {2}")
)

func ago(d time.Duration) text.Message {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return justNow.With()
	case d < time.Hour:
		return minutesAgo.With(int64(d / time.Minute))
	case d < 2*day:
		return hoursAgo.With(int64(d / time.Hour))
	default:
		return daysAgo.With(int64(d / day))
	}
}

// Waiting writes who owes what, and for how long they have by now.
func (p *Page) Waiting(waiting client.Waiting, now time.Time) {
	if len(waiting.Debts)+len(waiting.Disputes)+len(waiting.Proposals) == 0 {
		p.Say(nobodyOwes)
	}
	var rows []row
	if waiting.Rows == nil { // an older server sends none
		waiting.Rows = reports.Rows(waiting.Debts)
	}
	for _, debt := range waiting.Rows {
		if len(debt.Sheets) > 1 {
			debt.Sheet, debt.Player = theGM.In(p.Lang), debt.Sheet
		}
		since := sinceEntry.In(p.Lang, debt.Entry, ago(now.Sub(debt.Since)))
		rows = append(rows, row{{bold(debt.Sheet), faint(debt.Player)}, {faint(debt.Scene)}, {plain(debt.OwesLabel), faint("(" + since + ")"), bold(view.TimeLeft(debt.Due, now, p.Lang))}})
		for _, offer := range debt.Offers {
			rows = append(rows, row{nil, nil, {typed("  " + offer.Line), note(offer.Note)}})
		}
	}
	for _, d := range waiting.Disputes {
		since := sinceEntry.In(p.Lang, d.Seq, ago(now.Sub(d.Time)))
		rows = append(rows, row{{bold(theGM.In(p.Lang))}, nil, {plain(owesRuling.In(p.Lang, d.Line)), faint("(" + since + ")")}})
	}
	for _, back := range waiting.Back {
		rows = append(rows, row{{bold(back.Sheet)}, nil, {plain(isAway.In(p.Lang)), typed(back.Line)}})
	}
	p.table(0, rows)
	p.Proposals(waiting.Proposals)
}
