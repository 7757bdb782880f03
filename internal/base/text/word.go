package text

import (
	"slices"
	"strings"
)

// Word is the id of an action, argument, key, value or condition. It is what
// entries store and also its English spelling in a line. Dots join words into a
// compound, such as "per-round.energy".
type Word string

// Dot joins two words into a compound.
func (w Word) Dot(next Word) Word { return w + "." + next }

// Cut splits a compound at its first dot.
func (w Word) Cut() (first, rest Word) {
	a, b, _ := strings.Cut(string(w), ".")
	return Word(a), Word(b)
}

// Glossary holds one game's words, since games translate the same id differently.
// Glossaries are filled while packages initialise and only read afterwards.
type Glossary struct {
	name   string
	labels map[Word]Text
	// lender's words come next after its own.
	lender *Glossary
	label  *Phrase
}

var (
	glossaries []*Glossary
	// meanings are the words that a folded spelling can stand for, besides the one with that id.
	meanings = map[string][]Word{}
)

// NewGlossary starts a glossary. Its name prefixes the ids of its phrases.
func NewGlossary(name string) *Glossary {
	g := &Glossary{name: name, labels: map[Word]Text{}}
	g.label = g.Phrase("label", "{1}", "{1}")
	glossaries = append(glossaries, g)
	return g
}

// Borrowing makes g prefer another glossary to the rest, for a game that builds on another.
func (g *Glossary) Borrowing(lender *Glossary) *Glossary {
	g.lender = lender
	return g
}

// Labelled keeps this glossary's label for a word inside another glossary's phrase.
func (g *Glossary) Labelled(w Word) Message { return g.label.With(w) }

// Word declares a word with its labels. Users may type the id, either label or
// any further spelling.
func (g *Glossary) Word(id Word, en, ru string, also ...string) Word {
	if _, taken := g.labels[id]; taken {
		panic("word declared twice: " + g.name + " " + string(id))
	}
	g.labels[id] = T(en, ru)
	for _, spelling := range append([]string{ru, en}, also...) {
		if folded := FoldWord(spelling); folded != string(id) && !slices.Contains(meanings[folded], id) {
			meanings[folded] = append(meanings[folded], id)
		}
	}
	return id
}

// lookup prefers this glossary, which may be nil, and then tries the others:
// an outcome of one game can name the words of another.
func (g *Glossary) lookup(w Word) (Text, bool) {
	for ; g != nil; g = g.lender {
		if label, ok := g.labels[w]; ok {
			return label, true
		}
	}
	for _, other := range glossaries {
		if label, ok := other.labels[w]; ok {
			return label, true
		}
	}
	return Text{}, false
}

// Knows reports whether every part of a word has a label or is a number.
func (g *Glossary) Knows(w Word) bool {
	if _, ok := g.lookup(w); ok {
		return true
	}
	if first, rest := w.Cut(); rest != "" {
		return g.Knows(first) && g.Knows(rest)
	}
	return isNumeral(w)
}

func isNumeral(w Word) bool { return strings.Trim(string(w), "0123456789") == "" }

// Abridged shortens each long run of numbered words in a list, as in "grid.1, …, grid.20".
func Abridged(words []Word) (short []Word) {
	series := func(i int) string { return strings.TrimRight(string(words[i]), "0123456789") }
	for start, end := 0, 0; start < len(words); start = end {
		for end < len(words) && series(end) == series(start) {
			end++
		}
		if end-start > longestRun {
			short = append(short, words[start], "…", words[end-1])
		} else {
			short = append(short, words[start:end]...)
		}
	}
	return short
}

const longestRun = 5

// Label returns a word as people read it. An unknown word is shown as it is.
func (g *Glossary) Label(w Word, lang Lang) string {
	if label, ok := g.lookup(w); ok {
		return label.In(lang)
	}
	if first, rest := w.Cut(); rest != "" {
		if isNumeral(rest) { // "Grid: 5" would read as a value
			return g.Label(first, lang) + T(" #", " №").In(lang) + string(rest)
		}
		return g.Label(first, lang) + ": " + g.Label(rest, lang)
	}
	return string(w)
}

// Spell returns a word as people type it in a line.
func (g *Glossary) Spell(w Word, lang Lang) string {
	if lang != Russian {
		return string(w)
	}
	if label, ok := g.lookup(w); ok {
		return hyphens.Replace(strings.ToLower(label.RU))
	}
	if first, rest := w.Cut(); rest != "" {
		return g.Spell(first, lang) + "." + g.Spell(rest, lang)
	}
	return string(w)
}

// Spellings lists how words are typed in both languages, for suggestions.
func (g *Glossary) Spellings(words []Word) []string {
	all := make([]string, 0, 2*len(words))
	for _, w := range words {
		all = append(all, string(w), g.Spell(w, Russian))
	}
	return all
}

// Find returns the word that typed spells. An id wins over another word's label.
func Find(words []Word, typed string) (Word, bool) {
	folded := FoldWord(typed)
	if slices.Contains(words, Word(folded)) {
		return Word(folded), true
	}
	if meanings[folded] == nil && !strings.Contains(folded, ".") {
		return "", false
	}
	if i := slices.IndexFunc(words, speltAs(folded)); i >= 0 {
		return words[i], true
	}
	return "", false
}

// SpeltAs returns a test of whether typed spells a word, for trying many.
func SpeltAs(typed string) func(Word) bool { return speltAs(FoldWord(typed)) }

func speltAs(folded string) func(Word) bool {
	meant, compound := meanings[folded], strings.Contains(folded, ".")
	return func(w Word) bool {
		return string(w) == folded || slices.Contains(meant, w) || (compound && spellsParts(folded, w))
	}
}

func spellsParts(folded string, w Word) bool {
	typedFirst, typedRest, _ := strings.Cut(folded, ".")
	first, rest := w.Cut()
	return rest != "" && speltAs(typedFirst)(first) && speltAs(typedRest)(rest)
}
