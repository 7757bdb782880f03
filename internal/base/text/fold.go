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
func Fold(s string) string {
	return strings.ReplaceAll(strings.ToLower(Tidy(s)), "ё", "е")
}

// Tidy composes a name and collapses its spaces, keeping its owner's spelling.
func Tidy(s string) string {
	if !strings.ContainsFunc(s, mayBeUntidy) {
		return s
	}
	return strings.Join(strings.Fields(norm.NFC.String(s)), " ")
}

// mayBeUntidy is false for the characters of nearly every word looked up, which spares normalising them.
func mayBeUntidy(r rune) bool { return (r <= ' ' || r > '~') && (r < 'Ѐ' || r > 'џ') }

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// FoldWord folds a word of the grammar, in which a space may stand for a hyphen.
func FoldWord(s string) string { return hyphens.Replace(Fold(s)) }

var minuses = strings.NewReplacer("+-", "-", "+−", "-", "+–", "-", "−", "-", "–", "-")

// PlainMinus rewrites the minus signs that people type as the ASCII one.
func PlainMinus(s string) string { return minuses.Replace(s) }

// IsControl reports whether a character could steer a terminal or reorder the
// text around it.
func IsControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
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
		distance := levenshtein.ComputeDistance(folded, other)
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
