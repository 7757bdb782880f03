package post

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"letopis/internal/base/text"
)

// lookalikes apply to every format, since any of them may be pasted into a forum
// that reads BBCode, HTML and mentions, and no escape works in all of those.
var lookalikes = strings.NewReplacer("[", "［", "]", "］", "<", "＜", ">", "＞", "@", "＠", "`", "｀")

var redditMention = regexp.MustCompile(`(?i)((?:^|[^a-z0-9])u)/`)

// defuse makes text that stays on its line, opens no tag and mentions nobody.
func defuse(s string) string {
	s = strings.Map(func(r rune) rune {
		if text.IsControl(r) {
			return ' '
		}
		return r
	}, lookalikes.Replace(s))
	for redditMention.MatchString(s) { // matches can overlap
		s = redditMention.ReplaceAllString(s, "$1／")
	}
	return s
}

// linkable finds what Telegram or Discord would link: an address, a domain, a command, a hashtag or a ticker.
var linkable = regexp.MustCompile(`://|\d+(?:\.\d+){3,}|\.\pM*\pL|\B/\w|#[\pN\pM_]*[\pL_]|\$[A-Z1]`)

var unlinkedMarks = strings.NewReplacer("/", "／", ".", "․", "#", "＃", "$", "＄")

// unlink swaps the one mark that makes a link for its lookalike.
func unlink(s string) string {
	for linkable.MatchString(s) { // matches can overlap
		s = linkable.ReplaceAllStringFunc(s, unlinkedMarks.Replace)
	}
	return s
}

func defuseLines(s string) string {
	var lines []string
	for l := range strings.Lines(s) {
		lines = append(lines, strings.TrimRight(defuse(l), " "))
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

var unsafeInLink = regexp.MustCompile(`[^A-Za-z0-9:/?#&=%._~+,-]`)

// safeLink percent-encodes whatever could end a link early. It drops all but web addresses.
func safeLink(target string) string {
	if u, err := url.Parse(target); err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil {
		return ""
	}
	return unsafeInLink.ReplaceAllStringFunc(target, func(char string) (encoded string) {
		for _, b := range []byte(char) {
			encoded += fmt.Sprintf("%%%02X", b)
		}
		return encoded
	})
}
