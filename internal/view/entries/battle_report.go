package entries

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

// battleTable gathers a report. It is made from the notes that an entry stored, so an
// old entry has one too, and a player's has only what the sealing left in them.
type battleTable struct {
	keys []rules.Word
	rows []*battleRow
}

type battleRow struct {
	client.BattleRow
	figures rules.Numbers
}

// battleReport returns nil unless some of the notes belong in a table.
func (pr Presenter) battleReport(notes []rules.Message) *client.BattleReport {
	var table battleTable
	var loose []rules.Message
	for _, note := range notes {
		column, found := pr.columnOf(note)
		if !found {
			loose = append(loose, note)
			continue
		}
		row, said := table.row(pr.nameIn(note.Args[0])), note.Args[1]
		if heading := column.Heading.In(pr.Lang); heading != "" {
			row.Aftermath = append(row.Aftermath, pr.aftermath(heading, said))
		} else {
			table.count(row, said)
		}
	}
	if table.rows == nil {
		return nil
	}
	return pr.layOut(table, pr.Messages(loose))
}

func (pr Presenter) aftermath(heading string, said text.Arg) client.Aftermath {
	told := client.Aftermath{Label: heading, Text: said.In(pr.Vocabulary(), pr.Lang)}
	for _, part := range said.List {
		told.Parts = append(told.Parts, part.In(pr.Vocabulary(), pr.Lang))
	}
	return told
}

func (pr Presenter) columnOf(note rules.Message) (rules.BattleColumn, bool) {
	if len(note.Args) == 2 && note.Args[0].Sheet != "" {
		for _, game := range pr.Registry.Games() {
			for _, column := range game.BattleColumns {
				if column.Note.With().ID == note.ID {
					return column, true
				}
			}
		}
	}
	return rules.BattleColumn{}, false
}

// nameIn prefers today's name to the one that the note kept.
func (pr Presenter) nameIn(sheet text.Arg) string {
	if id, err := rules.ParseID(sheet.Sheet); err == nil && pr.Names.Sheet(id) != nil {
		return pr.SheetName(id)
	}
	return sheet.Text
}

func (t *battleTable) row(sheet string) *battleRow {
	i := slices.IndexFunc(t.rows, func(row *battleRow) bool { return row.Sheet == sheet })
	if i < 0 {
		i, t.rows = len(t.rows), append(t.rows, &battleRow{client.BattleRow{Sheet: sheet}, rules.Numbers{}})
	}
	return t.rows[i]
}

// count takes one figure or a list of them.
func (t *battleTable) count(row *battleRow, figures text.Arg) {
	for _, figure := range figures.List {
		t.count(row, figure)
	}
	if m := figures.Message; m != nil && len(m.Args) == 2 && m.Args[1].Number != nil {
		row.figures[m.Args[0].Word] = *m.Args[1].Number
		t.keys = append(t.keys, m.Args[0].Word)
	}
}

// layOut puts damage first, as every game has it.
func (pr Presenter) layOut(t battleTable, notes []string) *client.BattleReport {
	report := &client.BattleReport{Columns: []client.Column{}, Notes: notes}
	var keys []rules.Word
	for _, key := range append([]rules.Word{rules.DamageDealt, rules.DamageTaken}, t.keys...) {
		if slices.Contains(t.keys, key) && !slices.Contains(keys, key) {
			keys = append(keys, key)
			report.Columns = append(report.Columns, client.Column{Key: key, Label: pr.Vocabulary().Label(key, pr.Lang)})
		}
	}
	for _, row := range t.rows {
		row.Figures = make([]*int64, len(keys))
		for i, key := range keys {
			if n, has := row.figures[key]; has {
				row.Figures[i] = &n
			}
		}
		report.Rows = append(report.Rows, row.BattleRow)
	}
	return report
}
