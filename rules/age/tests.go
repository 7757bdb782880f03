package age

import (
	"cmp"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	steady = words.Word("steady", "Steady platform", "Устойчиво")

	footworkParam = param.Main(param.Flag(footwork, "use the bonus from Footwork on this roll", "потратить на этот бросок бонус Работы ног"))
	senseParam    = param.Choice(senseWord, senses, "the sense that the roll needs", "чувство, без которого бросок не удастся")
	// circumstances are what a test and an opposed test can both name.
	circumstances = rules.Params{
		senseParam, footworkParam,
		param.Choice(systemWord, systems, "the system of the vehicle that the test uses", "система транспорта, нужная для проверки"),
		param.Flag(steady, "a steady platform helps, if the driver keeps it steady", "помогает устойчивая платформа, если водитель держит курс"),
	}

	noBonus    = words.Phrase("no-bonus", "{1} has no bonus from {2} to use", "{1}: нет бонуса от приёма «{2}»")
	lacksFocus = words.Phrase("lacks-focus", "{1} lacks that focus, so it adds nothing.", "{1}: такого фокуса нет, бонус не даётся.")
)

// footing uses up Footwork if the line asks for it.
func (c character) footing(d *rules.Decision) (rules.Modifiers, hurdles) {
	if !d.Arg(footwork).Flag() {
		return nil, nil
	}
	terms := c.useUp(d, c.Marks.Of(footwork))
	return terms, must(terms != nil, noBonus, c, footwork)
}

// asked is the attempt that a line describes.
func (c character) asked(d *rules.Decision, usual skill) (attempt, hurdles) {
	footing, unmet := c.footing(d)
	s := usual.named(d)
	a := c.attempt(s).needing(d.Arg(senseWord).Word())
	if !d.Arg(focusWord).IsZero() && c.focus(s.focuses) == nil {
		d.Note(lacksFocus, c)
	}
	if d.Arg(steady).Flag() {
		a = a.plus(termsOf(c.Marks.Of(keepItSteady)))
		unmet = append(unmet, must(c.Marks.Has(keepItSteady), noBonus, c, keepItSteady)...)
	}
	if system := d.Arg(systemWord).Word(); system != "" {
		v, aboard := c.ride()
		if unmet = append(unmet, must(aboard, notAboard, c)...); aboard {
			a = a.using(v, system)
		}
	}
	return a.plus(footing, d.Mod()), unmet
}

var plainTest = purpose{name: testWord, follow: func(d *rules.Decision, t trial) { t.earn(d, points{}) }}

// openTest has no target number: the GM reads its total.
var openTest = purpose{name: rules.Total, redo: func(d *rules.Decision, _, now trial) error {
	now.stateTotal(d)
	return nil
}}

var testAction = rules.Action{
	Name: testWord, Rolls: true, Anywhere: true,
	Group:   rules.Checks,
	Help:    text.T("Roll 3d6 and an ability against a target number.", "Бросить 3к6 со способностью против сложности."),
	Example: text.T("Amos: test strength might tn=13", "Амос: проверка сила мощь сложность=13"),
	Speech: rules.Verbs("check, test, roll, roll for, make a roll",
		"проверять, проверить, кидать, кинуть, кину, бросать, бросить, брошу, бросок, тест, чек, чекать, проходить проверку, прохожу проверку, пройти проверку").
		HopesTo("pass, succeed at, make", "пройти").
		And(withSkill...),
	Params: rules.Params{param.Required(param.Operand(abilityParam)), param.Operand(ownFocus), tnParam}.And(circumstances...),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		a, unmet := c.asked(d, skill{})
		if err := refusal(d, c.isUp(), unmet); err != nil {
			return err
		}
		t := a.roll(d, testWord)
		if d.Arg(tnWord).IsZero() {
			t.stateTotal(d)
			trial{throw: t}.remember(d, openTest.name)
			return nil
		}
		trial{throw: t, tn: d.Arg(tnWord).Number()}.conclude(d, plainTest)
		return nil
	},
}

