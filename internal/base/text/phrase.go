package text

import (
	"fmt"
	"maps"
	"slices"
)

// Phrase is a sentence with numbered gaps: {1} takes the first argument, {1:+}
// a number with its sign, and {1|die|dice} the form that goes with a number
// (Russian lists the forms for 1, 2 and 5).
type Phrase struct {
	id    string
	text  Text
	words *Glossary
	// form is its wording in a form, if that differs. See [Phrase.InForms].
	form *Text
}

// Phrase declares a phrase that entries may store, as a note or as the reason
// for a lapse. Entries keep its id, so an id is never reused or removed.
func (g *Glossary) Phrase(id, en, ru string) *Phrase {
	p := &Phrase{id: g.name + "." + id, text: T(en, ru), words: g}
	if g.home.phrases[p.id] != nil {
		panic("phrase declared twice: " + p.id)
	}
	g.home.phrases[p.id] = p
	return p
}

// Say makes a phrase that no entry stores, so it needs no id.
func Say(en, ru string) *Phrase { return &Phrase{text: T(en, ru)} }

// quotedID is that of every phrase that a group has written itself.
const quotedID = "text.quoted"

// Quoted makes a phrase of a group's own words. An entry stores them, as it does any text of its users'.
func Quoted(t Text) *Phrase { return &Phrase{id: quotedID, text: t} }

// Phrases lists the built-in phrases' texts, for checks across all of them.
func Phrases() []Text {
	var all []Text
	for _, id := range slices.Sorted(maps.Keys(builtIn.phrases)) {
		all = append(all, builtIn.phrases[id].text)
	}
	return all
}

// Message is a phrase with its gaps filled, not yet in any language.
type Message struct {
	ID   string `json:"id"`
	Args []Arg  `json:"args,omitempty"`
	// Said is the text of a phrase that has no id, or that is [Quoted].
	Said *Text `json:"said,omitempty"`

	// vocabulary is nil for a message that needs only what is built in. See [Glossary.Adopt].
	vocabulary *Glossary
	// form goes with Said.
	form *Text
}

// Arg fills one gap. At most one of its forms is set, except that a sheet has
// both its id and its name.
type Arg struct {
	Number  *int64   `json:"n,omitempty"`
	Word    Word     `json:"word,omitempty"`
	Typed   Word     `json:"typed,omitempty"`
	Text    string   `json:"text,omitempty"`
	Sheet   string   `json:"sheet,omitempty"`
	List    []Arg    `json:"list,omitempty"`
	Message *Message `json:"message,omitempty"`
}

// AnyArg reports whether any of the arguments matches, or any in their lists and messages.
func AnyArg(args []Arg, match func(Arg) bool) bool {
	return slices.ContainsFunc(args, func(arg Arg) bool {
		return match(arg) || AnyArg(arg.List, match) || (arg.Message != nil && AnyArg(arg.Message.Args, match))
	})
}

// Typed marks a word to be shown as it is typed in a line, not as its label.
type Typed Word

// AsTyped marks each of a list of words so.
func AsTyped(words []Word) []Typed {
	all := make([]Typed, len(words))
	for i, w := range words {
		all[i] = Typed(w)
	}
	return all
}

// With fills the gaps. It takes numbers, strings, words, messages, slices of
// those, and values with an Arg method.
func (p *Phrase) With(args ...any) Message {
	m := p.words.Adopt(Message{ID: p.id})
	if p.id == "" || p.id == quotedID {
		m.Said, m.form = &p.text, p.form
	}
	m.Args = listArg(args).List
	return m
}

// In fills the gaps and renders the phrase at once.
func (p *Phrase) In(lang Lang, args ...any) string { return p.With(args...).In(lang) }

// Args makes arguments of the same values that With takes.
func Args(values ...any) []Arg { return listArg(values).List }

func toArg(value any) Arg {
	switch v := value.(type) {
	case interface{ Arg() Arg }:
		return v.Arg()
	case string:
		return Arg{Text: v}
	case int:
		return Arg{Number: new(int64(v))}
	case int64:
		return Arg{Number: &v}
	case Word:
		return Arg{Word: v}
	case Typed:
		return Arg{Typed: Word(v)}
	case Message:
		return Arg{Message: &v}
	case []string:
		return listArg(v)
	case []Word:
		return listArg(v)
	case []Typed:
		return listArg(v)
	case []Message:
		return listArg(v)
	default:
		return Arg{Text: fmt.Sprint(v)}
	}
}

func listArg[T any](values []T) Arg {
	arg := Arg{List: slices.Grow([]Arg(nil), len(values))}
	for _, v := range values {
		arg.List = append(arg.List, toArg(v))
	}
	return arg
}
