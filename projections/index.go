package projections

import (
	"slices"
	"strings"

	"letopis/internal/line"
	"letopis/internal/text"
	"letopis/rules"
)

// sheetsOf lists the sheets that an entry names or changes.
func (w *writer) sheetsOf(e *Entry) []rules.ID {
	sheets := []rules.ID{e.Intent.Actor}
	if action := w.store.registry.Action(e.Action, e.Intent.Kind); action != nil {
		for _, p := range action.Params {
			if p.Type == rules.SheetRef && !p.Hidden {
				sheets = append(sheets, e.Intent.Args[p.Name].IDs()...)
			}
		}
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

// index makes an entry searchable. A ruling or a dispute is also found by the words of its target.
func (w *writer) index(e *Entry) {
	words := []string{e.Note, e.Author.Name}
	for _, lang := range []text.Lang{text.English, text.Russian} {
		if e.IsPlay() {
			glossary := w.store.registry.Words(e.Intent)
			words = append(words, line.Format(w.store.registry, w.state, e.Intent, lang), glossary.Label(e.Outcome.Result, lang))
		}
		if e.Verb != "" {
			words = append(words, w.store.registry.Words(rules.Intent{}).Spell(e.Verb, lang))
		}
	}
	w.exec(`REPLACE INTO search (docid, words) VALUES (?1, ?2 || coalesce((SELECT ' ' || words FROM search WHERE docid = ?3), ''))`,
		w.docID(e.Seq), text.Fold(strings.Join(words, " ")), w.docID(e.Target))
}
