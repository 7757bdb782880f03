package line

import (
	"slices"
	"strings"
	"unicode"

	"letopis/internal/base/text"
	"letopis/rules"
)

func needsQuotes(s string) bool {
	if s != "" && !strings.ContainsFunc(s, mayBeSyntax) && s[len(s)-1] != '-' {
		return false
	}
	if s == "" || s[0] == '#' || strings.ContainsAny(s[len(s)-1:], "+-") || strings.Count(s, "[") != strings.Count(s, "]") {
		return true
	}
	// The scanner is the judge, with a bracket after to catch one left open.
	scanner := scanner{rest: s + " ]"}
	t, err := scanner.value()
	return err != nil || t.quoted || t.text != s || strings.HasSuffix(s, "−") || strings.HasSuffix(s, "–")
}

func mayBeSyntax(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func quoteIfNeeded(s string, lang text.Lang) string {
	if needsQuotes(s) {
		return quote(s, lang)
	}
	return s
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quote(s string, lang text.Lang) string {
	if lang == text.Russian && !strings.ContainsAny(s, "«»") {
		return "«" + s + "»"
	}
	return `"` + escapes.Replace(s) + `"`
}

// startsLongerName reports whether the words after a name could be read as the
// rest of another, as with Drone and Drone 2.
func startsLongerName(st *rules.State, name string) bool {
	spaces := strings.Count(text.Tidy(name), " ")
	longer := func(other string) bool {
		if strings.Count(other, " ") <= spaces {
			return false
		}
		seen := 0
		end := strings.IndexFunc(other, func(r rune) bool {
			if r == ' ' {
				seen++
			}
			return seen > spaces
		})
		return end >= 0 && text.Alike(other[:end], name)
	}
	for _, s := range st.Sheets {
		if longer(s.Name) || slices.ContainsFunc(s.Aliases, longer) ||
			slices.ContainsFunc(s.Items, func(item rules.Item) bool { return longer(item.Name) }) {
			return true
		}
	}
	return slices.ContainsFunc(st.Scenes, func(s *rules.Scene) bool { return longer(s.Name) })
}
