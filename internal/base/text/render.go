package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// In renders the message in one language.
func (m Message) In(lang Lang) string { return m.in(nil, lang) }

// in reads a message that may be inside another, whose vocabulary it then shares.
func (m Message) in(outer *Glossary, lang Lang) string {
	vocabulary := m.vocabulary
	if outer.isLocal() {
		vocabulary = outer
	}
	p := cmp.Or(m.vocabulary.phrase(m.ID), vocabulary.phrase(m.ID))
	if m.Said != nil {
		p = &Phrase{text: *m.Said}
	}
	if p == nil { // written by a newer version, or by a game that is not in the vocabulary
		return strings.TrimSpace(m.ID + " " + Arg{List: m.Args}.In(wordless.Within(vocabulary), lang))
	}
	template, words := p.text.In(lang), p.words.Within(vocabulary)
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
		said.WriteString(m.Args[index].styled(style, words, lang))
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
		return a.Message.in(words, lang)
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

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), separator)
}
