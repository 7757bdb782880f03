package formula

import (
	"regexp"
	"strings"

	"letopis/internal/base/text"
)

var (
	slipAt = words.Phrase("slip-at", `cannot read the formula at "{1}"; {2}`, "не удаётся прочитать формулу с места «{1}»; {2}")

	swapped  = words.Phrase("swapped", "the equals sign goes second: write >= or <=", "знак равенства ставят вторым: пишите >= или <=")
	longDash = words.Phrase("long-dash", "a long dash is no minus; put a hyphen in its place", "длинное тире — не минус; замените его дефисом")
	latinK   = words.Phrase("latin-k", `dice are written with "d", as in 2d6`, "здесь латинская «k»; кубики пишут с русской «к» или с «d»: 2к6, 2d6")
	dieSize  = words.Phrase("die-size", "the number of sides follows the letter at once, and in brackets if it is a name: 1d6, 1d(strength)",
		"число граней пишут сразу за буквой, а если это название — в скобках: 1к6, 1к(сила)")
	dieCount = words.Phrase("die-count", "the number of dice stands right before the letter, and in brackets if it is a name: 2d6, (strength)d6; to add a die, write +",
		"число кубиков пишут вплотную к букве, а если это название — в скобках: 2к6, (сила)к6; чтобы прибавить кубик, поставьте +")
	starTimes   = words.Phrase("star-times", "to multiply, write *", "для умножения пишите *")
	logicSigns  = words.Phrase("logic-signs", `tests are joined with the words "and", "or" and "not"`, "условия соединяют словами «и», «или», «не»")
	spacedCall  = words.Phrase("spaced-call", "a function's name is one word: {1}", "название функции — одно слово: {1}")
	namesInARow = words.Phrase("names-in-a-row", "put a sign between two names, _ for a space in one name, and a dot after whose number it is, as in foe.guard",
		"между двумя названиями нужен знак, пробел в названии заменяют на _, а чужое число пишут через точку: враг.защита")
)

// slips tell a usual mistake by what stands before and after the place where reading stopped. The first that fits is told.
var slips = []struct {
	before, after *regexp.Regexp
	advice        text.Message
}{
	{regexp.MustCompile(`=\s*$`), regexp.MustCompile(`^[<>]`), swapped.With()},
	{regexp.MustCompile(``), regexp.MustCompile(`^—`), longDash.With()},
	{regexp.MustCompile(``), regexp.MustCompile(`^(&|\||![\pL(])`), logicSigns.With()},
	{regexp.MustCompile(`(^|[^\pL\d])\d+$`), regexp.MustCompile(`^,\d+($|[^\pL\d])`), notWhole.With()},
	{regexp.MustCompile(`(^|[^\pL\d])\d+$`), regexp.MustCompile(`^k\d`), latinK.With()},
	{regexp.MustCompile(`((^|[^\pL\d])\d+|\))$`), regexp.MustCompile(`^[dкд](\s*\pL|\s+[\d(])`), dieSize.With()},
	{regexp.MustCompile(`(^|[^\pL\d_])[dкд]\s+$`), regexp.MustCompile(`^[\pL\d(]`), dieSize.With()},
	{regexp.MustCompile(`\s$`), regexp.MustCompile(`^[dкд]\d`), dieCount.With()},
	{regexp.MustCompile(`\s$`), regexp.MustCompile(`^[xх][\s\d]`), starTimes.With()},
	{regexp.MustCompile(`\pL\s+$`), regexp.MustCompile(`^\pL+\(`), spacedCall.With(functionList())},
	{regexp.MustCompile(`\pL\s+$`), regexp.MustCompile(`^\pL`), namesInARow.With()},
}

const excerptLength = 40

// stumble refuses what comes next.
func (p *parser) stumble() *Node {
	if p.skipSpace() == 0 {
		return p.fail(p.at, unfinished, text.Excerpt(p.formula.Source, excerptLength))
	}
	before, after := strings.ToLower(string(p.src[:p.at])), strings.ToLower(string(p.src[p.at:]))
	excerpt := text.Excerpt(string(p.src[p.at:]), excerptLength)
	for _, slip := range slips {
		if slip.after.MatchString(after) && slip.before.MatchString(before) {
			return p.fail(p.at, slipAt, excerpt, slip.advice)
		}
	}
	return p.fail(p.at, unreadable, excerpt)
}
