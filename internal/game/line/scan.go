package line

import (
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/rules"
)

var operators = []struct {
	spelling string
	sign     int64
}{{"=", 0}, {"+=", 1}, {"-=", -1}, {"−=", -1}, {"–=", -1}}

// closer returns the quote that closes another, or 0.
func closer(opener rune) rune {
	switch opener {
	case '"':
		return '"'
	case '«':
		return '»'
	case '“':
		return '”'
	case '„':
		return '“'
	default:
		return 0
	}
}

// Address returns the http or https address that s starts with. It runs to the next space, whatever it holds.
func Address(s string) string {
	if s == "" || (s[0] != 'h' && s[0] != 'H') {
		return ""
	}
	word, _, _ := strings.Cut(s, " ")
	if scheme, _, ok := strings.Cut(word, "://"); ok && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")) {
		return word
	}
	return ""
}

type scanner struct {
	rest string
	// pastActor means that a colon is now an ordinary character.
	pastActor bool
	// writing means that the line's action writes a passage, which may come without its key.
	writing bool
	// exempt are the notation and the passages, in order. They have limits of their own.
	exempt []stretch
}

// stretch counts the characters left where a part of a line begins and ends.
type stretch struct{ from, to int }

// scan splits a line into its actor, its note and its tokens, the action among them.
func scan(source string) (Line, error) {
	// Indents and blank lines do not count toward a notation's limit, so they get room of their own.
	if !utf8.ValidString(source) || utf8.RuneCountInString(source) > MaxLength+2*rules.MaxNotation {
		return Line{}, checkText(source)
	}
	s := scanner{rest: plainSpaces(source)}
	l, err := s.line()
	if s.exempt != nil {
		runes := []rune(source)
		for _, part := range s.exempt {
			runes = slices.Delete(runes, len(runes)-part.from, len(runes)-part.to)
		}
		source = string(runes)
	}
	if err := checkText(source); err != nil {
		return Line{}, err
	}
	return l, err
}

const usualTokens = 6

func (s *scanner) line() (Line, error) {
	l := Line{tokens: make([]token, 0, usualTokens)}
	for s.more() {
		if s.atColon() {
			if l.Actor = strings.TrimSpace(join(l.tokens)); l.Actor == "" {
				return Line{}, fault.Invalid(noActor)
			}
			if slices.ContainsFunc(l.tokens, func(t token) bool { return t.comma != "" }) {
				l.actors = slices.Clone(l.tokens)
			}
			l.tokens, s.rest, s.pastActor = l.tokens[:0], s.rest[1:], true
			s.writing = false
			continue
		}
		t, err := s.token()
		if err != nil {
			return Line{}, err
		}
		if n := len(l.tokens); n > 0 && t.key != "" && l.tokens[n-1].comma != "" {
			l.tokens[n-1].comma = "" // "mod=2, dice=5" is two arguments
		}
		l.tokens = append(l.tokens, t)
		s.writing = s.writing || (len(l.tokens) == 1 && t.key == "" && writesPassage(t.text))
	}
	if n := len(l.tokens); n > 0 && l.tokens[n-1].comma != "" {
		return Line{}, fault.Invalid(strayComma)
	}
	l.Note = strings.TrimSpace(strings.TrimPrefix(s.rest, "#"))
	return l, nil
}

// more skips spaces and reports whether anything but the note is left.
func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, " ")
	return s.rest != "" && s.rest[0] != '#'
}

func (s *scanner) atColon() bool {
	return !s.pastActor && strings.HasPrefix(s.rest, ":") && !strings.HasPrefix(s.rest, ":/")
}

func (s *scanner) operator() (sign int64, width int) {
	for _, op := range operators {
		if s.rest != "" && s.rest[0] == op.spelling[0] && strings.HasPrefix(s.rest, op.spelling) {
			return op.sign, len(op.spelling)
		}
	}
	return 0, 0
}

