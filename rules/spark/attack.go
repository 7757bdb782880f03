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
	attack  = words.Word("attack", "Attack", "Атака", "атаковать")
	feint   = words.Word("feint", "Feint", "Финт")
	power   = words.Word("power", "Power attack", "Пауэратака")
	sneak   = words.Word("sneak", "Sneak attack", "Скрытная атака", "скрытная", "скрытно", "скрытая", "скрытая атака")
	special = words.Word("special", "Minicon's attack", "Атака миникона", "особая")
	aim     = words.Word("aim", "Aimed attack", "Прицел", "прицельная атака")
	part    = words.Word("part", "A part", "Часть")
	small   = words.Word("small", "A small or inner system", "Малая цель", "малая")
)

const (
	feintBonus = 5
	maxFeints  = 20
	// powerRange and sneakRange widen the critical range.
	powerRange = 5
	sneakRange = 5
	// sizeBonus is for aiming at a target twice the size, and against aiming at one half the size.
	sizeBonus = 5
)

var aimPenalties = map[rules.Word]int64{part: -5, small: -10}

// strikeParams are what an attack and a counterattack share.
var strikeParams = rules.Params{
	{
		Name: skillWord, Type: rules.Choice, Choices: combatSkills, Operand: true, Help: text.T("Melee or Shooting, unless the weapon says which", "Ближний бой или Стрельба, если это не указано у оружия"),
		Form: &rules.Form{Unset: text.T("The weapon's own", "По оружию")},
	},
	{Name: aim, Type: rules.Choice, Choices: []rules.Word{part, small}, Help: text.T("aim at a part of the body (−5), or at a small or inner system (−10)", "целиться в часть корпуса (−5) или в малую либо внутреннюю систему (−10)")},
	param.Flag(power, "spend all attacks, roll a die for each and keep the best", "потратить все атаки, бросить по кубику за каждую и взять лучший"),
	{
		Name: special, Type: rules.Number, Min: 1, Max: maxAmount, Help: text.T("the minicon's power attack, at this cost in energy", "пауэратака миникона, с такой ценой в энергии"),
		Form: &rules.Form{Asked: hasMinicon},
	},
	param.Flag(justice, "+10, for 25 health and 30 energy, below half health", "+10 ценой 25 здоровья и 30 энергии, если здоровья меньше половины"),
	param.Flag(charged, "+5 and any hit is critical, for 30 energy", "+5, и любое попадание критическое, ценой 30 энергии"),
	sacrificeParam, specialityParam,
}.And(weaponParams...)

var attackAction = rules.Action{
	Name: attack, Rolls: true,
	Group:   rules.Combat,
	Help:    text.T("Attack with Melee or Shooting, less the target's Defence.", "Атаковать Ближним боем или Стрельбой за вычетом Защиты цели."),
	Example: text.T("Starscream: attack Grimlock shooting aim=part", "Старскрим: атака Гримлок стрельба прицел=часть"),
	Speech: rules.Verbs("attack", "атаковать, атакует, нападать, напасть, напал").
		Implying(skillWord, rules.WordValue(shooting), "shoot, shot, fire, open fire, snipe",
			"стрелять, выстрелить, выстрел, палить, пальнуть, открывать огонь, обстреливать, обстрелять").
		Implying(skillWord, rules.WordValue(melee), "hit, strike, struck", "бить, бью, ударить, ударять, удар").Unless(weaponWord).
		Implying(skillWord, rules.WordValue(melee), "slash, stab, swing",
			"рубить, рублю, рубануть, колоть, колю, колет, резать, режу, режет").
		Implying(skillWord, rules.WordValue(melee), "punch, kick", "пинать, пнуть").
		Implying(unarmed, rules.FlagValue(true), "punch, kick", "пинать, пнуть").
		HopesTo("hit", "попасть, попаду, попадет, попадание").
		Before(target, "at, on, against, into", "в, во, по, на, против").
		Aside("", "наносить, наношу").
		And(strikingHow...).
		Implying(sneak, rules.FlagValue(true), "sneak attack", "скрытная атака").
		Implying(power, rules.FlagValue(true), "power attack", "пауэратака").
		Implying(charged, rules.FlagValue(true), "charged strike", "заряженный удар").
		Implying(justice, rules.FlagValue(true), "blazing justice", "пылающее правосудие").
		Means(sneak, rules.FlagValue(true), "from hiding, from stealth, sneakily",
			"исподтишка, из засады, из скрытности, из маскировки"),
	Params: rules.Params{param.Required(livingOperand(target, "who is attacked", "кого атакуют"))}.And(strikeParams...).And(
		param.Main(param.Flag(sneak, "strike from hiding: add Stealth and ignore Defence", "ударить исподтишка: прибавить Скрытность и не учитывать Защиту"))),
	Decide: func(d *rules.Decision) error {
		s, err := actor(d).prepareStrike(d, view(d.State(), d.Sheet(target)))
		if err != nil {
			return err
		}
		s.land(d, s.roll(d, attack))
		return nil
	},
}

