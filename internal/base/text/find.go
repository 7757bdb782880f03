package text

import (
	"slices"
	"strings"
)

// Find is [Glossary.Find] among words that are all built in.
func Find(words []Word, typed string) (Word, bool) { return (*Glossary)(nil).Find(words, typed) }

// SpeltAs is [Glossary.SpeltAs] for words that are all built in.
func SpeltAs(typed string) func(Word) bool { return (*Glossary)(nil).SpeltAs(typed) }

// Find returns the word that typed spells in any game of the vocabulary. An id wins over another word's label.
func (g *Glossary) Find(words []Word, typed string) (Word, bool) {
	s := g.spelling(FoldWord(typed))
	if slices.Contains(words, Word(s.folded)) {
		return Word(s.folded), true
	}
	if s.meant == nil && !s.compound {
		return "", false
	}
	for _, w := range words {
		if s.spells(w) {
			return w, true
		}
	}
	return "", false
}

// SpeltAs returns a test of whether typed spells a word, for trying many.
func (g *Glossary) SpeltAs(typed string) func(Word) bool {
	return new(g.spelling(FoldWord(typed))).spells
}

// spelling is a folded word as typed, with the words that it is a label of.
type spelling struct {
	vocabulary *Glossary
	folded     string
	meant      []Word
	compound   bool
}

func (g *Glossary) spelling(folded string) spelling {
	meant := builtIn.meanings[folded]
	if g.isLocal() {
		meant = append(slices.Clip(meant), g.local.meanings[folded]...)
	}
	return spelling{g, folded, meant, strings.Contains(folded, ".")}
}

func (s *spelling) spells(w Word) bool {
	return string(w) == s.folded || slices.Contains(s.meant, w) || (s.compound && s.spellsParts(w))
}

func (s *spelling) spellsParts(w Word) bool {
	typedFirst, typedRest, _ := strings.Cut(s.folded, ".")
	first, rest := w.Cut()
	return rest != "" && new(s.vocabulary.spelling(typedFirst)).spells(first) && new(s.vocabulary.spelling(typedRest)).spells(rest)
}

// Synonyms lists every folded spelling that [Glossary.Find] takes for a word. A compound's parts have a hyphen between them.
func (g *Glossary) Synonyms(w Word) []string {
	if g.isLocal() {
		return synonymsIn(g.local, w)
	}
	return synonymsIn(nil, w)
}

// OwnSynonyms are the [Glossary.Synonyms] less those that only another local glossary gives the same id.
func (g *Glossary) OwnSynonyms(w Word) []string {
	if g != nil && g.home != builtIn {
		return synonymsIn(g.home, w)
	}
	return synonymsIn(nil, w)
}

func synonymsIn(local *index, w Word) []string {
	all := append([]string{string(w)}, builtIn.synonyms[w]...)
	if local != nil {
		all = append(all, local.synonyms[w]...)
	}
	if first, rest := w.Cut(); rest != "" {
		for _, a := range synonymsIn(local, first) {
			for _, b := range synonymsIn(local, rest) {
				all = append(all, a+"-"+b)
			}
		}
	}
	return all
}
