package line

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/formula"
)

// hasDice finds dice anywhere in a text, and startsDice at its start.
var (
	hasDice    = regexp.MustCompile(`(?i)(^|[^\pL_])[dкд][\d%(]|[\d)][dкд][fф]`)
	startsDice = regexp.MustCompile(`(?i)^[-+(]*(\d|[dкд][\d%(])`)
)

// inFormula returns how many bytes of the rest belong to a formula that has been scanned so far, though
// they would otherwise end the value: the = of a comparison, and brackets with a comma or an = in them.
func inFormula(scanned, rest string) int {
	switch rest[0] {
	case '(':
		return bracketed(rest)
	case '=', ' ':
		after := strings.TrimLeft(rest, " ")
		// No key starts with a digit or has a sign in it.
		noKey := scanned != "" && (('0' <= scanned[0] && scanned[0] <= '9') || strings.ContainsAny(scanned, "(*/<>!"))
		if noKey && strings.HasPrefix(after, "=") {
			return len(rest) - len(after) + 1
		}
	}
	return 0
}

func bracketed(s string) int {
	depth := 0
	for i := range len(s) {
		if depth += strings.Count(s[i:i+1], "(") - strings.Count(s[i:i+1], ")"); depth > formula.MaxDepth {
			break
		}
		if depth > 0 {
			continue
		}
		if group := s[:i+1]; strings.ContainsAny(group, ",=") && formula.IsArguments(group) {
			return len(group)
		}
		break
	}
	return 0
}

// formulaTokens counts the tokens that signs, brackets and labels tie into one formula.
func formulaTokens(tokens []token) int {
	n, depth := 1, 0
	for ; n < len(tokens); n++ {
		before, t := tokens[n-1], tokens[n]
		bare := labels.ReplaceAllString(before.text, "")
		depth += strings.Count(bare, "(") - strings.Count(bare, ")")
		if before.quoted || t.quoted || t.key != "" || (before.comma != "" && depth <= 0) {
			break
		}
		end, _ := utf8.DecodeLastRuneInString(before.text)
		start, _ := utf8.DecodeRuneInString(t.text)
		tied := strings.ContainsRune(signs, end) || strings.ContainsRune(signs+"[", start) || strings.HasPrefix(t.text, "!=") ||
			(start == '(' && formula.IsFunction(before.text))
		if !tied && depth <= 0 {
			break
		}
	}
	return n
}

const signs = "+-−–*×·/÷<>=≤≥≠"

var labels = regexp.MustCompile(`\[[^\[\]]*\]`)

// HasDice reports a text that is meant as a formula with dice, whether or not it can be read.
func HasDice(s string) bool { return hasDice.MatchString(s) }