var (
	against       = words.Word("against", "Against", "Против")
	opposing      = words.Word("opposing", "Opposing", "Встречный")
	opposingFocus = words.Word("opposing-focus", "Opponent's focus", "Фокус соперника")
	opposingMod   = words.Word("opposing-mod", "Opponent's modifier", "Мод соперника")

	opposingModParam = param.Modifying(param.Number(opposingMod, -rules.MaxModifier, rules.MaxModifier, "a modifier to the opponent's roll", "модификатор броска соперника"))
)

var contestAction = rules.Action{
	Name: words.Word("contest", "Opposed test", "Встречная", "встречная проверка", "opposed"), Rolls: true, Anywhere: true,
	Group: rules.Checks,
	Help: text.T("Roll an opposed test: the higher total wins, then the Drama Die, then the ability.",
		"Встречная проверка: решает итог, затем Куб Драмы, затем способность."),
	Example: text.T("Amos: contest Thug strength might", "Амос: встречная Громила сила мощь"),
	Speech: rules.Verbs("contest, compete, opposed check, opposed roll, challenge",
		"состязаться, состязание, соревноваться, соревнуюсь, соревнуется, мериться, меряться, встречный бросок").
		Before(target, "with, against, vs", "с, со, против").
		Before(abilityWord, "in, on, of, with, using", "в, на, по").
		Before(focusWord, "with, using", "с, со").
		Before(against, "vs, against his, against her", "против его, против ее"),
	Params: rules.Params{
		param.Required(param.InForm(rules.Form{Leads: true, Sheets: rules.Nearby}, sheetOperand(target, characters, "the opponent", "соперник"))), param.Required(param.Operand(abilityParam)), param.Operand(ownFocus),
		param.InForm(rules.Form{Title: text.T("Opponent's ability", "Способность соперника"), Unset: text.T("The same", "Та же")},
			param.Choice(against, abilities, "the opponent's ability; by default the same", "способность соперника; по умолчанию та же")),
		{
			Name: opposingFocus, Type: rules.Name, Choices: knownFocuses, Help: text.T("the opponent's focus; with the same ability, by default the same", "фокус соперника; при той же способности по умолчанию тот же"),
			Form: &rules.Form{Options: targetsFocuses, Open: true},
		},
		opposingModParam,
	}.And(circumstances...),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		foe := c.character(d.Sheet(target))
		a, unmet := c.asked(d, skill{})
		if err := refusal(d, c.isUp(), c.canReach(foe.Sheet), unmet); err != nil {
			return err
		}
		theirs := skillOf(cmp.Or(d.Arg(against).Word(), a.skill.ability), d.Arg(opposingFocus).Words()...)
		if theirs.ability == a.skill.ability && !d.Has(opposingFocus) {
			theirs = a.skill
		}
		a.opposed = true
		a.plus(c.shaken(d, foe)).roll(d, testWord).opposedBy(d, foe, theirs).conclude(d, plainTest)
		return nil
	},
}

// shaken uses up the penalty that another's Shock and Awe left on the character.
func (c character) shaken(d *rules.Decision, by character) rules.Modifiers {
	return c.useUp(d, c.marksWith(shockAndAwe, by.ID))
}

// opposedBy rolls the other side of an opposed test.
func (t throw) opposedBy(d *rules.Decision, foe character, s skill) trial {
	a := foe.attempt(s).plus(foe.shaken(d, t.by), rules.Modifiers{}.Plus(rules.ModParam.Name, d.Arg(opposingMod).Number()))
	a.opposed = true
	theirs := a.roll(d, opposing)
	foe.forgetRoll(d) // or Fortune meant for this roll would go to an earlier one
	tr := trial{throw: t, tn: theirs.total(), tieDrama: theirs.drama() + 1, other: foe.ID}
	lead := t.by.ability(t.ability) - foe.ability(s.ability)
	if lead > 0 || (lead == 0 && t.by.st.Setting(tieWinner).Word() == initiator) {
		tr.tieDrama--
	}
	if theirs.doomed {
		tr.tn, tr.tieDrama = t.total(), 0
	} else if !tr.succeeded() {
		theirs.resisted(d)
	}
	return tr
}

// resisted gives the points of a successful resisting test, where the house allows any.
func (t throw) resisted(d *rules.Decision) {
	if t.by.st.Setting(resistingPoints).Flag() && t.doubles() {
		points{left: t.stuntPoints()}.save(d, t.by)
	}
}