// strike is an attack or a counterattack that nothing stands in the way of.
type strike struct {
	attempt
	at         character
	manoeuvres []rules.Word
	// attacks and energy are what the manoeuvres cost.
	attacks, energy int64
	// sparkPower is zero unless the strike uses one.
	sparkPower sparkPower
}

func (s strike) is(manoeuvre rules.Word) bool { return slices.Contains(s.manoeuvres, manoeuvre) }

var (
	whichSkill = words.Phrase("which-skill", "say which skill attacks: {1} or {2}", "укажите навык атаки: {1} или {2}").
			InForms("choose the skill: {1} or {2}", "выберите навык: {1} или {2}")
	feintWaiting  = words.Phrase("feint-waiting", "{1} has a feint waiting, and a power attack cannot follow a feint", "{1}: финт не сочетается с пауэратакой")
	sneakInView   = words.Phrase("sneak-in-view", "{1} must be hidden to make a sneak attack", "{1}: для скрытной атаки нужно сначала спрятаться")
	sneakNotFirst = words.Phrase("sneak-not-first", "{1} has already attacked this round, and only the first attack can be a sneak attack", "{1}: в этом раунде атака уже была, а скрытной может быть только первая")
	tooManyFeints = words.Phrase("too-many-feints", "at most {1} feints can wait for an attack", "до атаки можно накопить не больше {1} финтов")
	specialNote   = words.Phrase("special", "The minicon's attack: the GM says how much harder it hits.", "Атака миникона: насколько она мощнее, решает мастер.")
)

func (c character) prepareStrike(d *rules.Decision, at character, manoeuvres ...rules.Word) (strike, error) {
	for _, m := range []rules.Word{sneak, power, justice, charged} {
		if d.Arg(m).Flag() || (m == power && d.Arg(special).Number() > 0) {
			manoeuvres = append(manoeuvres, m)
		}
	}
	if !d.Arg(aim).IsZero() {
		manoeuvres = append(manoeuvres, aim)
	}
	if c.Marks.Has(feint) {
		manoeuvres = append(manoeuvres, feint)
	}
	s := strike{at: at, manoeuvres: manoeuvres, attacks: 1, energy: d.Arg(special).Number()}

	if err := c.chooseWeapon(d); err != nil {
		return s, err
	}
	item, _ := d.Item(weaponWord)
	skill := cmp.Or(d.Arg(skillWord).Word(), item.Traits[skillWord].Word())
	if skill == "" {
		return s, fault.Invalid(whichSkill, text.Typed(melee), text.Typed(shooting))
	}
	var err error
	s.attempt, err = c.prepare(d, skill, manoeuvres...)
	if err := firstRefusal(
		c.requireOther(d, at.Sheet), err, c.requireUsable(d, attacks), c.requireAttacks(d, 1), c.discharge(d, s.weapon, skill),
		d.Require(!s.is(power) || !s.is(feint), feintWaiting, c),
		d.Require(!s.is(sneak) || c.is(hidden), sneakInView, c),
		d.Require(!s.is(sneak) || !c.isNoticedBy(at), noticed, c, at),
		d.Require(!s.is(sneak) || !c.did(attack, c.ID), sneakNotFirst, c),
		d.Require(s.energy == 0 || c.companion() == minicon, noCompanion, c, minicon),
	); err != nil {
		return s, err
	}
	s.addManoeuvres(d)
	err = s.addSparkPower(d)
	return s, err
}

