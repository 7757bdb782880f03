package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// span is the words of a sentence from one up to another.
type span struct {
	at, end int
	form    form
	// slips counts the words in it that were taken for typos.
	slips int
}

// cover is a set of a sentence's words, a bit for each.
type cover uint64

// maxWords is the longest sentence, which a cover has room for.
const maxWords = 40

func (s span) cover() cover { return 1<<s.end - 1<<s.at }

// finder finds phrases in one sentence.
type finder struct {
	sentence
	// forgiving takes a word for one that it could be a typo of, unless it is in known.
	forgiving bool
	// known are the words that have been found to be something.
	known cover
	found map[search][]span
}

type search struct {
	phrases text.Text
	word    rules.Word
	game    *text.Glossary
	like    likeness
}

// say finds any of the phrases in a list with commas, in either language.
func (f *finder) say(phrases text.Text, like likeness) []span {
	return f.find(search{phrases: phrases, like: like}, func() []string { return strings.Split(phrases.EN+","+phrases.RU, ",") })
}

// spell finds a word of the grammar in any of its spellings, in whatever game.
func (h *hearer) spell(w rules.Word, like likeness) []span {
	return h.find(search{word: w, like: like}, func() []string { return h.Registry.Words(rules.Intent{}).Synonyms(w) })
}

// spellIn finds a word in the spellings of one game, as a file may have others for the same id.
func (h *hearer) spellIn(game *text.Glossary, w rules.Word, like likeness) []span {
	return h.find(search{word: w, game: game, like: like}, func() []string { return game.OwnSynonyms(w) })
}

// spell reads a game's own action in that game's words. The table's actions take every game's.
func (c clause) spell(w rules.Word, like likeness) []span {
	if c.action.Kinds == nil {
		return c.hearer.spell(w, like)
	}
	return c.spellIn(c.action.Words, w, like)
}

func (f *finder) find(key search, phrases func() []string) []span {
	spans, done := f.found[key]
	if !done {
		for _, phrase := range phrases() {
			spans = append(spans, f.phrase(strings.TrimSpace(phrase), key.like)...)
		}
		spans = distinct(spans)
		f.found[key] = spans
	}
	return spans
}

// distinct keeps the closest form of each span.
func distinct(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int {
		return slices.Compare([]int{a.at, a.end, a.slips, int(a.form)}, []int{b.at, b.end, b.slips, int(b.form)})
	})
	return slices.CompactFunc(spans, func(a, b span) bool { return a.at == b.at && a.end == b.end })
}

// phrase finds words that follow one another.
func (f *finder) phrase(phrase string, like likeness) []span {
	if !f.mayHold(phrase) {
		return nil
	}
	return f.run(split(phrase).words, like)
}

// mayHold spares nearly every phrase its splitting. Phrases are declared in lower case.
func (f *finder) mayHold(phrase string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(phrase, "ё", "е"), " ")
	first, _, _ = strings.Cut(first, "-")
	return phrase != "" && (f.forgiving || slices.ContainsFunc(f.words, func(w word) bool { return strings.HasPrefix(w.folded, start(first)) }))
}

func (f *finder) run(base []word, like likeness) (spans []span) {
	for at := 0; len(base) > 0 && at+len(base) <= len(f.words); at++ {
		if s, ok := f.runAt(at, base, like); ok {
			if spans = append(spans, s); s.slips == 0 && !f.forgiving {
				f.known |= s.cover()
			}
		}
	}
	return spans
}

func (f *finder) runAt(at int, base []word, like likeness) (span, bool) {
	s := span{at: at, end: at + len(base)}
	if !f.whole(s) {
		return s, false
	}
	for i, b := range base {
		w := f.words[at+i]
		how := formOf(w.folded, b.folded, like)
		switch {
		case w.class != b.class, w.key && i < len(base)-1:
			return s, false
		case how == unlike && f.mayBeTypo(at+i, b, like):
			s.slips++
		case how == unlike, w.class != letters && how != same:
			return s, false
		case w.possessive && !b.possessive:
			s.form = max(s.form, genitive)
		case i == len(base)-1 && how == instrumental: // the noun decides, as "плазменной" could be several cases
			s.form = instrumental
		default:
			s.form = max(s.form, how)
		}
	}
	return s, true
}

// whole is false for a part of a hyphenated word, so that the 2 of Drone-2 is never a number.
func (f *finder) whole(s span) bool {
	return !f.words[s.at].tied && (s.end == len(f.words) || !f.words[s.end].tied)
}

func (f *finder) mayBeTypo(at int, base word, like likeness) bool {
	typed := f.words[at].folded
	switch {
	case !f.forgiving || like == asWritten || f.known&(1<<at) != 0 || base.class != letters:
		return false
	case like == asVerb && (isParticiple(typed, base.folded) || strings.HasSuffix(typed, "ed")): // "атакован" is no slip for "атаковал"
		return false
	case like == asName && isRussian(typed) && (isTypo(typed, base.folded+"а") || isTypo(typed, base.folded+"у")): // too short for a stem to show it
		return true
	default:
		return isTypo(typed, base.folded) || (start(typed) == start(base.folded) && isTypo(stem(typed), stem(base.folded)))
	}
}

// from picks the spans that start at a word.
func from(at int, spans ...[]span) (picked []span) {
	for _, some := range spans {
		for _, s := range some {
			if s.at == at {
				picked = append(picked, s)
			}
		}
	}
	return picked
}

// endsAt reports whether one of the spans stops just before a word.
func endsAt(at int, spans []span) bool {
	return slices.ContainsFunc(spans, func(s span) bool { return s.end == at })
}
