package projections

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// sheetsOf lists the sheets that an entry names or changes.
func (w *writer) sheetsOf(e *Entry) []rules.ID {
	sheets := w.store.registry.Named(e.Intent)
	if e.Record != nil {
		sheets = append(sheets, e.Record.Sheet)
	}
	for _, effect := range e.Outcome.Effects {
		sheets = append(sheets, effect.Subject())
	}
	for _, change := range slices.Concat(e.Changes, e.Consequences.Changes) {
		sheets = append(sheets, change.Sheet)
	}
	return sheets
}

func (w *writer) touch(seq rules.Seq, sheets []rules.ID) {
	for i, sheet := range sheets {
		if !sheet.IsZero() && slices.Index(sheets, sheet) == i {
			w.exec(`INSERT OR IGNORE INTO touches VALUES (?, ?, ?)`, w.key, sheet.String(), seq)
		}
	}
}

// mention links a ruling or a record to an earlier entry and to that entry's sheets.
func (w *writer) mention(earlier, later *Entry) {
	w.exec(`INSERT OR IGNORE INTO mentions VALUES (?, ?, ?)`, w.key, earlier.Seq, later.Seq)
	w.touch(later.Seq, w.sheetsOf(earlier))
}

// noteDisputes follows a dispute or a ruling. One that reaches beyond its own target is rare, and all are checked after it.
func (w *writer) noteDisputes(e *Entry) {
	switch {
	case e.Verb == rules.Word(events.Rewind), e.Verb == rules.Word(events.Overturn):
		w.exec(`DELETE FROM open_disputes WHERE campaign = ?`, w.key)
		w.exec(`REPLACE INTO open_disputes SELECT campaign, target, seq FROM unanswered_disputes WHERE campaign = ?`, w.key)
	case e.Verb == rules.Word(events.Disputed):
		w.exec(`REPLACE INTO open_disputes VALUES (?, ?, ?)`, w.key, e.Target, e.Seq)
	case e.Ruling != nil:
		w.exec(`DELETE FROM open_disputes WHERE campaign = ? AND target = ?`, w.key, e.Target)
	}
}
