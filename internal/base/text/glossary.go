package text

import (
	"cmp"
	"strings"
)

// Glossary holds one game's words and phrases, since games translate the same id differently.
// Whoever makes one fills it, and afterwards it is only read.
//
// An outcome of one game can name the words of another, so a glossary also reads those of its
// vocabulary: the built-in ones, and any that [Glossary.Within] adds. A nil glossary has no words of its own.
type Glossary struct {
	name   string
	labels map[Word]label
	// lender's words come next after its own.
	lender *Glossary
	bare   *Phrase
	// home is the index that its declarations go into, and local the part of its vocabulary that is not built in.
	home, local *index
}

// label is how a word is read in each language, and how it is typed in Russian.
type label struct {
	Text
	typedRU string
}

// BuiltIn starts a glossary that is compiled into the program, and so is part of every vocabulary.
// It is only for a package's variables. Its name prefixes the ids of its phrases.
func BuiltIn(name string) *Glossary { return newGlossary(name, builtIn, nil) }

// Local starts a glossary at run time. Nothing sees its words but the vocabularies that are made from it.
func Local(name string) *Glossary {
	own := newIndex()
	return newGlossary(name, own, own)
}

func newGlossary(name string, home, local *index) *Glossary {
	g := &Glossary{name: name, labels: map[Word]label{}, home: home, local: local}
	g.bare = g.Phrase("label", "{1}", "{1}")
	return g
}

// Borrowing makes g prefer another glossary to the rest, for a game that builds on another.
func (g *Glossary) Borrowing(lender *Glossary) *Glossary {
	g.lender = lender
	return g
}

// wordless stands in for a nil glossary where one must be named.
var wordless = BuiltIn("text")

// Labelled keeps this glossary's label for a word inside another glossary's phrase.
func (g *Glossary) Labelled(w Word) Message { return cmp.Or(g, wordless).bare.With(w) }

// Word declares a word with its labels. Users may type the id, either label or
// any further spelling.
func (g *Glossary) Word(id Word, en, ru string, also ...string) Word {
	if _, taken := g.labels[id]; taken {
		panic("word declared twice: " + g.name + " " + string(id))
	}
	g.labels[id] = label{T(en, ru), hyphens.Replace(strings.ToLower(ru))}
	g.home.addLabel(id, g.labels[id])
	for _, spelling := range append([]string{ru, en}, also...) {
		g.home.addMeaning(FoldWord(spelling), id)
	}
	return id
}

// lookup prefers this glossary and its lenders to the rest of its vocabulary.
func (g *Glossary) lookup(w Word) (label, bool) {
	for own := g; own != nil; own = own.lender {
		if l, ok := own.labels[w]; ok {
			return l, true
		}
	}
	l, ok := builtIn.labels[w]
	if !ok && g.isLocal() {
		l, ok = g.local.labels[w]
	}
	return l, ok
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

// Label returns a word as people read it. An unknown word is shown as it is.
func (g *Glossary) Label(w Word, lang Lang) string {
	if l, ok := g.lookup(w); ok {
		return l.In(lang)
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
	if l, ok := g.lookup(w); ok {
		return l.typedRU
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