func (s *scanner) token() (token, error) {
	read := s.value
	if s.writing {
		read = s.passage
	}
	t, err := read()
	if err != nil {
		return t, err
	}
	s.more()
	if sign, width := s.operator(); width > 0 {
		key := strings.TrimSpace(t.text)
		if key == "" {
			return t, fault.Invalid(noKey)
		}
		s.rest, s.pastActor = s.rest[width:], true
		switch {
		case isNotation(key) && strings.TrimSpace(s.rest) != "":
			t, err = s.paste()
		case !s.more():
			err = fault.Invalid(noValue, key)
		case isPassageKey(key):
			t, err = s.passage()
		default:
			t, err = s.value()
		}
		if err != nil {
			return t, err
		}
		s.more()
		if _, width := s.operator(); width > 0 {
			return t, fault.Invalid(noValue, key)
		}
		t.key, t.sign = key, sign
	}
	if t.text == "" && !t.quoted {
		return t, fault.Invalid(strayComma)
	}
	for _, comma := range []string{", ", ","} {
		if rest, ok := strings.CutPrefix(s.rest, comma); ok {
			s.rest, t.comma = rest, comma
			break
		}
	}
	return t, nil
}

func (s *scanner) value() (token, error) {
	if opener, _ := utf8.DecodeRuneInString(s.rest); closer(opener) != 0 {
		return s.quotation(opener)
	}
	start := s.rest
	if link := Address(s.rest); link != "" {
		s.rest = s.rest[len(link):]
		return token{text: link}, nil
	}
	for s.rest != "" && !s.atColon() {
		if width := inFormula(start[:len(start)-len(s.rest)], s.rest); width > 0 {
			s.rest = s.rest[width:]
			continue
		}
		if _, width := s.operator(); width > 0 || s.rest[0] == ' ' || s.rest[0] == ',' {
			break
		}
		width := 1
		if s.rest[0] == '[' {
			width = max(1, strings.IndexByte(s.rest, ']'))
		}
		s.rest = s.rest[width:]
	}
	return token{text: start[:len(start)-len(s.rest)]}, nil
}

func (s *scanner) quotation(opener rune) (token, error) {
	var inside strings.Builder
	body, depth, escaped := s.rest[utf8.RuneLen(opener):], 1, false
	for i, r := range body {
		switch {
		case escaped:
			escaped = false
		case opener == '"' && (strings.HasPrefix(body[i:], `\"`) || strings.HasPrefix(body[i:], `\\`)):
			escaped = true
			continue
		case r == closer(opener):
			depth--
		case r == opener:
			depth++ // «Отряд «Альфа»»
		}
		if depth == 0 {
			s.rest = body[i+utf8.RuneLen(r):]
			return token{text: inside.String(), quoted: true}, nil
		}
		inside.WriteRune(r)
	}
	return token{}, fault.Invalid(openQuote, string(opener), string(closer(opener)))
}

// join writes tokens as they were typed, less their quotes.
func join(tokens []token) string {
	if len(tokens) == 1 {
		return tokens[0].text
	}
	var b strings.Builder
	for i, t := range tokens {
		b.WriteString(t.text)
		switch {
		case i == len(tokens)-1:
		case t.comma != "":
			b.WriteString(t.comma)
		default:
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// listed counts the tokens at the start that commas tie together.
func listed(tokens []token) int {
	n := 1
	for n < len(tokens) && tokens[n-1].comma != "" {
		n++
	}
	return n
}

// maxWords is the most words that a name can have.
const maxWords = 30

// phrases lists what the first tokens could spell as one name, shortest first,
// so that phrases(tokens)[i] takes i+1 tokens. A quotation stands alone.
func phrases(tokens []token) []string {
	all := []string{tokens[0].text}
	for i := 1; i < min(len(tokens), maxWords); i++ {
		if before, t := tokens[i-1], tokens[i]; before.quoted || before.comma != "" || t.quoted || t.key != "" {
			break
		}
		all = append(all, all[i-1]+" "+tokens[i].text)
	}
	return all
}
