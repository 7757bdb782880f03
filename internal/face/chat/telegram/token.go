package telegram

import (
	"regexp"
	"strings"

	"letopis/internal/base/text"
)

const (
	// telling is the shortest piece of a token that counts as a quotation of it.
	telling   = 8
	maxDetail = 300
	withheld  = "(the text is left out, since it may quote the token)"
)

var (
	tokenShape = regexp.MustCompile(`^\d+:[\w-]+$`)
	escaped    = regexp.MustCompile(`%[[:xdigit:]]{2}|&#|\\u00`)
)

// token is the bot's id, a colon and a secret.
type token string

func (t token) wellFormed() bool { return tokenShape.MatchString(string(t)) }

// keptOutOf makes another program's words fit for the log. An echo of the path may be escaped
// or cut short, so words that could hold one are dropped whole. Telegram's own have no escapes.
func (t token) keptOutOf(words string) string {
	_, secret, _ := strings.Cut(strings.ToLower(string(t)), ":")
	lower, size := strings.ToLower(words), min(telling, len(secret))
	for i := range len(secret) - size + 1 {
		if strings.Contains(lower, secret[i:i+size]) {
			return withheld
		}
	}
	if escaped.MatchString(words) {
		return withheld
	}
	return text.Excerpt(words, maxDetail)
}
