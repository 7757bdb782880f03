package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	skillWord  = words.Word("skill", "Skill", "Навык")
	targetWord = words.Word("target", "Target", "Цель")
	successes  = words.Word("successes", "Successes", "Успехи")
	whatWord   = words.Word("what", "What", "Что")

	checkAction = rules.Action{
		Name: words.Word("check", "Check", "Проверка"), Anywhere: true,
		Group:   rules.Checks,
		Help:    text.T("Roll 3d6 at or under a skill.", "Бросить 3к6: нужно не больше навыка."),
		Example: text.T("Ivan: check repair mod=-2", "Иван: проверка ремонт мод=-2"),
		Speech: rules.Verbs("check, test, roll, roll for, make a roll",
			"проверять, проверить, кидать, кинуть, кину, бросать, бросить, брошу, бросок, тест, чек, чекать, проходить проверку, прохожу проверку, пройти проверку").
			HopesTo("pass, succeed at, make", "пройти").
			Before(skillWord, "on, for, of", "на, по"),
		Rolls: true,
		Params: rules.Params{
			{Name: skillWord, Type: rules.Choice, Choices: skills, Operand: true, Required: true, Help: text.T("the skill rolled", "какой навык")},
		},
		Decide: func(d *rules.Decision) error { return check(d, d.Arg(skillWord).Word()) },
	}
	noticeAction = rules.Action{
		Name:    words.Word("notice", "Notice", "Заметить"),
		Group:   rules.Checks,
		Help:    text.T("Roll Caution to notice mines or an enemy.", "Бросить Осторожность, чтобы заметить мины или противника."),
		Example: text.T("Ivan: notice mines", "Иван: заметить мины"),
		Speech: rules.Verbs("notice, spot, look for, search for, scan for, check for, watch for",
			"замечать, искать, ищу, ищет, высматривать, обнаружить, поиск"),
		Rolls: true,
		Params: rules.Params{{
			Name: whatWord, Type: rules.Choice, Operand: true, Required: true, Help: text.T("what to look out for", "что высматривать"),
			Choices: []rules.Word{words.Word("mines", "Mines", "Мины"), words.Word("enemy", "Enemy", "Противник", "enemies", "противника")},
		}},
		Decide: notice,
	}

	lookedAlready = words.Phrase("looked-already", "{1} has already rolled to notice this in this round: {2}", "{1}: в этом раунде уже был бросок, чтобы заметить это: {2}")
)

func notice(d *rules.Decision) error {
	if pilot, what := d.Actor(), d.Arg(whatWord); inRounds(d) {
		again := slices.ContainsFunc(pilot.Marks.Of(looked), func(m rules.Mark) bool { return m.Traits[whatWord].Equal(what) })
		if err := d.Require(!again, lookedAlready, pilot, what.Word()); err != nil {
			return err
		}
		// A memo would show the table what a secret roll was for.
		if !d.Arg(rules.SecretParam.Name).Flag() {
			noteForRound(d, pilot, rules.Mark{Kind: looked, Traits: rules.Values{whatWord: what}})
		}
	}
	return check(d, caution)
}

func check(d *rules.Decision, skill rules.Word) error {
	d.Result(passOrFail(test(d, skill, nil)))
	return nil
}

func passOrFail(roll rules.Roll) rules.Word {
	if margin(roll) >= 0 {
		return rules.Success
	}
	return rules.Failure
}

// margin is a roll's successes: 0 still passes, and a failure is negative.
func margin(roll rules.Roll) int64 { return roll.Modifiers.Sum() - roll.Total() }

func rollUnder(d *rules.Decision, name rules.Word, s *rules.Sheet, target rules.Modifiers) rules.Roll {
	return d.Roll(rules.Roll{Name: name, Sheet: s.ID, Count: 3, Sides: 6, Under: true, Modifiers: target})
}

// test makes the actor's main roll and states its figures.
func test(d *rules.Decision, skill rules.Word, situation rules.Modifiers) rules.Roll {
	roll := rollUnder(d, skillWord, d.Actor(), slices.Concat(skillOf(d.State(), d.Actor(), skill), situation, d.Mod()))
	d.Fact(rules.Total, roll.Total())
	d.Fact(targetWord, roll.Modifiers.Sum())
	d.Fact(successes, margin(roll))
	return roll
}

// skillRolled reads a main roll under its skill. All are stored under one name, so that a correction of the skill keeps the dice.
func skillRolled(roll rules.Roll) rules.Word {
	if roll.Name == skillWord && len(roll.Modifiers) > 0 && slices.Contains(skills, roll.Modifiers[0].Source) {
		return roll.Modifiers[0].Source
	}
	return roll.Name
}
