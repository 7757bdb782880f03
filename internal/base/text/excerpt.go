package text

import "strings"

// Excerpt makes text from a file fit to store and show: one tidy line of at most length characters.
func Excerpt(s string, length int) string {
	runes := []rune(Tidy(strings.Map(func(r rune) rune {
		if IsControl(r) {
			return ' '
		}
		return r
	}, s)))
	if len(runes) > length {
		return string(runes[:length-1]) + "…"
	}
	return string(runes)
}
