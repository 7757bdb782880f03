package text

import (
	"cmp"
	"maps"
	"slices"
)

// InForms gives a phrase that advises on how to type a line a second wording, for somebody who is
// filling in a form. It has the same gaps. It is for the phrase's declaration, and returns the phrase.
func (p *Phrase) InForms(en, ru string) *Phrase {
	p.form = new(T(en, ru))
	return p
}

// FormPhrases lists the built-in phrases' texts as a form shows them, for checks across all of them.
func FormPhrases() []Text {
	var all []Text
	for _, id := range slices.Sorted(maps.Keys(builtIn.phrases)) {
		p := builtIn.phrases[id]
		all = append(all, *cmp.Or(p.form, &p.text))
	}
	return all
}

// InForm renders the message for a form. A word that a line would type is named by
// the label of its field, if it is among the fields, and otherwise by its own.
func (m Message) InForm(lang Lang, fields map[Word]string) string {
	return m.inForm(nil, lang, fields)
}

func (m Message) inForm(outer *Glossary, lang Lang, fields map[Word]string) string {
	vocabulary := m.vocabulary
	if outer.isLocal() {
		vocabulary = outer
	}
	p := cmp.Or(m.vocabulary.phrase(m.ID), vocabulary.phrase(m.ID))
	if m.Said != nil {
		p = &Phrase{text: *m.Said, form: m.form}
	}
	if p == nil {
		return m.in(outer, lang)
	}
	worded := Message{Said: cmp.Or(p.form, &p.text)}
	for _, arg := range m.Args {
		worded.Args = append(worded.Args, arg.inForm(p.words.Within(vocabulary), lang, fields))
	}
	return worded.In(lang)
}

func (a Arg) inForm(words *Glossary, lang Lang, fields map[Word]string) Arg {
	switch {
	case a.Word != "":
		return Arg{Text: words.Label(a.Word, lang)}
	case a.Typed != "":
		return Arg{Text: cmp.Or(fields[a.Typed], words.Label(a.Typed, lang))}
	case a.Message != nil:
		return Arg{Text: a.Message.inForm(words, lang, fields)}
	}
	a.List = slices.Clone(a.List)
	for i, item := range a.List {
		a.List[i] = item.inForm(words, lang, fields)
	}
	return a
}
