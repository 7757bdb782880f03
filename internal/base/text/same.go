package text

import "unicode/utf8"

// Same reports whether two names [Fold] alike.
func Same(a, b string) bool { return a == b || (!surelyDiffer(a, b) && Fold(a) == Fold(b)) }

// surelyDiffer tells most names apart without folding them, which matters when
// each row of a file is looked for among a thousand.
func surelyDiffer(x, y string) bool {
	for x != "" && y != "" {
		p, sizeP := utf8.DecodeRuneInString(x)
		q, sizeQ := utf8.DecodeRuneInString(y)
		if x, y = x[sizeP:], y[sizeQ:]; p == q {
			continue
		}
		if mayBeUntidy(p) || mayBeUntidy(q) || mayCombine(x) || mayCombine(y) {
			break
		}
		if foldRune(p) != foldRune(q) {
			return true
		}
	}
	return false
}

// mayCombine reports that the start of rest could change the letter before it.
func mayCombine(rest string) bool {
	r, size := utf8.DecodeRuneInString(rest)
	return size > 0 && r != ' ' && mayBeUntidy(r)
}
