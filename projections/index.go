package projections

import (
	"slices"
	"strings"
	"unicode"

	"letopis/events"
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

func (w *writer) wordsOf(e *Entry) string {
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
	return " " + strings.Join(searchWords(strings.Join(words, " ")), " ")
}

// index makes an entry searchable. A ruling or a dispute is also found by the words of its target.
func (w *writer) index(e *Entry, searchable string) {
	if e.Target == 0 {
		w.exec(`REPLACE INTO search VALUES (?, ?, ?)`, w.key, e.Seq, searchable)
		return
	}
	w.exec(`REPLACE INTO search VALUES (?1, ?2, ?3 || coalesce((SELECT words FROM search WHERE campaign = ?1 AND seq = ?4), ''))`,
		w.key, e.Seq, searchable, e.Target)
}

// searchWords keeps only letters and digits, folded, since SQLite does not fold Cyrillic.
func searchWords(s string) []string {
	return strings.FieldsFunc(text.FoldName(s), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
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
