package table

import (
	"slices"
	"strconv"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	rollWord = words.Word("roll", "Roll", "Бросок", "бросить")

	expressionParam = rules.Param{
		Name: words.Word("expression", "Expression", "Выражение"), Type: rules.DiceTerms, Operand: true, Required: true,
		Help: text.T("such as 3d6+2, 4d6kh3 or 1d40-2[fog]", "например 3к6+2, 4к6л3 или 1к40-2[туман]"),
		Form: &rules.Form{Title: text.T("Dice", "Кубики")},
	}
	rollAction = rules.Action{
		Name:    rollWord,
		Group:   rules.Checks,
		Title:   text.T("Roll any dice", "Бросить кубики"),
		Help:    text.T("Roll any dice for a sheet.", "Бросить любые кубики от имени анкеты."),
		Example: text.T("Jazz: roll 2d6+5", "Джаз: бросок 2к6+5"),
		Speech:  rolling,
		Subject: rules.Acting, Rolls: true, Anywhere: true,
		Params: rules.Params{expressionParam},
		Decide: roll,
	}
	tableRollAction = rules.Action{
		Name:    rollWord,
		Group:   rules.Checks,
		Title:   text.T("Roll any dice", "Бросить кубики"),
		Help:    text.T("Roll any dice for nobody in particular.", "Бросить любые кубики без анкеты."),
		Example: text.T("roll 4d6kh3", "бросок 4к6л3"),
		Speech:  rolling,
		Subject: rules.Table, Rolls: true,
		Params: rules.Params{expressionParam, sceneParam},
		Decide: func(d *rules.Decision) error {
			if _, err := anyScene(d); err != nil {
				return err
			}
			return roll(d)
		},
	}

	noDice = words.Phrase("no-dice", `"{1}" has no dice to roll`, "в выражении «{1}» нет кубиков")
)

func roll(d *rules.Decision) error {
	expression := d.Arg(expressionParam.Name).Text()
	terms, err := dice.Parse(expression)
	if err != nil {
		return err
	}
	rolls, constants := rollsOf(terms, rollWord, d.Intent().Actor)
	if rolls == nil {
		return fault.Invalid(noDice, expression)
	}
	d.Fact(rules.Total, rollAll(d, rolls, slices.Concat(constants, d.Mod())))
	return nil
}

// rollsOf parts an expression into its dice and its numbers.
func rollsOf(terms []dice.Term, name rules.Word, sheet rules.ID) (rolls []rules.Roll, constants rules.Modifiers) {
	for _, t := range terms {
		if t.Count > 0 {
			// Numbered among the dice only, so an amendment that adds a number keeps every face.
			rolls = append(rolls, rules.Roll{
				Name: name.Dot(rules.Word(strconv.Itoa(len(rolls) + 1))), Label: t.Label, Sheet: sheet,
				Count: t.Count, Sides: t.Sides, Keep: t.Keep, Minus: t.Minus, Summand: true,
			})
			continue
		}
		if t.Minus {
			t.Constant = -t.Constant
		}
		constants = append(constants, rules.Modifier{Source: rules.Constant, Name: t.Label, Value: t.Constant})
	}
	return rolls, constants
}

// rollAll adds the numbers to the last roll.
func rollAll(d *rules.Decision, rolls []rules.Roll, constants rules.Modifiers) (total int64) {
	rolls[len(rolls)-1].Modifiers = constants
	for _, r := range rolls {
		total += d.Roll(r).Total()
	}
	return total
}
