package terminal

import (
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	revisedEntries = text.T("Entries decided again", "Пересмотренные записи")
	sheetsChanged  = text.T("Sheets, before → after", "Анкеты, до → после")
	beforeLabel    = text.T("before:", "было:")
	afterLabel     = text.T("after:", "стало:")
	nothingChanged = text.T("No entry or sheet changes.", "Записи и анкеты не меняются.")
)

func (p *Page) ruling(e client.Entry) {
	if len(e.Revised)+len(e.Changes) == 0 {
		if e.Odds == nil { // what new dice would change is not yet known
			p.line(body, faint(nothingChanged.In(p.Lang)))
		}
		return
	}
	width := 0
	for _, r := range e.Revised {
		width = max(width, len(number(r.Seq)))
	}
	if len(e.Revised) > 0 {
		p.line(body, bold(revisedEntries.In(p.Lang)))
	}
	for _, r := range e.Revised {
		p.table(body+2, []row{cells(bold(fmt.Sprintf("%-*s", width, number(r.Seq))), plain(r.Line))})
		under := body + 2 + width + gutter
		if before, after := p.standing(r.Before, r.After), p.standing(r.After, r.Before); before != after {
			p.table(under, []row{cells(faint(beforeLabel.In(p.Lang)), before), cells(faint(afterLabel.In(p.Lang)), after)})
		}
		p.line(under, warn(r.Warning))
	}
	p.section(body, sheetsChanged, changeRows(e.Changes, true))
}

// standing describes one side of a revision, without the changes that both sides share.
func (p *Page) standing(s, other client.Standing) span {
	own := slices.DeleteFunc(slices.Clone(s.Changes), func(c client.Change) bool { return slices.Contains(other.Changes, c) })
	style := plain
	if !stands(s.Status) {
		style = bad
	}
	return style(text.Join("; ", s.Text, p.changesInBrief(own)))
}

// fewChanges is how many changes fit on a line that sums an entry up.
const fewChanges = 4

var andMore = text.Say("{1} and {2} more", "{1} и ещё {2}")

func (p *Page) changesInBrief(changes []client.Change) string {
	var brief string
	for i, change := range changes {
		if i == fewChanges-1 && len(changes) > fewChanges {
			return andMore.In(p.Lang, brief, len(changes)-i)
		}
		if i > 0 && changes[i-1].Sheet == change.Sheet {
			brief += ", " + change.Text
		} else {
			brief = text.Join("; ", brief, text.Join(": ", change.Sheet, change.Text))
		}
	}
	return brief
}
