package table

import (
	"cmp"
	"slices"
	"strconv"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const maxTimes = 20

var (
	rollWord      = words.Word(rules.FreeRoll, "Roll", "Бросок", "бросить")
	successesWord = words.Word("successful", "Successful rolls", "Удачных бросков")

	expressionParam = rules.Param{
		Name: words.Word("expression", "Expression", "Выражение"), Type: rules.DiceTerms, Rolled: true, Operand: true, Required: true,
		Help: text.T("a formula, such as 3d6+2, 4d6kh3, 2d6!, 5d10>7 or 1d20+strength-2[fog]", "формула, например 3к6+2, 4к6л3, 2к6!, 5к10>7 или 1к20+сила-2[туман]"),
		Form: &rules.Form{Title: text.T("Dice", "Кубики")},
	}
	vsParam = rules.Param{
		Name: words.Word("vs", "Target number", "Против", "dc", "сл", "сложность"), Type: rules.Number, Rolled: true, Min: -rules.MaxNumber, Max: rules.MaxNumber,
		Help: text.T("it succeeds at this total or above; a number or a formula", "успех, если итог не меньше; число или формула"),
		Form: &rules.Form{Title: text.T("Succeeds at or above", "Успех, если не меньше")},
	}
	underParam = rules.Param{
		Name: words.Word("under", "Under", "Не выше", "под"), Type: rules.Number, Rolled: true, Min: -rules.MaxNumber, Max: rules.MaxNumber,
		Help: text.T("it succeeds at this total or below; a number or a formula", "успех, если итог не больше; число или формула"),
		Form: &rules.Form{Title: text.T("Succeeds at or below", "Успех, если не больше")},
	}
	timesParam = rules.Param{
		Name: words.Word("times", "Times", "Раз", "повторов"), Type: rules.Number, Min: 1, Max: maxTimes,
		Help: text.T("how many times to roll it, each with a total of its own", "сколько раз бросить; у каждого броска свой итог"),
		Form: &rules.Form{Title: text.T("How many times", "Сколько раз")},
	}
	rollAction = rules.Action{
		Name:    rollWord,
		Group:   rules.Checks,
		Title:   text.T("Roll any dice", "Бросить кубики"),
		Help:    text.T("Roll any dice for a sheet.", "Бросить любые кубики от имени анкеты."),
		Example: text.T("Jazz: roll 2d6+5", "Джаз: бросок 2к6+5"),
		Speech:  rolling,
		Subject: rules.Acting, Rolls: true, Anywhere: true,
		Params: rules.Params{expressionParam, vsParam, underParam, timesParam},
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
		Params: rules.Params{expressionParam, vsParam, underParam, timesParam, sceneParam},
		Decide: func(d *rules.Decision) error {
			if _, err := anyScene(d); err != nil {
				return err
			}
			return roll(d)
		},
	}

	noDice      = words.Phrase("no-dice", `"{1}" has no dice to roll`, "в выражении «{1}» нет кубиков")
	twoTargets  = words.Phrase("two-targets", "a roll has one target: either to reach, or to stay under", "у броска один порог: либо «не меньше», либо «не больше»")
	totalsAre   = words.Phrase("totals", "Totals: {1}", "Итоги: {1}")
	justTotal   = words.Phrase("just-total", "{1}", "{1}")
	judgedTotal = words.Phrase("judged-total", "{1} ({2})", "{1} ({2})")
)

func roll(d *rules.Decision) error {
	throw, err := d.Formula(expressionParam.Name)
	if err != nil {
		return err
	}
	if !throw.Formula.HasDice() {
		return fault.Invalid(noDice, throw.Formula.Source)
	}
	goal, err := targetOf(d)
	if err != nil {
		return err
	}
	totals := make([]int64, cmp.Or(d.Arg(timesParam.Name).Number(), 1))
	throw.Name, throw.Numbered, throw.Modifiers = rollWord, true, d.Mod()
	last := len(totals) - 1 // the odds are those of the last roll, since faces that the line gives go to the first
	for i := range totals {
		throw.Moot = i < last
		totals[i] = d.ThrowFor(goal.use(len(totals)), throw).Value
		// The first keeps the plain name, so that an amendment which adds repeats keeps its faces.
		throw.Name = rollWord.Dot(rules.Word("again-" + strconv.Itoa(i+2)))
	}
	if goal.throw.Formula != nil {
		goal.n = d.ThrowFor(rules.Use{Against: &totals[last], OneOf: len(totals)}, goal.throw).Value
	}
	if d.ForOdds() {
		totals = totals[last:]
	}
	conclude(d, goal, totals)
	return nil
}

// target is what a free roll is compared with. It has no key if the line gives none.
type target struct {
	key   rules.Word
	n     int64
	throw rules.Throw
}

func targetOf(d *rules.Decision) (t target, err error) {
	for _, key := range []rules.Word{vsParam.Name, underParam.Name} {
		switch v := d.Arg(key); {
		case v.IsZero():
		case t.key != "":
			return t, fault.Invalid(twoTargets)
		case v.Texts() == nil:
			t = target{key: key, n: v.Number()}
		default:
			t.key = key
			if t.throw, err = d.Formula(key); err != nil {
				return t, err
			}
			t.throw.Name, t.throw.As, t.throw.Shown = vsParam.Name, key, true
		}
	}
	return t, nil
}

// use is what comes of a roll's total.
func (t target) use(times int) rules.Use {
	use := rules.Use{Summand: t.key == "", OneOf: times}
	switch f := t.throw.Formula; {
	case f == nil && t.key != "":
		use.Against = &t.n
	case f != nil && !f.HasDice():
		use.Against = new(f.Value(t.throw.Scope))
	}
	return use
}

func (t target) result(total int64) rules.Word {
	if total == t.n || (total < t.n) == (t.key == underParam.Name) {
		return rules.Success
	}
	return rules.Failure
}

func conclude(d *rules.Decision, goal target, totals []int64) {
	// A player who could set any target against a secret sheet's number would soon find it out.
	blind := slices.ContainsFunc([]rules.Word{expressionParam.Name, goal.key}, func(key rules.Word) bool { return d.Arg(key).Formula().Blind })
	if len(totals) == 1 {
		d.Fact(rules.Total, totals[0])
	}
	var told []rules.Message
	var successes int64
	for _, total := range totals {
		if goal.key == "" {
			told = append(told, justTotal.With(total))
			continue
		}
		if told = append(told, judgedTotal.With(total, goal.result(total))); goal.result(total) == rules.Success {
			successes++
		}
	}
	switch {
	case len(totals) == 1 && goal.key == "":
	case blind:
		d.SecretNote(totalsAre, told)
	case len(totals) == 1:
		d.Result(goal.result(totals[0]))
	case goal.key != "":
		d.Fact(successesWord, successes)
		fallthrough
	default:
		d.Note(totalsAre, told)
	}
}
