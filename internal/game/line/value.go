package line

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/rules"
)

// list reads the value or the comma list that tokens start with, and returns
// how many of them it took.
func (rs *resolver) list(p rules.Param, tokens []token) (all rules.Value, taken int, err error) {
	if rs.isNone(p, tokens) {
		switch {
		case p.Type == rules.Flag:
			// None restores a house rule. In Russian it is also the word for no, which goes first.
			_, setting := rs.registry.Settings().Find(p.Name)
			return rules.FlagValue(setting && p.Default.Flag() && !spells(tokens[0].text, no)), 1, nil
		case p.Required:
			return all, 0, rs.missing(p)
		case p.Type == rules.EntryRef:
			return rules.EntryValue(0), 1, nil
		default:
			return all, 1, nil
		}
	}
	for {
		v, n, err := rs.value(p, tokens[taken:])
		if err != nil {
			return all, 0, err
		}
		all, taken = concat(all, v), taken+n
		if tokens[taken-1].comma == "" || taken == len(tokens) {
			return all, taken, nil
		}
		if !p.Many && rs.takesSeveral(p) && (tokens[0].key != "" || rs.startsSheet(tokens[taken:])) {
			rs.foundCrowd = true
		} else if !p.Many {
			if tokens[0].key != "" {
				return all, 0, fault.Invalid(notAList, rs.typed(p.Name))
			}
			return all, taken, nil // "attack Grimlock, shooting"
		}
	}
}

func (rs *resolver) isNone(p rules.Param, tokens []token) bool {
	t := tokens[0]
	switch {
	case t.comma != "", p.Type == rules.Period: // which has a word of its own for none
		return false
	case t.text == "":
		return p.Type != rules.Name || !p.Required
	case !spells(t.text, rules.None):
		return false
	case p.Type == rules.Prose:
		return !t.quoted && (len(tokens) == 1 || (p.Many && t.key != ""))
	case p.Type == rules.Choice:
		_, n := findWord(rs.vocabulary, p.Choices, tokens)
		return n == 0
	default:
		return !t.quoted || p.Type == rules.Number || p.Type == rules.EntryRef || p.Type == rules.Flag
	}
}

func (rs *resolver) value(p rules.Param, tokens []token) (rules.Value, int, error) {
	first := tokens[0].text
	switch p.Type {
	case rules.Flag:
		p.Choices = []rules.Word{yes, no}
		v, n, err := rs.choice(p, tokens)
		return rules.FlagValue(v.Word() == yes), n, err
	case rules.Number:
		if _, whole := wholeNumber(first); p.TakesFormula() && (!whole || len(tokens) > 1) {
			return rs.amount(p, tokens)
		}
		v, err := rs.number(p, first)
		return v, 1, err
	case rules.EntryRef:
		v, err := rs.entry(p, first)
		return v, 1, err
	case rules.Period:
		return readPeriod(p, tokens)
	case rules.Choice:
		return rs.choice(p, tokens)
	case rules.Name:
		return rs.name(p, tokens)
	case rules.Link:
		u, err := url.Parse(first)
		if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || strings.Contains(first, " ") {
			return rules.Value{}, 0, fault.Invalid(notALink, rs.typed(p.Name), first)
		}
		return rules.TextValue(first), 1, nil
	case rules.DiceTerms:
		if isTag(tokens[0]) && rs.action.Rolls && p.Operand {
			return rs.tagExpression(tokens)
		}
		return rs.diceValue(p, tokens)
	case rules.SheetRef:
		return rs.sheetOfKind(p, tokens)
	case rules.SceneRef:
		return rs.scene(tokens)
	case rules.ItemRef:
		return rs.item(p, tokens)
	default:
		if tokens[0].quoted || p.Many {
			return rules.TextValue(first), 1, nil
		}
		return rules.TextValue(join(tokens)), len(tokens), nil
	}
}

