package text

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Phrase is a sentence with numbered gaps: {1} takes the first argument, {1:+}
// a number with its sign, and {1|die|dice} the form that goes with a number
// (Russian lists the forms for 1, 2 and 5).
type Phrase struct {
	id    string
	text  Text
	words *Glossary
}

var phrases = map[string]*Phrase{}

// Phrase declares a phrase that entries may store, as a note or as the reason
// for a lapse. Entries keep its id, so an id is never reused or removed.
func (g *Glossary) Phrase(id, en, ru string) *Phrase {
	p := &Phrase{id: g.name + "." + id, text: T(en, ru), words: g}
	if phrases[p.id] != nil {
		panic("phrase declared twice: " + p.id)
	}
	phrases[p.id] = p
	return p
}

// Say makes a phrase that no entry stores, so it needs no id.
func Say(en, ru string) *Phrase { return &Phrase{text: T(en, ru)} }

// Phrases lists the declared phrases' texts, for checks across all of them.
func Phrases() []Text {
	var all []Text
	for _, id := range slices.Sorted(maps.Keys(phrases)) {
		all = append(all, phrases[id].text)
	}
	return all
}

// Message is a phrase with its gaps filled, not yet in any language.
type Message struct {
	ID   string `json:"id"`
	Args []Arg  `json:"args,omitempty"`
	// Said is the text of a phrase that has no id.
	Said *Text `json:"said,omitempty"`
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
	m := Message{ID: p.id}
	if p.id == "" {
		m.Said = &p.text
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

// In renders the message in one language.
func (m Message) In(lang Lang) string {
	p := phrases[m.ID]
	if m.Said != nil {
		p = &Phrase{text: *m.Said}
	}
	if p == nil { // written by a newer version
		return strings.TrimSpace(m.ID + " " + Arg{List: m.Args}.In(nil, lang))
	}
	template := p.text.In(lang)
	var said strings.Builder
	said.Grow(2 * len(template))
	for {
		before, rest, found := strings.Cut(template, "{")
		said.WriteString(before)
		if !found {
			return said.String()
		}
		index, style, after, ok := cutGap(rest)
		if !ok || index >= len(m.Args) {
			said.WriteByte('{')
			template = rest
			continue
		}
		said.WriteString(m.Args[index].styled(style, p.words, lang))
		template = after
	}
}

// cutGap reads what follows the opening brace of a gap.
func cutGap(rest string) (index int, style, after string, ok bool) {
	end := strings.IndexAny(rest, "{}")
	if end < 1 || rest[end] != '}' || rest[0] < '1' || rest[0] > '9' {
		return 0, "", "", false
	}
	style = rest[1:end]
	return int(rest[0] - '1'), style, rest[end+1:], style == "" || style == ":+" || style[0] == '|'
}

func (a Arg) styled(style string, words *Glossary, lang Lang) string {
	switch {
	case style == "" || a.Number == nil:
		return a.In(words, lang)
	case style != ":+":
		return pluralForm(lang, *a.Number, strings.Split(style[1:], "|"))
	case *a.Number >= 0:
		return "+" + a.In(words, lang)
	default:
		return a.In(words, lang)
	}
}

// In renders one argument, preferring a game's words.
func (a Arg) In(words *Glossary, lang Lang) string {
	switch {
	case a.Number != nil:
		return strconv.FormatInt(*a.Number, 10)
	case a.Word != "":
		return words.Label(a.Word, lang)
	case a.Typed != "":
		return words.Spell(a.Typed, lang)
	case a.Message != nil:
		return a.Message.In(lang)
	case a.List != nil:
		parts := make([]string, len(a.List))
		for i, item := range a.List {
			parts[i] = item.In(words, lang)
		}
		return strings.Join(parts, ", ")
	default:
		return a.Text
	}
}

func pluralForm(lang Lang, n int64, forms []string) string {
	const million = 1_000_000 // only the last digits matter, and whether there are more
	last := max(n%million, -(n % million))
	if n/million != 0 {
		last += million
	}
	tag := language.English
	if lang == Russian {
		tag = language.Russian
	}
	switch plural.Cardinal.MatchPlural(tag, int(last), 0, 0, 0, 0) {
	case plural.One:
		return forms[0]
	case plural.Few:
		return forms[min(1, len(forms)-1)]
	default:
		return forms[len(forms)-1]
	}
}
