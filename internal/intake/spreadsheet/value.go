package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// Each form of a whole number has its digits, with their separators, as its first group.
	wholeNumbers = []*regexp.Regexp{
		regexp.MustCompile(`^([+-]?(?:\d+|\d{1,3}(?:[ '’]\d{3})+))(?:[.,](?:0{1,2}|0{4,}))?$`),
		regexp.MustCompile(`^([+-]?\d{1,3}(?:,\d{3}){2,})$`),
		regexp.MustCompile(`^([+-]?\d{1,3}(?:\.\d{3}){2,})$`),
		regexp.MustCompile(`^([+-]?\d{1,3}(?:,\d{3})+)\.0+$`),
		regexp.MustCompile(`^([+-]?\d{1,3}(?:\.\d{3})+),0+$`),
	}
	oneGroup   = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	fraction   = regexp.MustCompile(`^(?:0?|[1-9]\d{0,8}|[1-9]\d{0,2}(?: \d{3}){1,2})[.,]\d+$`)
	separators = strings.NewReplacer(" ", "", "'", "", "’", "", ",", "", ".", "")

	ticks = map[string]string{
		"true": "yes", "истина": "yes", "1": "yes", "x": "yes", "х": "yes", "+": "yes", "✓": "yes", "y": "yes",
		"false": "no", "ложь": "no", "0": "no", "n": "no",
	}

	ambiguous = text.Say("{1}: “{2}” may be {3} or a fraction; write it as a plain whole number",
		"{1}: «{2}» может означать и {3}, и дробь; напишите целое число без разделителей")
	roundedTo = text.Say("{1}: {2} is rounded to {3}, since weights are whole numbers", "{1}: {2} округлено до {3}, так как вес — целое число")
	readAs    = text.Say("{1}: “{2}” is read as {3}", "{1}: «{2}» прочитано как {3}")
)

// values rewrites a cell as a line would have it.
func (p *planner) values(param rules.Param, c cell) (values []string, err error) {
	values = []string{c.value}
	if param.Many {
		values = strings.FieldsFunc(c.value, func(r rune) bool { return r == ',' || r == ';' })
	}
	for i, value := range values {
		values[i] = strings.TrimSpace(value)
		if tick := ticks[text.Fold(value)]; param.Type == rules.Flag && tick != "" {
			values[i] = tick
		}
		if param.Type == rules.Number {
			if values[i], err = p.number(param, c, text.PlainMinus(values[i])); err != nil {
				return nil, err
			}
		}
	}
	return values, nil
}

// number leaves whatever is no whole number as it is, for the line's own refusal.
func (p *planner) number(param rules.Param, c cell, value string) (string, error) {
	if c.score.looseMinus && param.Min >= 0 {
		value = strings.TrimPrefix(value, "-")
	}
	for _, form := range wholeNumbers {
		if found := form.FindStringSubmatch(value); found != nil {
			return separators.Replace(found[1]), nil
		}
	}
	switch plain := separators.Replace(value); {
	case c.isNumber || !oneGroup.MatchString(value):
		return p.rounded(param, c, value), nil
	case p.commas && strings.Contains(value, ","):
		p.note(c.says(readAs, c.key, value, plain))
		return plain, nil
	default:
		return "", fault.Invalid(ambiguous, c.key, value, plain)
	}
}

// weightKey is the one number that lists give as a fraction, though the rules count in whole ones.
const weightKey rules.Word = "weight"

// rounded never gives 0 for a thing that weighs something, which would make it free to mount.
func (p *planner) rounded(param rules.Param, c cell, value string) string {
	if param.Name != weightKey || !fraction.MatchString(value) {
		return value
	}
	n, _ := strconv.ParseFloat(strings.NewReplacer(" ", "", ",", ".").Replace(value), 64) // the pattern leaves only a number
	whole := strconv.Itoa(int(max(math.Round(n), min(math.Ceil(n), 1))))
	p.note(c.says(roundedTo, c.key, text.Excerpt(value, 20), whole))
	return whole
}
