package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold makes names comparable: case, repeated spaces and ё/е do not matter.
// Composing first keeps й apart from и however the keyboard encoded it.
func Fold(s string) string { return strings.Map(foldRune, Tidy(s)) }

func foldRune(r rune) rune {
	switch {
	case 'A' <= r && r <= 'Z', 'А' <= r && r <= 'Я':
		return r + ('a' - 'A') // both alphabets keep their cases this far apart
	case r < utf8.RuneSelf, 'а' <= r && r <= 'я':
		return r
	case r == 'Ё', r == 'ё':
		return 'е'
	default:
		return unicode.ToLower(r)
	}
}

// Tidy composes a name and collapses its spaces, keeping its owner's spelling.
func Tidy(s string) string {
	if surelyTidy(s) {
		return s
	}
	return strings.Join(strings.Fields(norm.NFC.String(s)), " ")
}

func surelyTidy(s string) bool {
	last := ' '
	for _, r := range s {
		if mayBeUntidy(r) && (r != ' ' || last == ' ') {
			return false
		}
		last = r
	}
	return last != ' '
}

// mayBeUntidy is false for the characters of nearly every word looked up, which spares normalising them.
func mayBeUntidy(r rune) bool { return (r <= ' ' || r > '~') && (r < 'Ѐ' || r > 'џ') }

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// FoldWord folds a word of the grammar, in which a space may stand for a hyphen.
func FoldWord(s string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' {
			return '-'
		}
		return foldRune(r)
	}, Tidy(s))
}

var minuses = strings.NewReplacer("+-", "-", "+−", "-", "+–", "-", "−", "-", "–", "-")

// PlainMinus rewrites the minus signs that people type as the ASCII one.
func PlainMinus(s string) string {
	if !strings.ContainsAny(s, "+−–") {
		return s
	}
	return minuses.Replace(s)
}

// IsControl reports whether a character could steer a terminal or reorder the
// text around it.
func IsControl(r rune) bool {
	return mayBeUntidy(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Suggest returns up to three candidates that typed could be a slip for, best first.
func Suggest(typed string, candidates []string) []string {
	folded := FoldWord(typed)
	length := utf8.RuneCountInString(folded)
	tolerance := min(1+length/4, 3)
	distances := map[string]int{}
	var near []string
	for _, candidate := range candidates {
		other := FoldWord(candidate)
		distance := tolerance + 1
		if gap := utf8.RuneCountInString(other) - length; max(gap, -gap) <= tolerance { // or no edit that short could do
			distance = levenshtein.ComputeDistance(folded, other)
		}
		if length >= 3 && strings.Contains(other, folded) {
			distance = min(distance, tolerance)
		}
		if _, seen := distances[candidate]; !seen && distance <= tolerance {
			distances[candidate] = distance
			near = append(near, candidate)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return near[:min(len(near), 3)]
}

// Nearest returns the few words that are the fewest edits from typed in either language, however many those are.
func (g *Glossary) Nearest(words []Word, typed string, few int) []Word {
	folded, distances := FoldWord(typed), map[Word]int{}
	for _, w := range words {
		distances[w] = min(levenshtein.ComputeDistance(folded, string(w)), levenshtein.ComputeDistance(folded, FoldWord(g.Spell(w, Russian))))
	}
	sorted := slices.SortedStableFunc(slices.Values(words), func(a, b Word) int { return cmp.Compare(distances[a], distances[b]) })
	return sorted[:min(len(sorted), few)]
}