func (s *strike) addManoeuvres(d *rules.Decision) {
	c := s.by
	s.add(c.modifiers(toHit)...)
	for _, m := range c.Marks.Of(feint) {
		s.add(m.Modifier(feintBonus))
	}
	if s.is(power) {
		s.attacks = c.attacksLeft().Sum()
		s.dice, s.wider = s.attacks, s.wider+powerRange
	}
	if s.is(aim) {
		s.terms = s.terms.Plus(aim, aimPenalties[d.Arg(aim).Word()])
		if s.at.size() >= 2*c.size() {
			s.terms = s.terms.Plus(size, sizeBonus)
		} else if c.size() >= 2*s.at.size() {
			s.terms = s.terms.Plus(size, -sizeBonus)
		}
	}
	if s.is(sneak) {
		s.wider += sneakRange
		if c.st.Setting(sneakBonus).Word() == byValue {
			s.add(asValue(stealth, c.skill(stealth, false))...)
		} else {
			s.add(asModifier(stealth, c.skill(stealth, false))...)
		}
	} else {
		armour := append(s.at.attribute(durability), s.at.modifiers(defense)...)
		s.add(asModifier(defense, armour).Negated().Of(s.at.Sheet)...)
	}
	s.add(s.at.modifiers(incoming).Of(s.at.Sheet)...)
	if s.at.is(forceField) {
		s.add(s.at.modifiers(forceField).Of(s.at.Sheet)...)
	}
}

// land pays for a strike, hit or miss, and leaves a hit on its target.
func (s strike) land(d *rules.Decision, t throw) {
	c := s.by
	h := hit{total: t.total, undodgeable: t.result == criticalSuccess, countering: s.is(counter)}
	if s.is(charged) && t.succeeded() {
		t.result = criticalSuccess
	}
	s.conclude(d, t.result, rules.ID{})
	c.lowerBarriers(d)
	d.Unmark(c.Sheet, c.Marks.Of(feint)...)
	reveal(d, c.Sheet)
	if s.energy > 0 {
		d.Add(c.Sheet, energy, -s.energy)
		d.Note(specialNote)
	}
	if s.sparkPower.name != "" {
		s.sparkPower.use(d, c)
	}
	if t.succeeded() {
		h.result = t.result
		h.deliver(d, c, s.at)
	}
	// Memos come last, so that the hit has the same id in a battle and out of one.
	c.spendAttacks(d, s.attacks)
	c.remember(d, attack, c.ID)
}

var feintAction = rules.Action{
	Name:    feint,
	Group:   rules.Combat,
	Help:    text.T("Spend an attack for +5 on the next one. Feints add up.", "Потратить атаку ради +5 к следующей. Финты складываются."),
	Example: text.T("Drift: feint", "Дрифт: финт"),
	Speech:  rules.Verbs("feint", "финтить, финчу"),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		if len(c.Marks.Of(feint)) >= maxFeints {
			return fault.Refused(tooManyFeints, maxFeints)
		}
		if err := firstRefusal(c.requireAble(d), c.requireUsable(d, weaponWord, attacks), c.requireAttacks(d, 1)); err != nil {
			return err
		}
		d.Mark(c.Sheet, rules.Mark{Kind: feint, Class: rules.Condition, Until: battleEnd})
		c.spendAttacks(d, 1)
		return nil
	},
}
