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

// standing describes one side of a revision, with the dice only if the other side's differ.
func (p *Page) standing(label, otherLabel text.Text, s, other view.Standing) cell {
	name := []rune(label.In(p.Lang))
	for len(name) < len([]rune(otherLabel.In(p.Lang))) {
		name = append(name, ' ')
	}
	parts := []string{s.Text}
	if len(s.Faces) > 0 && len(other.Faces) > 0 && !slices.Equal(s.Faces, other.Faces) {
		parts[0] += " [" + faces(s.Faces) + "]"
	}
	style := plain
	if !stands(s.Status) {
		style = bad
	}
	return cell{faint(string(name)), style(join("; ", append(parts, changesInBrief(s.Changes))...))}
}

func changesInBrief(changes []view.Change) string {
	var brief string
	for i, change := range changes {
		if i > 0 && changes[i-1].Sheet == change.Sheet {
			brief += ", " + change.Text
		} else {
			brief = join("; ", brief, join(": ", change.Sheet, change.Text))
		}
	}
	return brief
}
