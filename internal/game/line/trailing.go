package line

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// advantages are what other dice bots read after a roll. As a note they would silently do nothing.
	advantages = []string{"adv", "advantage", "dis", "disadv", "disadvantage", "преимущество", "с преимуществом", "помеха", "с помехой"}

	multiplier = regexp.MustCompile(`(?i)^[xх] ?\d`)

	noMultiplier = text.Say(`"{1}" would only be a note; to multiply write *, and to roll several times, times=`,
		"«{1}» стало бы просто заметкой; для умножения пишите *, а для нескольких бросков — раз=")
	noAdvantage = text.Say(`"{1}" would only be a note; for the better of two dice write 2d20kh1, and for the worse 2d20kl1`,
		"«{1}» стало бы просто заметкой; лучший из двух кубиков — это 2к20л1, а худший — 2к20х1")
)

// takesTrailing reports a line whose last operand is a formula that has been read, so that spare words are its note.
func (rs *resolver) takesTrailing() bool {
	return rs.amended == nil && len(rs.operands) == 0 && slices.ContainsFunc(rs.action.Params, func(p rules.Param) bool {
		return p.Operand && p.Rolled && rs.given[p.Name]
	})
}

// trailing takes words as the note, up to any flags that end them. It takes none that look like a slip.
func (rs *resolver) trailing(tokens []token) (int, error) {
	tokens = rs.beforeFlags(rules.Param{Type: rules.Prose}, tokens)
	first, note := tokens[0].text, join(tokens)
	_, isKey := rs.param(first)
	secret := rs.vocabulary.Spellings([]rules.Word{rules.SecretParam.Name})
	switch {
	case tokens[0].quoted:
	case slices.Contains(advantages, text.Fold(note)):
		return 0, fault.Invalid(noAdvantage, note)
	case multiplier.MatchString(note):
		return 0, fault.Invalid(noMultiplier, note)
	case startsDice.MatchString(first), isKey && len(tokens) > 1 && startsDice.MatchString(tokens[1].text),
		slices.ContainsFunc(tokens, isTag), Address(first) != "",
		len(tokens) == 1 && !strings.Contains(strings.Join(secret, " "), text.Fold(first)) && text.Suggest(first, secret) != nil:
		return 0, rs.spare(tokens, nil)
	}
	rs.note = text.Join(" ", rs.note, note)
	return len(tokens), nil
}
