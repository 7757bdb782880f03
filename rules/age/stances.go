package age

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	aimBonus    = 1
	defendBonus = 2
)

var (
	aim      = words.Word("aim", "Aim", "Прицеливание", "прицелиться")
	defend   = words.Word("defend", "Defend", "Оборона", "обороняться")
	disarmed = words.Word("disarmed", "Knocked away", "Выбито")
	rating   = words.Word("rating", "Rating", "Рейтинг")

	notProne    = words.Phrase("not-prone", "{1} is not prone", "{1} и так на ногах")
	keptDown    = words.Phrase("kept-down", "{1} cannot stand until the one who took them down stands up, or is hit by them", "{1} не может встать, пока не встанет бросивший или пока не попадёт по нему атакой")
	noneDropped = words.Phrase("none-dropped", "{1} has had no such weapon knocked away", "{1}: такое оружие не выбито")
	armorIsFine = words.Phrase("armor-is-fine", "the armour of {1} is not crushed", "{1}: броня не пробита")
)

var aimAction = rules.Action{
	Name:    aim,
	Group:   rules.Combat,
	Help:    text.T("Take aim, for +1 to the next attack.", "Прицелиться: +1 к следующей атаке."),
	Example: text.T("Naomi: aim", "Наоми: прицеливание"),
	Speech:  rules.Verbs("aim, take aim", "целиться, прицеливаться, прицелиться"),
	Decide: func(d *rules.Decision) error {
		renew(d, d.Actor(), rules.Mark{Kind: aim, Traits: worth(aimBonus), Until: battleEnd})
		return actor(d).act(d)
	},
}

var defendAction = rules.Action{
	Name:    defend,
	Group:   rules.Combat,
	Help:    text.T("Gain +2 Defence until your next turn.", "Получить +2 к Защите до своего следующего хода."),
	Example: text.T("Amos: defend", "Амос: оборона"),
	Speech: rules.Verbs("defend, guard, go on the defensive, go defensive",
		"защищаться, обороняться, уходить в оборону, ухожу в оборону, вставать в оборону, встаю в оборону"),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		renew(d, c.Sheet, rules.Mark{Kind: defend, Rule: changing(defense, defendBonus), Until: c.untilNextTurn()})
		return c.act(d)
	},
}

var coverAction = rules.Action{
	Name:    cover,
	Group:   rules.Combat,
	Help:    text.T("Get behind cover against ranged attacks. 0 leaves it.", "Занять укрытие от дистанционных атак. 0 — выйти из него."),
	Example: text.T("Naomi: cover 2", "Наоми: укрытие 2"),
	Speech: rules.Verbs("take cover, took cover, get into cover, get behind cover, hide behind cover, duck behind cover, duck into cover, dive for cover",
		"укрываться, укрыться, прятаться, прячусь, прячется").
		Aside("cover, level",
			"в укрытие, в укрытии, за укрытием, за укрытие, занимать, занять, уходить, ухожу, в, за, уровень"),
	Params: rules.Params{param.Required(param.Operand(param.InForm(rules.Form{Options: coverRatings}, param.Number(rating, 0, maxCover, "how good the cover is", "насколько укрытие надёжно"))))},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		var unmet hurdles
		if d.Arg(rating).Number() > c.Numbers[cover] {
			unmet = c.canMove()
		}
		d.Set(c.Sheet, cover, d.Arg(rating).Number())
		return c.act(d, unmet)
	},
}

var standAction = rules.Action{
	Name:    words.Word("stand", "Stand up", "Встать"),
	Group:   rules.Combat,
	Help:    text.T("Get up from the ground.", "Подняться на ноги."),
	Example: text.T("Thug: stand", "Громила: встать"),
	Speech: rules.Verbs("stand, stood, get up, got up, rise", "вставать, встаю, встану, подниматься, подняться").
		Aside("up", "на ноги, с земли, с пола"),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		err := c.act(d, must(c.Marks.Has(prone), notProne, c), need(!c.Marks.Has(takedown), keptDown, c))
		d.Unmark(c.Sheet, append(c.Marks.Of(prone), c.Marks.Of(takedown)...)...)
		return err
	},
}

var pickUpAction = rules.Action{
	Name:    words.Word("pick-up", "Pick up", "Подобрать"),
	Group:   rules.Combat,
	Help:    text.T("Pick up a weapon that was knocked away.", "Подобрать выбитое оружие."),
	Example: text.T("Thug: pick-up", "Громила: подобрать"),
	Speech: rules.Verbs("pick, retrieve", "подбирать, подберу, поднимать, поднять").
		Aside("up, weapon", "оружие, с земли, с пола").
		Naming(weaponWord, rules.ItemNames),
	Params: rules.Params{weaponsMarked(disarmed)},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		marks := c.markedWeapon(d, disarmed)
		d.Unmark(c.Sheet, marks...)
		return c.act(d, must(marks != nil, noneDropped, c))
	},
}

