package text

import (
	"unicode"
	"unicode/utf8"
)

// Same reports whether two names [Fold] alike. It tells most names apart without
// folding them, which matters when each row of a file is looked for among a thousand.
func Same(a, b string) bool {
	for x, y := a, b; x != "" && y != ""; {
		p, sizeP := utf8.DecodeRuneInString(x)
		q, sizeQ := utf8.DecodeRuneInString(y)
		if x, y = x[sizeP:], y[sizeQ:]; p == q {
			continue
		}
		if mayBeUntidy(p) || mayBeUntidy(q) || mayCombine(x) || mayCombine(y) {
			break
		}
		if foldRune(p) != foldRune(q) {
			return false
		}
	}
	return Fold(a) == Fold(b)
}

// mayCombine reports that the start of rest could change the letter before it.
func mayCombine(rest string) bool {
	r, size := utf8.DecodeRuneInString(rest)
	return size > 0 && r != ' ' && mayBeUntidy(r)
}

func foldRune(r rune) rune {
	if r = unicode.ToLower(r); r == 'ё' {
		return 'е'
	}
	return r
}
