package spark

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	check   = words.Word("check", "Check", "Проверка")
	persist = words.Word("persist", "Persist", "Продолжить взлом")
	contest = words.Word("contest", "Contest", "Состязание")

	target      = words.Word("target", "Target", "Цель")
	against     = words.Word("against", "Against", "Против")
	opposing    = words.Word("opposing", "Opponent's roll", "Бросок соперника")
	opposingMod = words.Word("opposing-mod", "Opponent's modifier", "Мод соперника")
	margin      = words.Word("margin", "Margin", "Разница")
	tie         = words.Word("tie", "Tie", "Ничья")

	oneSkill = words.Phrase("one-skill", "a check takes one skill, or any number of attributes", "проверяется либо один навык, либо одна или несколько характеристик")
	notSelf  = words.Phrase("not-self", "{1} cannot be on both sides of this", "{1}: здесь нужен другой персонаж")
	noAlarm  = words.Phrase("no-alarm", "{1} has no virus from a security system to persist against", "{1}: нет вируса от системы защиты, вопреки которому можно продолжать взлом")
	lostTo   = words.Phrase("lost-to", "{1} has already lost a contest to {2} this round", "{1}: в этом раунде состязание уже проиграно (соперник: {2})")
)

var checkAction = rules.Action{
	Name: check, Rolls: true, Anywhere: true,
	Group:   rules.Checks,
	Help:    text.T("Check a skill, or the highest of one or more attributes.", "Проверить навык или самую высокую из названных характеристик."),
	Example: text.T("Jazz: check stealth speciality=lockpicking", "Джаз: проверка скрытность специализация=взлом"),
	Speech: rules.Verbs("check, test, roll, roll for, make a roll",
		"проверять, проверить, кидать, кинуть, кину, бросать, бросить, брошу, бросок, тест, чек, чекать, проходить проверку, прохожу проверку, пройти проверку").
		HopesTo("pass, succeed at, make", "пройти").
		Before(skillWord, "on, for, of, with", "на, по").
		And(withWeapon...),
	Params: rules.Params{
		{
			Name: skillWord, Type: rules.Choice, Choices: slices.Concat(scores, openSpecialities), Operand: true, Required: true, Many: true, Help: text.T(
				"a skill, a speciality that anyone may use, or attributes", "навык, общедоступная специализация или характеристики"),
			Form: &rules.Form{Leads: true},
		},
		specialityParam, cloakParam,
		param.Flag(persist, "go on hacking after a security system's virus; a failure brings another", "продолжить взлом после вируса системы защиты; неудача принесёт ещё один"),
	}.And(inChecks(weaponParams)...),
	Decide: decideCheck,
}

func decideCheck(d *rules.Decision) error {
	c, keys := actor(d), d.Arg(skillWord).Words()
	if len(keys) == 0 || (len(keys) > 1 && slices.ContainsFunc(keys, func(key rules.Word) bool { return !slices.Contains(attributes, key) })) {
		return fault.Invalid(oneSkill)
	}
	key := slices.MaxFunc(keys, func(a, b rules.Word) int { return cmp.Compare(c.attribute(a).Sum(), c.attribute(b).Sum()) })
	persists := d.Arg(persist).Flag()
	if persists && skillBehind(key) != computing {
		return fault.Invalid(onlyFor, text.Typed(persist), computing)
	}
	alarmed := slices.ContainsFunc(c.Marks.Of(virus), func(m rules.Mark) bool { return m.Traits.Has(security) })
	a, err := c.prepare(d, key)
	if err := firstRefusal(err, d.Require(!persists || alarmed, noAlarm, c)); err != nil {
		return err
	}
	t := a.roll(d, check)
	a.conclude(d, t.result, rules.ID{})
	if persists && !t.succeeded() {
		afflict(d, c.Sheet, securityVirus)
	}
	return nil
}

var contestAction = rules.Action{
	Name: contest, Rolls: true, Anywhere: true,
	Group:   rules.Checks,
	Help:    text.T("Roll against another character; the greater total wins.", "Состязаться с другим персонажем; побеждает больший итог."),
	Example: text.T("Prime: contest Grimlock strength", "Прайм: состязание Гримлок сила"),
	Speech: rules.Verbs("compete, opposed check, opposed roll, wrestle, challenge",
		"состязаться, соревноваться, соревнуюсь, соревнуется, мериться, меряться, встречная проверка, встречный бросок").
		Before(target, "with, against, vs", "с, со, против").
		Before(skillWord, "in, on, of, with, using", "в, на, по").
		Before(against, "vs, against his, against her", "против его, против ее"),
	Params: rules.Params{
		param.Required(sheetOperand(target, "the opponent", "соперник")),
		{
			Name: skillWord, Type: rules.Choice, Choices: scores, Operand: true, Required: true, Help: text.T("a skill or an attribute", "навык или характеристика"),
			Form: &rules.Form{Leads: true},
		},
		{
			Name: against, Type: rules.Choice, Choices: scores, Help: text.T("what the opponent rolls, if not the same", "что бросает соперник, если не то же самое"),
			Form: &rules.Form{Title: text.T("The opponent rolls", "Соперник бросает"), Unset: text.T("The same", "То же самое")},
		},
		{Name: opposingMod, Modifies: true, Type: rules.Number, Min: -rules.MaxModifier, Max: rules.MaxModifier, Help: text.T("a modifier to the opponent's roll", "модификатор к броску соперника")},
		specialityParam, cloakParam,
	}.And(inChecks(weaponParams)...),
	Decide: decideContest,
}

func decideContest(d *rules.Decision) error {
	c, rival := actor(d), view(d.State(), d.Sheet(target))
	key := d.Arg(skillWord).Word()
	rivalKey := cmp.Or(d.Arg(against).Word(), key)
	a, err := c.prepare(d, key)
	if err := firstRefusal(c.requireOther(d, rival.Sheet), err, rival.requireFitFor(d, rivalKey), d.Require(!c.did(contest, rival.ID), lostTo, c, rival)); err != nil {
		return err
	}
	a.add(d.Mod()...)
	rivalWeapon := weapon{unlisted: rivalKey}
	if rival.usesTargetmaster(rivalKey) {
		rivalWeapon.unlisted = targetmaster
	}
	if rivalKey == shooting {
		if err := rival.requireWorking(d, rivalWeapon); err != nil {
			return err
		}
	}
	rival.noteIdleWeapons(d, rivalWeapon)
	b := rival.attemptAt(rivalKey, rivalWeapon)
	b.terms = b.terms.Plus(rules.ModParam.Name, d.Arg(opposingMod).Number())
	mine := d.Roll(a.d40(contest)).Total()
	theirs := d.Roll(b.d40(opposing)).Total()
	compare(d, mine, theirs)
	switch {
	case mine > theirs:
		d.Result(rules.Success)
	case mine < theirs:
		d.Result(rules.Failure)
		c.remember(d, contest, rival.ID)
	default:
		d.Result(tie)
	}
	return nil
}

func compare(d *rules.Decision, mine, theirs int64) {
	d.Fact(rules.Total, mine)
	d.Fact(opposing, theirs)
	d.Fact(margin, mine-theirs)
}