var fixArmorAction = rules.Action{
	Name:    words.Word("fix-armor", "Fix armour", "Поправить броню"),
	Group:   rules.Combat,
	Help:    text.T("Spend a major action to end an Armor Crush.", "Потратить основное действие и снять штраф от приёма «Пробить броню»."),
	Example: text.T("Thug: fix-armor", "Громила: поправить-броню"),
	Speech:  rules.Verbs("fix, adjust, straighten", "поправлять, поправить").Aside("armor, armour", "броня"),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		return c.act(d, must(c.useUp(d, c.Marks.Of(armorCrush)) != nil, armorIsFine, c))
	},
}

// bonds are the restraints that can be escaped, each with its target number as its amount.
func (c character) bonds() rules.Marks {
	return c.Marks.Of(restrained).Where(func(m rules.Mark) bool { return !m.Other.IsZero() })
}

// freeing is the purpose of a trial that ends a mark which another has put on the character.
func freeing(name, mark rules.Word) purpose {
	return purpose{name: name, follow: func(d *rules.Decision, t trial) {
		if t.succeeded() {
			d.Unmark(t.by.Sheet, t.by.marksWith(mark, t.other)...)
		}
		t.earn(d, points{})
	}}
}

var (
	escape       = freeing(words.Word("escape", "Escape", "Вырваться"), restrained)
	breakThrough = freeing(words.Word("break-through", "Break through", "Прорваться"), blockade)

	strengthOrDexterity = param.Operand(param.InForm(rules.Form{Unset: text.T("The better one", "Лучшая из двух")},
		param.Choice(abilityWord, []rules.Word{strength, dexterity}, "by default the better one", "по умолчанию лучшая")))

	notBound   = words.Phrase("not-bound", "{1} is not tied up", "{1} не в оковах")
	notBlocked = words.Phrase("not-blocked", "no Blockade stands in the way of {1}", "{1}: на пути нет Заграждения")
)

// forceOrFinesse is Strength (Might), or Dexterity with a focus.
func (c character) forceOrFinesse(d *rules.Decision, focus rules.Word) attempt {
	s := c.better(heave, skillOf(dexterity, focus))
	switch d.Arg(abilityWord).Word() {
	case strength:
		s = heave
	case dexterity:
		s = skillOf(dexterity, focus)
	}
	return c.attempt(s).plus(d.Mod())
}

var escapeAction = rules.Action{
	Name: escape.name, Rolls: true,
	Group:   rules.Combat,
	Help:    text.T("Slip handcuffs or rope, with Strength (Might) or Dexterity (Sabotage).", "Освободиться от оков: Сила (Мощь) или Ловкость (Саботаж)."),
	Example: text.T("Thug: escape", "Громила: вырваться"),
	Speech: rules.Verbs("escape, break free, wriggle free", "вырываться, вырвусь, освобождаться, высвобождаться").
		Aside("from the grapple, from the hold, grapple, hold", "из захвата").
		Before(abilityWord, "with, using, by", "через"),
	Params: rules.Params{strengthOrDexterity},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		bonds := c.bonds()
		if err := refusal(d, must(bonds != nil, notBound, c), c.isUnpinned(), c.try(d, escape.name)); err != nil {
			return err
		}
		alertCaptors(d, c)
		trial{throw: c.forceOrFinesse(d, sabotage).roll(d, testWord), tn: amountOf(bonds[0]), other: bonds[0].Other}.conclude(d, escape)
		return nil
	},
}

var breakThroughAction = rules.Action{
	Name: breakThrough.name, Rolls: true,
	Group: rules.Combat,
	Help: text.T("Get past a Blockade, with Strength (Might) or Dexterity (Acrobatics) against its maker's Defence.",
		"Пройти Заграждение: Сила (Мощь) или Ловкость (Акробатика) против Защиты того, кто его поставил."),
	Example: text.T("Thug: break-through", "Громила: прорваться"),
	Speech: rules.Verbs("break through, push through, broke through", "прорываться, прорвусь, пробиваться").
		Before(abilityWord, "with, using, by", "через"),
	Params: rules.Params{strengthOrDexterity},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		m, _ := c.Marks.Latest(blockade)
		blocker := c.lookup(m.Other)
		if blocker == nil {
			return fault.Refused(notBlocked, c)
		}
		if err := c.act(d, c.canMove(), c.try(d, breakThrough.name)); err != nil {
			return err
		}
		wall := c.character(blocker).defense()
		d.Note(defenseIs, blocker, wall.Sum(), working(wall))
		trial{throw: c.forceOrFinesse(d, acrobatics).roll(d, testWord), tn: wall.Sum(), other: blocker.ID}.conclude(d, breakThrough)
		return nil
	},
}
