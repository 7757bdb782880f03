package text

import (
	"unicode"
	"unicode/utf8"
)

// Capital starts a text with a capital letter, as a refusal needs when it stands alone.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
