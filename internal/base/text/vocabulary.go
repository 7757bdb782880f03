package text

import (
	"cmp"
	"slices"
)

// index finds the words and phrases of some glossaries. The first label given for a word stands.
type index struct {
	labels map[Word]label
	// meanings are the words that a folded spelling can stand for, besides the one with that id.
	meanings map[string][]Word
	// synonyms are the same the other way round.
	synonyms map[Word][]string
	phrases  map[string]*Phrase
}

func newIndex() *index {
	return &index{labels: map[Word]label{}, meanings: map[string][]Word{}, synonyms: map[Word][]string{}, phrases: map[string]*Phrase{}}
}

// builtIn is the catalogue of what is compiled into the program. It is complete before main starts, and
// only read after. It cannot belong to a registry: other programs call [Message.In] on a stored message
// with nothing else in hand, and a phrase of one game must then find the labels of another.
var builtIn = newIndex()

func (x *index) addLabel(w Word, l label) {
	if _, taken := x.labels[w]; !taken {
		x.labels[w] = l
	}
}

func (x *index) addMeaning(folded string, w Word) {
	if folded != string(w) && !slices.Contains(x.meanings[folded], w) {
		x.meanings[folded], x.synonyms[w] = append(x.meanings[folded], w), append(x.synonyms[w], folded)
	}
}

func (x *index) merge(other *index) {
	for w, l := range other.labels {
		x.addLabel(w, l)
	}
	for folded, words := range other.meanings {
		for _, w := range words {
			x.addMeaning(folded, w)
		}
	}
	for id, p := range other.phrases {
		x.phrases[id] = cmp.Or(x.phrases[id], p)
	}
}

// Vocabulary returns a glossary that prefers no game. It reads the built-in words and then those of
// the glossaries, in order, so that none changes what is built in. It is nil if they add nothing.
func Vocabulary(glossaries ...*Glossary) *Glossary {
	var local *index
	for _, g := range glossaries {
		for ; g != nil; g = g.lender {
			if g.home == nil || g.home == builtIn {
				continue
			}
			if local == nil {
				local = newIndex()
			}
			local.merge(g.home)
		}
	}
	if local == nil {
		return nil
	}
	return &Glossary{bare: wordless.bare, local: local}
}

func (g *Glossary) isLocal() bool { return g != nil && g.local != nil }

// Within returns g as a part of another glossary's vocabulary. It is for reading only.
func (g *Glossary) Within(vocabulary *Glossary) *Glossary {
	if !vocabulary.isLocal() || (g != nil && g.local == vocabulary.local) {
		return g
	}
	within := *cmp.Or(g, wordless)
	within.local = vocabulary.local
	return &within
}

// Adopt makes a message read in this glossary's vocabulary. One that was stored needs
// it to find a local phrase, and one of a built-in phrase to label a local word.
func (g *Glossary) Adopt(m Message) Message {
	if g.isLocal() {
		m.vocabulary = g
	}
	return m
}

func (g *Glossary) phrase(id string) *Phrase {
	if p := builtIn.phrases[id]; p != nil || !g.isLocal() {
		return p
	}
	return g.local.phrases[id]
}
