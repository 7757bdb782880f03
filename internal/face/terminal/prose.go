package terminal

import (
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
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

var narration = text.T("Narration", "Рассказ")

// isNarration reports an entry that is read as its prose, which its sentence and its line would only repeat.
func isNarration(e client.Entry) bool { return e.Action == rules.Narrate && e.Prose != "" }

func (p *Page) narrator(e client.Entry) string {
	return text.Join(" · ", narration.In(p.Lang), e.Actor)
}

func entryProse(e client.Entry) []row {
	if !stands(e.Status) {
		return proseRows(e.Prose, struck)
	}
	return proseRows(e.Prose, plain)
}
