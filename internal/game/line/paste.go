package line

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

func isNotation(key string) bool { return spells(key, rules.NotationParam.Name) }

// paste reads the value of notation=. Without quotes it is the rest of the line,
// since a post may hold any punctuation, and nobody should have to escape it.
func (s *scanner) paste() (token, error) {
	s.exempt = append(s.exempt, stretch{from: utf8.RuneCountInString(s.rest)})
	s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace)
	t := token{text: s.rest, quoted: true}
	if opener, _ := utf8.DecodeRuneInString(s.rest); closer(opener) != 0 {
		var err error
		if t, err = s.quotation(opener); err != nil {
			return t, err
		}
	} else if s.rest = ""; spells(t.text, rules.None) {
		return token{text: t.text}, nil
	}
	s.exempt[len(s.exempt)-1].to = utf8.RuneCountInString(s.rest)
	var err error
	t.text, err = oneLine(t.text)
	return t, err
}

// withoutWebMarks drops the invisible marks that web pages leave in copied text.
func withoutWebMarks(pasted string) string {
	return strings.Map(func(r rune) rune {
		if r == '\u200b' || r == '\ufeff' || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, pasted)
}

// oneLine puts a | for each line break.
func oneLine(pasted string) (string, error) {
	if !utf8.ValidString(pasted) {
		return "", fault.Invalid(notUTF8)
	}
	visible := withoutWebMarks(plainSpaces(pasted))
	var lines []string
	for l := range strings.FieldsFuncSeq(visible, func(r rune) bool { return strings.ContainsRune("\n\r\u2028\u2029", r) }) {
		if l = strings.Trim(l, " "); l != "" {
			lines = append(lines, l)
		}
	}
	joined := strings.Join(lines, " | ")
	if length := utf8.RuneCountInString(joined); length > rules.MaxNotation {
		return "", fault.Invalid(longNotation, rules.MaxNotation, length)
	}
	for _, r := range joined {
		if text.IsControl(r) {
			return "", fault.Invalid(controlCharacter, codePoint(r))
		}
	}
	return joined, nil
}
