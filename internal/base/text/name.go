package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsInvisible reports whether a character shows nothing, though it is no space.
func IsInvisible(r rune) bool {
	const brailleBlank = '\u2800'
	return mayBeUntidy(r) && (r == brailleBlank || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point))
}

// FoldName is [Fold] for a name as typed: nor do invisible characters and the shape of an apostrophe matter.
// Stored names may differ in just these, so two stored names are compared with Fold.
func FoldName(s string) string {
	return Fold(strings.Map(func(r rune) rune {
		switch {
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\''
		case IsInvisible(r):
			return -1
		default:
			return r
		}
	}, s))
}

// Alike reports whether two names are equal under [FoldName].
func Alike(a, b string) bool { return a == b || (!surelyDiffer(a, b) && FoldName(a) == FoldName(b)) }

// Named returns the one of all that a typed name means. The [Same] spelling wins over one that is only [Alike].
func Named[T any](all []T, typed string, name func(T) string) (found T, ok bool) {
	for _, one := range all {
		switch own := name(one); {
		case !Alike(own, typed):
		case Same(own, typed):
			return one, true
		case !ok:
			found, ok = one, true
		}
	}
	return found, ok
}

// IsPlainName reports whether a name is 1 to length characters of text that shows something.
func IsPlainName(name string, length int) bool {
	return utf8.ValidString(name) && utf8.RuneCountInString(name) <= length && FoldName(name) != "" && !strings.ContainsFunc(name, IsControl)
}
