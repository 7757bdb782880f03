package line

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/text"
)

func needsQuotes(s string) bool {
	if s != "" && !strings.ContainsFunc(s, mayBeSyntax) && s[len(s)-1] != '-' {
		return false
	}
	if s == "" || s[0] == '#' || strings.Contains(s, "\n") || strings.ContainsAny(s[len(s)-1:], "+-") || strings.Count(s, "[") != strings.Count(s, "]") {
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

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func quote(s string, lang text.Lang) string {
	if lang == text.Russian && !strings.ContainsAny(s, "«»\n") && !strings.Contains(s, `\n`) {
		return "«" + s + "»"
	}
	return `"` + escapes.Replace(s) + `"`
}

// Quote writes a name as one token.
func Quote(name string, lang text.Lang) string { return quoteIfNeeded(name, lang) }

// CutQuotation returns what the quotes that s starts with hold, and the rest. It is false if none open or close.
func CutQuotation(s string) (inside, rest string, ok bool) {
	opener, _ := utf8.DecodeRuneInString(s)
	if closer(opener) == 0 {
		return "", s, false
	}
	scanner := scanner{rest: s}
	t, err := scanner.quotation(opener)
	return t.text, scanner.rest, err == nil
}
