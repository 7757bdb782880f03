// Package line is the one grammar of the CLI, script files and the API:
//
//	[ACTOR:] ACTION [operand…] [key=value…] [flag…] [# note]
//
// [Parse] reads the syntax, and [Line.Resolve] gives it a meaning from the
// actions' declarations. Nothing here knows a game.
package line

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// MaxLength is the length of a line, in characters.
const MaxLength = 2000

// Line is a command whose names have not been looked up yet.
type Line struct {
	Actor, Verb, Note string

	// actors are the words of Actor, kept only if they have a comma.
	actors []token
	tokens []token
}

// token is one value, with the key that it was given under, if any.
type token struct {
	key string
	// sign is 1 after += and -1 after -=.
	sign   int64
	text   string
	quoted bool
	// passage is the text with its line breaks, where the value could be one of [rules.Passages].
	passage string
	// comma is the comma, with any space after it, that ties this value to the next.
	comma string
}

// Parse reads a line's syntax.
func Parse(s string) (Line, error) {
	l, err := scan(s)
	if err != nil {
		return Line{}, err
	}
	if len(l.tokens) == 0 || l.tokens[0].key != "" || l.tokens[0].comma != "" {
		return Line{}, fault.Invalid(noVerb)
	}
	l.Verb, l.tokens = l.tokens[0].text, l.tokens[1:]
	return l, nil
}

// Compose makes a line from its parts, none of which is read as syntax. Every
// argument goes by name. An empty list is none, and a key that ends in + or -
// is a relative change.
func Compose(actor, verb string, args map[string][]string, note string) (Line, error) {
	parts := []string{actor, verb, note}
	l := Line{Actor: text.Tidy(actor), Verb: text.Tidy(verb), Note: strings.TrimSpace(plainSpaces(note))}
	for _, key := range slices.Sorted(maps.Keys(args)) {
		parts = append(parts, key)
		name, sign := cutSign(key)
		if strings.TrimSpace(name) == "" {
			return Line{}, fault.Invalid(noKey)
		}
		list := []token{{text: string(rules.None)}}
		if len(args[key]) > 0 {
			list = nil
			for _, value := range args[key] {
				var err error
				t := token{text: plainSpaces(value), quoted: true, comma: ","}
				switch {
				case isNotation(name):
					t.text, err = oneLine(value)
				case isPassageKey(name):
					t, err = t.withPassage(value)
				default:
					parts = append(parts, value)
				}
				if err != nil {
					return Line{}, err
				}
				list = append(list, t)
			}
		}
		list[0].key, list[0].sign, list[len(list)-1].comma = name, sign, ""
		l.tokens = append(l.tokens, list...)
	}
	if err := checkText(strings.TrimRight(strings.Join(parts, " "), " ")); err != nil {
		return Line{}, err
	}
	if l.Verb == "" {
		return Line{}, fault.Invalid(noVerb)
	}
	return l, nil
}

func cutSign(key string) (name string, sign int64) {
	if name, ok := strings.CutSuffix(key, "+"); ok {
		return name, 1
	}
	if name, ok := strings.CutSuffix(key, "-"); ok {
		return name, -1
	}
	return key, 0
}

// Is reports whether the line's action is the verb, in any spelling.
func (l Line) Is(verb rules.Word) bool { return spells(l.Verb, verb) }

// CutOperand returns the value that follows the action, and the line without
// it. If that is a key=value pair, a list or nothing, it returns "" and the line.
func (l Line) CutOperand() (first string, rest Line) {
	if len(l.tokens) == 0 || l.tokens[0].key != "" || l.tokens[0].comma != "" {
		return "", l
	}
	first, l.tokens = l.tokens[0].text, l.tokens[1:]
	return first, l
}

// CutArgument is [Line.CutOperand] for a value that is given by name.
func (l Line) CutArgument(name rules.Word) (value string, rest Line) {
	i := slices.IndexFunc(l.tokens, func(t token) bool { return t.sign == 0 && t.comma == "" && spells(t.key, name) })
	if i < 0 {
		return "", l
	}
	value, l.tokens = l.tokens[i].text, slices.Delete(slices.Clone(l.tokens), i, i+1)
	return value, l
}

// spells is for a word that is built in.
func spells(typed string, w rules.Word) bool { return text.SpeltAs(typed)(w) }

func checkText(s string) error {
	if !utf8.ValidString(s) {
		return fault.Invalid(notUTF8)
	}
	if length := utf8.RuneCountInString(s); length > MaxLength {
		return fault.Invalid(tooLong, MaxLength, length)
	}
	for _, r := range s {
		if r != '\t' && text.IsControl(r) {
			return fault.Invalid(controlCharacter, codePoint(r))
		}
	}
	return nil
}

// plainSpaces rewrites the tabs and no-break spaces that come with text pasted from a forum.
func plainSpaces(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' || (r > unicode.MaxASCII && unicode.Is(unicode.Zs, r)) {
			return ' '
		}
		return r
	}, s)
}

// Plain returns a line with plain spaces, or false if it is past the limits of any line.
func Plain(s string) (string, bool) { return plainSpaces(s), checkText(s) == nil }
