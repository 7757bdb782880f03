package terminal

import (
	"strings"

	"letopis/internal/base/text"
)

var gmNoteLabel = text.T("GM's note:", "Заметка мастера:")

// proseRows puts a bar before each line, so that users' text cannot pass for the program's own.
func proseRows(written string, style func(string) span) (rows []row) {
	for line := range strings.Lines(written) {
		rows = append(rows, row{{faint("│"), style(strings.TrimSuffix(line, "\n"))}})
	}
	return rows
}

func (p *Page) aboutRows(description, gmNote string) []row {
	rows := proseRows(description, plain)
	if gmNote != "" {
		rows = append(rows, proseRows(gmNoteLabel.In(p.Lang)+" "+gmNote, warn)...)
	}
	return rows
}
