package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Limits of one expression.
const (
	MaxDice     = 100
	MaxSides    = 1000
	MaxTerms    = 20
	MaxConstant = 1_000_000
)

// Term is one summand of an expression: some dice, or a constant if Count is 0.
type Term struct {
	Count, Sides int
	// Keep is how many dice count: the highest if positive, the lowest if negative, all if 0.
	Keep     int
	Constant int64
	Minus    bool
	Label    string
}

var (
	words = text.BuiltIn("dice")

	unreadable = words.Phrase("unreadable",
		`cannot read the dice at "{1}"; write them like 3d6+2, 4d6kh3 or 1d40-2[fog]`,
		`не удаётся прочитать кубики с места «{1}»; пишите так: 3к6+2, 4к6л3 или 1к40-2[туман]`)
	badCount = words.Phrase("count", "a roll has 1 to {1} dice", "в броске может быть от 1 до {1} кубиков")
	badSides = words.Phrase("sides", "a die has 2 to {1} sides", "у кубика может быть от 2 до {1} граней")
	badKeep  = words.Phrase("keep", "of {1} {1|die|dice}, keep from 1 to {1}", "оставить можно от 1 до {1} из брошенных кубиков")
	badTerms = words.Phrase("terms", "a roll has at most {1} terms", "в броске может быть не больше {1} слагаемых")
	badConst = words.Phrase("constant", "a number in a roll is at most {1}", "число в броске не может быть больше {1}")
)

// Russian writes к or д for d, and л (лучшие) and х (худшие) for kh and kl.
var term = regexp.MustCompile(
	`(?i)^\s*([+-]?)\s*(?:(\d*)[dкд](\d+)(?:(kh|kl|л|х)(\d*))?|(\d+))\s*(?:\[([^\[\]]*)\])?\s*`)

// Parse reads an expression such as 4d6kh3+2[rage]-1d4.
func Parse(expression string) ([]Term, error) {
	var terms []Term
	total := 0
	for rest := text.PlainMinus(expression); rest != "" || terms == nil; {
		match := term.FindStringSubmatch(rest)
		if match == nil || (match[1] == "" && terms != nil) {
			return nil, fault.Invalid(unreadable, rest)
		}
		t, err := readTerm(match)
		if err != nil {
			return nil, err
		}
		if total += t.Count; total > MaxDice {
			return nil, fault.Invalid(badCount, MaxDice)
		}
		if terms = append(terms, t); len(terms) > MaxTerms {
			return nil, fault.Invalid(badTerms, MaxTerms)
		}
		rest = rest[len(match[0]):]
	}
	return terms, nil
}

func readTerm(match []string) (Term, error) {
	sign, count, sides, keep, kept, constant := match[1], match[2], match[3], strings.ToLower(match[4]), match[5], match[6]
	t := Term{Minus: sign == "-", Label: text.Tidy(match[7])}
	if constant != "" {
		if t.Constant = int64(number(constant)); t.Constant > MaxConstant {
			return t, fault.Invalid(badConst, MaxConstant)
		}
		return t, nil
	}
	t.Count, t.Sides = number(count), number(sides)
	if keep != "" {
		t.Keep = number(kept)
	}
	switch {
	case t.Count < 1 || t.Count > MaxDice:
		return t, fault.Invalid(badCount, MaxDice)
	case t.Sides < 2 || t.Sides > MaxSides:
		return t, fault.Invalid(badSides, MaxSides)
	case keep != "" && (t.Keep < 1 || t.Keep > t.Count):
		return t, fault.Invalid(badKeep, t.Count)
	}
	if keep == "kl" || keep == "х" {
		t.Keep = -t.Keep
	}
	return t, nil
}

// number reads digits, where none means one.
func number(digits string) int {
	if digits == "" {
		return 1
	}
	n, _ := strconv.Atoi(digits) // too many digits give the largest int, which every limit refuses
	return n
}

// Format writes terms in the one way that [Parse] reads in any language, such as 1d20+5.
func Format(terms []Term) string {
	var b strings.Builder
	for i, t := range terms {
		if t.Minus {
			b.WriteByte('-')
		} else if i > 0 {
			b.WriteByte('+')
		}
		switch {
		case t.Count == 0:
			fmt.Fprint(&b, t.Constant)
		case t.Keep > 0:
			fmt.Fprintf(&b, "%dd%dkh%d", t.Count, t.Sides, t.Keep)
		case t.Keep < 0:
			fmt.Fprintf(&b, "%dd%dkl%d", t.Count, t.Sides, -t.Keep)
		default:
			fmt.Fprintf(&b, "%dd%d", t.Count, t.Sides)
		}
		if t.Label != "" {
			b.WriteString("[" + t.Label + "]")
		}
	}
	return b.String()
}