// wholeNumber gives the nearest int64 for too many digits, which every range refuses.
func wholeNumber(s string) (int64, bool) {
	n, err := strconv.ParseInt(text.PlainMinus(s), 10, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

func (rs *resolver) number(p rules.Param, s string) (rules.Value, error) {
	n, ok := wholeNumber(s)
	low, high := max(p.Min, -rules.MaxNumber), min(p.Max, rules.MaxNumber)
	switch {
	case !ok:
		return rules.Value{}, fault.Invalid(notANumber, rs.typed(p.Name), s)
	case n < low || n > high:
		return rules.Value{}, fault.Invalid(outOfRange, rs.typed(p.Name), low, high, s)
	default:
		return rules.NumberValue(n), nil
	}
}

var (
	notAPeriod = text.Say(`"{1}" is not a length of time; write a whole number with its unit, such as 48h or 2 days, or else off`,
		"«{1}» — не срок; напишите целое число с единицей, например 48ч или 2 дня, либо «нет»")
	longPeriod = text.Say("{1} is too long; the most is {2} days", "{1} — слишком долго; можно не больше {2} дней")
)

// readPeriod takes the most tokens that make a length of time.
func readPeriod(p rules.Param, tokens []token) (rules.Value, int, error) {
	for n := min(len(tokens), period.MostWords); n > 0; n-- {
		switch length, ok := period.Parse(join(tokens[:n])); {
		case ok && int64(length) > p.Max:
			return rules.Value{}, 0, fault.Invalid(longPeriod, join(tokens[:n]), p.Max/int64(period.Day))
		case ok:
			return rules.NumberValue(int64(length)), n, nil
		}
	}
	return rules.Value{}, 0, fault.Invalid(notAPeriod, tokens[0].text)
}

func (rs *resolver) entry(p rules.Param, s string) (rules.Value, error) {
	v, ok := ParseEntry(s)
	if !ok || (len(v.Numbers()) > 1 && p.Name != rules.FromParam.Name) {
		return rules.Value{}, fault.Invalid(notAnEntry, rs.typed(p.Name), s)
	}
	return v, nil
}

// ParseEntry reads an entry's number, or 12/3 for the third step of a crowd.
func ParseEntry(s string) (rules.Value, bool) {
	var numbers []int64
	for _, part := range strings.SplitN(strings.TrimLeft(s, "#№"), "/", 2) {
		n, ok := wholeNumber(part)
		if numbers = append(numbers, n); !ok || n < 1 || n > rules.MaxNumber {
			return rules.Value{}, false
		}
	}
	return rules.NumberValue(numbers...), true
}

// wordsInWord is how many typed words may spell one word of the grammar.
const wordsInWord = 4

// findWord returns the word that the most tokens spell, and how many those are.
func findWord(vocabulary *text.Glossary, candidates []rules.Word, tokens []token) (rules.Word, int) {
	if len(candidates) == 0 {
		return "", 0
	}
	for i, phrase := range slices.Backward(phrases(tokens[:min(len(tokens), wordsInWord)])) {
		if w, ok := vocabulary.Find(candidates, phrase); ok {
			return w, i + 1
		}
	}
	return "", 0
}

const (
	// mostListed is how many choices can be listed without burying a suggestion.
	mostListed = 8
	// Of a list longer than longList, a message gives only fewListed.
	longList, fewListed = 14, 5
)

func (rs *resolver) choice(p rules.Param, tokens []token) (rules.Value, int, error) {
	if w, n := findWord(rs.vocabulary, p.Choices, tokens); n > 0 {
		return rules.WordValue(w), n, nil
	}
	typed, spellings := tokens[0].text, rs.action.Words.Spellings(p.Choices)
	listed := text.Abridged(p.Choices)
	switch {
	case len(p.Choices) > mostListed && text.Suggest(typed, spellings) != nil:
		return rules.Value{}, 0, fault.Suggesting(fault.Invalid(misspeltChoice, rs.typed(p.Name), typed), typed, spellings)
	case len(listed) > longList:
		nearest := rs.action.Words.Nearest(p.Choices, typed, fewListed)
		return rules.Value{}, 0, fault.Invalid(farFromChoices, rs.typed(p.Name), typed, len(p.Choices), rs.typed(nearest...))
	}
	err := fault.Invalid(notAChoice, rs.typed(p.Name), typed, rs.typed(listed...))
	return rules.Value{}, 0, fault.Suggesting(err, typed, spellings)
}

func (rs *resolver) name(p rules.Param, tokens []token) (rules.Value, int, error) {
	if w, n := findWord(rs.vocabulary, p.Choices, tokens); n > 0 {
		return rules.WordValue(w), n, nil
	}
	name := text.Tidy(tokens[0].text)
	if length := utf8.RuneCountInString(name); length == 0 || length > rules.MaxName {
		return rules.Value{}, 0, fault.Invalid(nameLength, rs.typed(p.Name), rules.MaxName, length)
	}
	return rules.TextValue(name), 1, nil
}
