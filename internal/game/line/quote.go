package line

import (
	"strings"
	"unicode"

	"letopis/internal/base/text"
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
