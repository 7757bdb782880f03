package speech

import (
	"slices"
	"strings"
	"unicode/utf8"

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
	phrases string
	like    likeness
}

// say finds any of the phrases in a list with commas, in either language.
func (f *finder) say(phrases text.Text, like likeness) []span {
	key := search{phrases.EN + "," + phrases.RU, like}
	spans, done := f.found[key]
	if !done {
		for phrase := range strings.SplitSeq(key.phrases, ",") {
			spans = append(spans, f.phrase(strings.TrimSpace(phrase), like)...)
		}
		spans = distinct(spans)
		f.found[key] = spans
	}
	return spans
}

// spell finds a word of the grammar in any of its spellings.
func (f *finder) spell(vocabulary *text.Glossary, w rules.Word, like likeness) []span {
	return f.say(text.Text{EN: strings.Join(vocabulary.Synonyms(w), ",")}, like)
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

// mayHold spares nearly every phrase its splitting: inflection keeps a word's first letter.
func (f *finder) mayHold(phrase string) bool {
	_, width := utf8.DecodeRuneInString(phrase)
	first := text.FoldName(phrase[:width])
	return phrase != "" && (f.forgiving || !startsWord(phrase) ||
		slices.ContainsFunc(f.words, func(w word) bool { return strings.HasPrefix(w.folded, first) }))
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
		case how == unlike && f.mayBeTypo(at+i, b):
			s.slips++
		case how == unlike, w.class != letters && how != same:
			return s, false
		case w.possessive && !b.possessive:
			s.form = max(s.form, genitive)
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

// shortestTypo keeps small words, which are all an edit or two apart, from being taken for one another.
const shortestTypo = 4

func (f *finder) mayBeTypo(at int, base word) bool {
	w := f.words[at]
	if !f.forgiving || f.known&(1<<at) != 0 || w.class != letters || min(utf8.RuneCountInString(w.folded), utf8.RuneCountInString(base.folded)+1) < shortestTypo {
		return false
	}
	return text.Suggest(w.folded, []string{base.folded}) != nil || text.Suggest(stem(w.folded), []string{stem(base.folded)}) != nil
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
