package post

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var sheetColumn = text.Say("Sheet", "Анкета")

// figures is a table in lines that keep their columns, since many forums and chats have no markup for one.
func (w *writer) figures(report client.BattleReport) string {
	if len(report.Columns) == 0 {
		return ""
	}
	rows := [][]string{{w.say(sheetColumn)}}
	for _, column := range report.Columns {
		rows[0] = append(rows[0], column.Label)
	}
	width := runewidth.StringWidth(rows[0][0])
	for _, r := range report.Rows {
		name := defuse(r.Sheet) // which can make it wider
		rows, width = append(rows, append([]string{name}, r.FigureTexts()...)), max(width, runewidth.StringWidth(name))
	}
	var table strings.Builder
	for _, cells := range rows {
		table.WriteString(runewidth.FillRight(cells[0], width))
		for i, cell := range cells[1:] {
			fmt.Fprintf(&table, "  %s", runewidth.FillLeft(cell, runewidth.StringWidth(report.Columns[i].Label)))
		}
		table.WriteByte('\n')
	}
	return table.String()
}

// aftermath is too wordy for a column that cannot wrap.
func aftermath(report client.BattleReport) (lines []line) {
	for _, r := range report.Rows {
		for _, a := range r.Aftermath {
			lines = append(lines, line{strong(r.Sheet), plain("· " + a.Label + ": " + a.Text)})
		}
	}
	return lines
}
