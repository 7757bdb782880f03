package speech

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/dice"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
)

// word is the smallest part of a sentence or of a name.
type word struct {
	class class
	// text is as typed, less any quotes, and folded is that by [text.FoldName].
	text, folded string
	// from and to are its place in what was typed.
	from, to int
	number   int64
	// tied means that a hyphen, or nothing at all, joins it to the word before, as in Drone-2.
	tied bool
	// key means that = follows it. Sign is 1 for += and -1 for -=.
	key  bool
	sign int64
	// possessive means that 's was cut from it.
	possessive bool
}

type class int

const (
	letters class = iota
	unsigned
	signed
	// entryNumber is #12 or №12.
	entryNumber
	quoted
	expression
	link
	// forumDice is a pasted tag, or an imported roll such as 12/3.
	forumDice
	// symbol is anything else. Only a name can account for it.
	symbol
)

// sentence is a typed line in words.
type sentence struct {
	typed string
	words []word
	note  string
	// asks means that it has a question mark.
	asks bool
}

// The patterns that start with a digit or a sign, in the order in which they are tried.
var patterns = []struct {
	class class
	*regexp.Regexp
}{
	{forumDice, regexp.MustCompile(`^\d+/\d+`)},
	{symbol, regexp.MustCompile(`^\d+(?:\.\d+)+`)},
	{entryNumber, regexp.MustCompile(`^(?:#|№ ?)\d+`)},
	{signed, regexp.MustCompile(`^(?:\+ ?|[-−–])\d+`)},
	{unsigned, regexp.MustCompile(`^\d+`)},
}

var operator = regexp.MustCompile(`^\s*([-+−–]?)=\s*`)

// split reads a line or a name. It cannot fail: what it cannot class is a symbol.
func split(typed string) sentence {
	s := sentence{typed: typed}
	for at, tied := 0, false; at < len(typed); {
		rest := typed[at:]
		r, width := utf8.DecodeRuneInString(rest)
		follows := len(s.words) > 0 && s.words[len(s.words)-1].to == at
		if isDash(r) && follows && startsWord(rest[width:]) {
			at, tied = at+width, true
			continue
		}
		w, found := wordAt(rest)
		switch {
		case found:
			w = w.lessExclamation(typed[:at], rest[w.to:])
			w.from, w.to, w.tied = at, at+w.to, tied
			at = w.to
			if op := operator.FindStringSubmatch(typed[at:min(len(typed), at+longestOperator)]); op != nil {
				w.key, w.sign, at = true, signOf(op[1]), at+len(op[0])
			}
			s.words = append(s.words, w)
		case r == '#':
			s.typed, s.note = typed[:at], strings.TrimSpace(rest[width:])
			return s
		default:
			s.asks, at = s.asks || r == '?', at+width
		}
		tied = false
	}
	return s
}

// longestOperator keeps the search for = short. It leaves room for a few spaces around it.
const longestOperator = 12

func startsWord(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func signOf(written string) int64 {
	switch written {
	case "":
		return 0
	case "+":
		return 1
	default:
		return -1
	}
}

// wordAt reads the word that s starts with, and sets its end. Spaces and punctuation are none.
func wordAt(s string) (w word, found bool) {
	r, width := utf8.DecodeRuneInString(s)
	if inside, rest, ok := line.CutQuotation(s); ok {
		return word{class: quoted, text: inside, folded: text.FoldName(inside), to: len(s) - len(rest)}, true
	}
	if address := line.Address(s); address != "" {
		return newWord(link, address), true
	}
	if end := strings.IndexByte(s, ']'); r == '[' && end > 0 && dice.TagStart.MatchString(s[:end+1]) {
		return newWord(forumDice, s[:end+1]), true
	}
	if written := formulaAt(s); written != "" {
		return newWord(expression, written), true
	}
	if mayBeNumber(s) {
		for _, p := range patterns {
			if match := p.FindString(s); match != "" {
				return newWord(p.class, match), true
			}
		}
	}
	switch {
	case unicode.IsLetter(r) && !text.IsInvisible(r):
		return lettersAt(s), true
	case r == ' ' || r == '#' || text.IsInvisible(r) || strings.ContainsRune(punctuation, r), isDash(r) && strings.HasPrefix(s[width:], " ") && !startsDigit(s[width+1:]):
		return word{}, false
	default:
		return newWord(symbol, s[:width]), true
	}
}

// punctuation changes the meaning of no sentence. A slash is how chats start a command.
const punctuation = ",.;:!?…()/—"

func isDash(r rune) bool { return r == '-' || r == '–' }

func startsDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }

func mayBeNumber(s string) bool {
	r, width := utf8.DecodeRuneInString(s)
	return !unicode.IsLetter(r) || startsDigit(s[width:])
}

func lettersAt(s string) word {
	end := strings.IndexFunc(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '\'' && r != '’' && !text.IsInvisible(r)
	})
	if end < 0 {
		end = len(s)
	}
	w := newWord(letters, s[:end])
	w.folded, w.possessive = strings.CutSuffix(w.folded, "'s")
	if !w.possessive {
		w.folded, w.possessive = strings.CutSuffix(w.folded, "'")
	}
	return w
}

func newWord(c class, written string) word {
	w := word{class: c, text: written, folded: text.FoldName(written), to: len(written)}
	if c == unsigned || c == signed || c == entryNumber {
		// Too many digits give the largest int64, which every range refuses.
		w.number, _ = strconv.ParseInt(strings.ReplaceAll(text.PlainMinus(strings.TrimLeft(written, "#№")), " ", ""), 10, 64)
	}
	return w
}

// between returns what was typed from one word up to another.
func (s sentence) between(at, end int) string {
	if end == len(s.words) {
		return strings.TrimSpace(s.typed[s.words[at].from:])
	}
	return strings.TrimSpace(s.typed[s.words[at].from:s.words[end].from])
}
