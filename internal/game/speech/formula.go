package speech

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/game/line"
	"letopis/rules"
)

const diceTerm = `(?:\d*[dкд]\d+(?:(?:kh|kl|л|х)\d*)?|\d+)(?:\s*\[[^\[\]]*\])?`

var (
	// plainSum also takes dice that are past their limits, for the strict grammar to say so.
	plainSum = regexp.MustCompile(`(?i)^\d*[dкд]\d+(?:(?:kh|kl|л|х)\d*)?(?:\s*\[[^\[\]]*\])?(?:\s*[-+−–]\s*` + diceTerm + `)*`)
	// startsFormula is dice, a number that is added to or multiplies them, or brackets or a function around them.
	startsFormula = regexp.MustCompile(`(?i)^[-+−]?(?:\d*[dкд][\d%fф(]|\d+\s*[+*×]|\pL*\()`)
	// aside is a dash that leads on to more words, and not to a term.
	aside = regexp.MustCompile(`^ +[-–] +\pL+(?:[ ,!?]|\.?$)`)
	// connective would make one formula of two parts of a sentence.
	connective = regexp.MustCompile(`(?i) (?:and|or|и|или) `)
)

// formulaAt returns the formula with dice that a text starts with, or "".
func formulaAt(s string) string {
	if !startsFormula.MatchString(s) {
		return ""
	}
	sum := plainSum.FindString(s)
	if startsWord(s[len(sum):]) { // a name such as D2X only looks like dice
		sum = ""
	}
	if at := connective.FindStringIndex(s); at != nil && !strings.Contains(s[:at[0]], "(") {
		s = s[:max(at[0], len(sum))]
	}
	f, _, err := formula.ParseStart(s)
	// Brackets around the whole are a sentence's own.
	if err != nil || !f.HasDice() || len(f.Source) < len(sum) || (sum != "" && aside.MatchString(s[len(sum):])) || f.Source == "("+f.Root.Text+")" {
		return sum
	}
	return f.Source
}

// lessExclamation reads "I roll 2d6!" as a sentence that ends with its mark. Dice alone, or after a chat's command, explode.
func (w word) lessExclamation(before, after string) word {
	plain := strings.TrimRight(w.text, "!")
	isCommand := len(strings.Fields(before)) == 1 && strings.ContainsAny(before, "/!")
	if after = strings.TrimSpace(after); w.class != expression || plain == w.text || strings.TrimSpace(before) == "" || isCommand ||
		(after != "" && !strings.ContainsAny(after[:1], "#?")) {
		return w
	}
	return newWord(expression, plain)
}

// formulas reads dice in place of a number. They never set a number that could be changed, unless = says so.
func (c clause) formulas(r reading, p rules.Param, o opening) []value {
	w := c.words[o.end]
	source := strings.TrimLeft(w.text, "+-−")
	sign := signOf(strings.TrimSuffix(w.text, source))
	give := func(key rules.Word, arg rules.FormulaArg) []value {
		return []value{{step: step{r.with(key, arg.Value()), o.end + 1}}}
	}
	signs := slices.DeleteFunc([]int64{o.sign, r.verb.Sign, sign}, func(n int64) bool { return n == 0 })
	switch {
	case !p.TakesFormula() || !line.HasDice(w.text):
		return nil
	case !p.Relative && sign == 0, len(signs) == 0 && o.equals && !r.verb.unspoken:
		return give(p.Name, rules.FormulaArg{Source: source})
	case !p.Relative, len(slices.Compact(signs)) != 1, r.verb.unspoken && !p.Track && p.Name != rules.Money,
		sign < 0 && strings.ContainsAny(source, "+-−"): // the minus may be the first term's or the whole formula's
		return nil
	default:
		return give(rules.Delta(p.Name), rules.FormulaArg{Source: source, Minus: signs[0] < 0})
	}
}
