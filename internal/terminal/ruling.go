package terminal

import (
	"slices"

	"letopis/internal/text"
	"letopis/internal/view"
)

var (
	revisedEntries = text.T("Entries decided again", "Пересмотренные записи")
	sheetsChanged  = text.T("Sheets, before → after", "Анкеты, до → после")
	beforeLabel    = text.T("before:", "было:")
	afterLabel     = text.T("after:", "стало:")
	nothingChanged = text.T("No entry or sheet changes.", "Записи и анкеты не меняются.")
)

func (p *Page) ruling(e view.Entry) {
	if len(e.Revised)+len(e.Changes) == 0 {
		p.line(body, faint(nothingChanged.In(p.Lang)))
		return
	}
	var rows []row
	for _, r := range e.Revised {
		rows = append(rows,
			cells(bold(number(r.Seq)), plain(r.Line)),
			row{nil, p.standing(beforeLabel, afterLabel, r.Before, r.After)},
			row{nil, p.standing(afterLabel, beforeLabel, r.After, r.Before)},
			row{nil, {warn(r.Warning)}},
		)
	}
	p.section(body, revisedEntries, rows)
	p.section(body, sheetsChanged, changeRows(e.Changes, true))
}

// standing describes one side of a revision, without the changes that both sides share.
func (p *Page) standing(label, otherLabel text.Text, s, other view.Standing) cell {
	name := []rune(label.In(p.Lang))
	for len(name) < len([]rune(otherLabel.In(p.Lang))) {
		name = append(name, ' ')
	}
	own := slices.DeleteFunc(slices.Clone(s.Changes), func(c view.Change) bool { return slices.Contains(other.Changes, c) })
	style := plain
	if !stands(s.Status) {
		style = bad
	}
	return cell{faint(string(name)), style(join("; ", s.Text, p.changesInBrief(own)))}
}

// fewChanges is how many changes fit on a line that sums an entry up.
const fewChanges = 4

var andMore = text.Say("{1} and {2} more", "{1} и ещё {2}")

func (p *Page) changesInBrief(changes []view.Change) string {
	var brief string
	for i, change := range changes {
		if i == fewChanges-1 && len(changes) > fewChanges {
			return andMore.In(p.Lang, brief, len(changes)-i)
		}
		if i > 0 && changes[i-1].Sheet == change.Sheet {
			brief += ", " + change.Text
		} else {
			brief = join("; ", brief, join(": ", change.Sheet, change.Text))
		}
	}
	return brief
}
