package dice

import (
	"fmt"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
	"letopis/internal/base/text"
)

// Limits of one expression.
const (
	MaxDice     = formula.MaxWritten
	MaxSides    = formula.MaxSides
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
	badTerms = words.Phrase("terms", "a roll has at most {1} terms", "в броске может быть не больше {1} слагаемых")
	badConst = words.Phrase("constant", "a number in a roll is at most {1}", "число в броске не может быть больше {1}")

	// An entry may keep this as the reason for its lapse.
	_ = words.Phrase("keep", "of {1} {1|die|dice}, keep from 1 to {1}", "оставить можно от 1 до {1} из брошенных кубиков")
)

// Parse reads a formula that is a plain sum, such as 4d6kh3+2[rage]-1d4.
func Parse(expression string) ([]Term, error) {
	f, err := formula.ParseRecorded(expression)
	if err != nil {
		return nil, err
	}
	summands := f.Summands()
	if len(summands) > MaxTerms {
		return nil, fault.Invalid(badTerms, MaxTerms)
	}
	terms := make([]Term, len(summands))
	for i, s := range summands {
		terms[i] = Term{Constant: s.Value, Minus: s.Minus, Label: s.Label}
		switch g := s.Group; {
		case !s.IsPlain():
			return nil, fault.Invalid(unreadable, s.Text)
		case s.Value > MaxConstant:
			return nil, fault.Invalid(badConst, MaxConstant)
		case g == nil:
		case g.Count == 0:
			return nil, fault.Invalid(badCount, MaxDice)
		default:
			terms[i].Count, terms[i].Sides, terms[i].Keep = g.Count, g.Sides, g.Keep
		}
	}
	return terms, nil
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
