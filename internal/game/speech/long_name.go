package speech

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// wordsInName is the most words that are tried as one new name.
const wordsInName = 8

// requoted is a refused line with quotes around a new name of several words.
type requoted struct {
	lines []string
	// strict means that the quotes were all that the strict grammar lacked.
	strict bool
	// sure means that the name ends with a capitalised word, as a story seldom does.
	sure bool
}

// before puts the lines ahead of those that would cut the name short, or in their place.
func (q requoted) before(others []string) []string {
	if q.sure {
		return few(q.lines)
	}
	return few(slices.Concat(q.lines, others))
}

// longName looks for the shortest new name whose quotes would make sense of the whole line.
func (h *hearer) longName() (_ requoted, found bool) {
	if h.hoping {
		return requoted{}, false
	}
	for at := len(h.words) - 2; at > 0; at-- {
		for end := at + 2; end <= min(len(h.words), at+wordsInName) && h.mayBeName(at, end); end++ {
			name := h.typed[h.words[at].from:h.words[end-1].to]
			typed := h.typed[:h.words[at].from] + line.Quote(name, h.Lang) + h.typed[h.words[end-1].to:]
			typed = withNote(text.Tidy(typed), h.note)
			q := requoted{sure: h.words[end-1].isCapitalised()}
			if s := h.readStrictly(typed); s.err == nil && givesNewName(s.command.Action, s.command.Intent.Args, name) {
				q.lines, q.strict = []string{typed}, true
			} else if at == h.stuck-1 && h.words[at].isCapitalised() { // a sentence takes no other word for a new name
				other := h.again(split(typed))
				q.lines = other.lines(slices.DeleteFunc(other.hear().best(true), func(c candidate) bool { return !givesNewName(c.verb.action, c.args, name) }))
			}
			if q.lines != nil {
				return q, true
			}
		}
	}
	return requoted{}, false
}

func (h *hearer) mayBeName(at, end int) bool {
	return !slices.ContainsFunc(h.words[at:end], func(w word) bool { return w.key || (w.class != letters && w.class != unsigned) })
}

func (w word) isCapitalised() bool {
	first, _ := utf8.DecodeRuneInString(w.text)
	return unicode.IsUpper(first)
}

// givesNewName counts a condition's name, since a line may make one up.
func givesNewName(a *rules.Action, args rules.Values, name string) bool {
	return a != nil && slices.ContainsFunc(a.Params, func(p rules.Param) bool {
		sources := sourcesOf(a, p)
		return args[p.Name].Text() == text.Tidy(name) && (slices.Contains(sources, rules.NewName) || slices.Contains(sources, rules.ConditionNames))
	})
}
