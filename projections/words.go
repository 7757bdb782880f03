package projections

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/history"
	"letopis/rules"
)

// blockSize is how many entries a search goes through for one row of search_blocks.
const blockSize = 512

func blockOf(seq rules.Seq) int64 { return int64(seq / blockSize) }

// wordsOf returns what the first entry of a chain is found by: its own words, and those of the entries that it is about.
func (w *writer) wordsOf(step *history.Step, chain []history.Views[*Entry]) (words history.Views[string]) {
	var whole, public []*Entry
	for _, e := range chain {
		whole, public = append(whole, e.Whole), append(public, e.Public)
	}
	words.Public = w.wordsIn(step.States.Public, step.Roster, public)
	// Writing lines is slow, and without a veil both views have the same.
	if words.Whole = words.Public; slices.ContainsFunc(whole, func(e *Entry) bool { return e.Veil != "" }) {
		words.Whole = w.wordsIn(step.States.Whole, step.Roster, whole)
	}
	return words
}

func (w *writer) wordsIn(st *rules.State, roster Roster, chain []*Entry) string {
	registry := w.registry.For(st)
	var words []string
	for _, e := range chain {
		words = append(words, e.Note, e.Author.Name, e.Author.Via)
		for _, lang := range []text.Lang{text.English, text.Russian} {
			if e.IsPlay() {
				words = append(words, line.Format(registry, st, onOneLine(e.Intent), lang), registry.Words(e.Intent).Label(e.Outcome.Result, lang))
			}
			if e.Record != nil {
				words = append(words, line.FormatRecord(registry, st, e.Record, roster.Member(e.Record.Member).Name, lang))
			}
			if e.Verb != "" {
				words = append(words, registry.Words(rules.Intent{}).Spell(e.Verb, lang))
			}
		}
		if e.Ruling != nil && e.Target != 0 {
			words = append(words, rules.ID{Entry: e.Target}.String())
		}
	}
	all := searchable(strings.Join(words, " "))
	if answered := refersTo(registry, chain[0].Intent); answered != 0 {
		all += " " + reference(rules.ID{Entry: answered}.String())
	}
	if strings.ContainsAny(chain[0].Note, "#№") {
		for _, match := range entryNumber.FindAllStringSubmatch(chain[0].Note, -1) {
			all += " " + reference(match[1])
		}
	}
	return all
}

// onOneLine is needed because a line writes a break as \n, which would join the word after it.
func onOneLine(in rules.Intent) rules.Intent {
	for _, key := range rules.Passages {
		if written := in.Args[key].Text(); strings.Contains(written, "\n") {
			in.Args = in.Args.With(key, rules.TextValue(strings.ReplaceAll(written, "\n", " ")))
		}
	}
	return in
}

var entryNumber = regexp.MustCompile(`[#№] ?0*(\d{1,10})\b`)

// reference is the word of an entry that answers or names another. No typed word can match it.
func reference(number string) string { return "#" + number + "#" }

// searchWords keeps only letters and digits, folded, since SQLite does not fold Cyrillic.
func searchWords(s string) []string {
	return strings.FieldsFunc(text.Fold(s), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

func searchable(s string) string { return " " + strings.Join(searchWords(s), " ") }

// noteNewNames lets a renamed sheet's entries be found by the name that their lines now show.
func (w *writer) noteNewNames(both history.Views[*Entry]) {
	public := renamings(both.Public)
	for _, c := range renamings(both.Whole) {
		readers := everyone
		if !slices.ContainsFunc(public, func(shown rules.Change) bool { return shown.Sheet == c.Sheet && shown.Now.Text() == c.Now.Text() }) {
			readers = gm
		}
		w.writeIndex()
		// A row of players must not learn a name through a link that only a GM sees.
		const its = `SELECT seq FROM touches WHERE campaign = ?1 AND sheet = ?2`
		w.exec(`UPDATE search SET words = words || ?5 WHERE campaign = ?1 AND audience | ?3 = ?3 AND instr(words, ?4) AND NOT instr(words, ?5)
			AND EXISTS (`+its+` AND touches.seq = search.seq AND touches.audience & search.audience) AND seq IN (`+its+`)`, c.Sheet.String(), readers, searchable(c.Was.Text()), searchable(c.Now.Text()))
		w.exec(`INSERT OR IGNORE INTO search_blocks SELECT ?1, ?3, value, block FROM json_each(?4), (SELECT DISTINCT seq / ?5 AS block FROM (`+its+`))
			WHERE value IS NOT NULL`, c.Sheet.String(), readers, list(searchWords(c.Now.Text())), int64(blockSize))
	}
}

func renamings(e *Entry) (found []rules.Change) {
	for _, changes := range [][]rules.Change{e.Changes, e.Consequences.Changes} {
		for i := range changes {
			if c := &changes[i]; c.What == rules.NameChange && c.Was.Text() != c.Now.Text() {
				found = append(found, *c)
			}
		}
	}
	return found
}
