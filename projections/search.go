package projections

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

func (w *writer) wordsOf(e *Entry) string {
	registry := w.store.registry
	words := []string{e.Note, e.Author.Name}
	for _, lang := range []text.Lang{text.English, text.Russian} {
		if e.IsPlay() {
			words = append(words, line.Format(registry, w.state, e.Intent, lang), registry.Words(e.Intent).Label(e.Outcome.Result, lang))
		}
		if e.Record != nil {
			words = append(words, line.FormatRecord(registry, w.state, e.Record, w.Roster.Member(e.Record.Member).Name, lang))
		}
		if e.Verb != "" {
			words = append(words, registry.Words(rules.Intent{}).Spell(e.Verb, lang))
		}
	}
	if e.Ruling != nil && e.Target != 0 {
		words = append(words, rules.ID{Entry: e.Target}.String())
	}
	return searchable(strings.Join(words, " "))
}

// searchWords keeps only letters and digits, folded, since SQLite does not fold Cyrillic.
func searchWords(s string) []string {
	return strings.FieldsFunc(text.Fold(s), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

func searchable(s string) string { return " " + strings.Join(searchWords(s), " ") }

// index makes an entry searchable. A ruling or a dispute is also found by the words of its target.
func (w *writer) index(e *Entry, words string) {
	if e.Target == 0 {
		w.exec(`REPLACE INTO search VALUES (?, ?, ?)`, w.key, e.Seq, words)
		return
	}
	w.exec(`REPLACE INTO search VALUES (?1, ?2, ?3 || coalesce((SELECT words FROM search WHERE campaign = ?1 AND seq = ?4), ''))`,
		w.key, e.Seq, words, e.Target)
}

// indexNewNames lets a renamed sheet's entries be found by the name that their lines now show.
func (w *writer) indexNewNames(e *Entry) {
	for _, c := range slices.Concat(e.Changes, e.Consequences.Changes) {
		if c.What == rules.NameChange && c.Was.Text() != c.Now.Text() {
			w.exec(`UPDATE search SET words = words || ?4 WHERE campaign = ?1 AND instr(words, ?3) AND NOT instr(words, ?4)
				AND seq IN (SELECT seq FROM touches WHERE campaign = ?1 AND sheet = ?2)`,
				w.key, c.Sheet.String(), searchable(c.Was.Text()), searchable(c.Now.Text()))
		}
	}
}

// indexRevealed files the revealed entries that a reveal or a ruling concerns by all that players
// now read of them. It is for the public writer, once the whole projection has that entry too.
func (w *writer) indexRevealed(body events.Body) {
	var concerned []rules.Seq
	switch {
	case w.err != nil:
		return
	case body.Record != nil && body.Record.Type == events.Revealed:
		concerned = append(concerned, body.Record.Target)
	case body.Ruling != nil && body.Ruling.Revisions != nil:
		for _, revision := range body.Ruling.Revisions {
			concerned = append(concerned, revision.Seq)
		}
	default:
		return
	}
	shown := w.whole().Public()
	var entries []*Entry
	entries, w.err = shown.entries(`seq IN (
		WITH revealed AS (SELECT seq FROM entries WHERE campaign = ?1 AND seq IN (SELECT value FROM json_each(?2)) AND revealed)
		SELECT seq FROM revealed
		UNION SELECT seq FROM entries INDEXED BY entries_by_target WHERE campaign = ?1 AND target IN revealed) ORDER BY seq`, asJSON(&concerned))
	for _, e := range entries {
		w.index(e, w.wordsOf(e))
		w.touch(e.Seq, w.store.registry.Named(e.Intent))
	}
}

var entryNumber = regexp.MustCompile(`[#№] ?0*(\d{1,10})\b`)

// searching scans the narrow search table, which is cheaper than keeping a full-text index on every write.
func (r *Reader) searching(typed string) (clause string, values []any) {
	var clauses []string
	for _, match := range entryNumber.FindAllStringSubmatch(typed, -1) {
		clauses = append(clauses, `seq IN (WITH asked(n) AS (VALUES (CAST(? AS INTEGER))) SELECT n FROM asked
			UNION ALL SELECT later FROM asked, mentions WHERE campaign = ? AND seq = n
			UNION ALL SELECT seq FROM asked, entries WHERE campaign = ? AND refers_to = n
			UNION ALL SELECT seq FROM asked, search CROSS JOIN entries USING (campaign, seq)
				WHERE campaign = ? AND instr(words, ' ' || n) AND note || ' ' GLOB '*[#№]' || n || '[^0-9]*')`)
		values = append(values, match[1], r.key, r.key, r.key)
	}
	if words := searchWords(entryNumber.ReplaceAllString(typed, " ")); len(words) > 0 {
		clauses = append(clauses, `seq IN (SELECT seq FROM search WHERE campaign = ?`+strings.Repeat(` AND instr(words, ?)`, len(words))+`)`)
		values = append(values, r.key)
		for _, word := range words {
			values = append(values, " "+word)
		}
	}
	if clauses == nil {
		return "0", nil
	}
	return strings.Join(clauses, " AND "), values
}
