package age

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// extraDie is a stunt that adds dice to an attack's damage.
type extraDie struct {
	stunt rules.Word
	count int64
}

var extraDice = []extraDie{{viciousBlow, 1}, {lethalBlow, 2}}

// finishers are the stunts that leave a condition on a target that is already low on Fortune.
var finishers = []struct{ stunt, leaves rules.Word }{{injure, injured}, {wound, wounded}, {knockOut, unconscious}}

var (
	noHit        = words.Phrase("no-hit", "{1} has no hit that waits for its damage", "{1}: нет попадания, для которого нужно бросить урон")
	noHitPoints  = words.Phrase("no-hit-points", "{1} has no hit points: a vehicle is harmed only by stunts", "{1}: у транспорта нет здоровья, ему вредят только приёмы")
	noBaseDamage = words.Phrase("no-base-damage", "A stunt attack has no base damage.", "Атака приёмом не наносит базового урона.")
	pointsLost   = words.Phrase("points-lost", "Stunt points left unspent and lost: {1}.", "Сгорело непотраченных очков приёмов: {1}.")
	tooLucky     = words.Phrase("too-lucky", "{1} is wasted: {2} has {3} of {4} Fortune, more than half.", "«{1}» пропадает зря: {2} — Удача {3} из {4}, больше половины.")
	tooTough     = words.Phrase("too-tough", "{1} is wasted: {2} has Toughness {3}, and the damage is {4}.", "«{1}» пропадает зря: {2} — Выносливость {3}, а урон {4}.")
	crushed      = words.Phrase("crushed", "{1}: {2} of the damage goes into the armour of {3}.", "{1}: часть урона ({2}) приходится на броню: {3}.")
)

var damageAction = rules.Action{
	Name: damageWord, Rolls: true,
	Group: rules.Combat,
	Title: text.T("Roll damage", "Бросить урон"),
	Help: text.T("Roll the damage of a hit, with the stunts bought for it. Unspent points are lost.",
		"Бросить урон попадания с учётом купленных приёмов. Оставшиеся очки сгорают."),
	Example: text.T("Naomi: damage", "Наоми: урон"),
	Speech: rules.Verbs("deal damage, dealt damage, do damage, damage roll",
		"наносить урон, наношу урон, нанести урон, дамаг").
		With(rules.Bare, rules.FromParam.Name).
		Before(rules.FromParam.Name, "to, on, against", "по, на"),
	Params: rules.Params{rules.FromParam},
	Overt:  []rules.Word{rules.Total},
	Decide: dealDamage,
}

func dealDamage(d *rules.Decision) error {
	c := actor(d)
	m, err := d.RestOn(c.Sheet, hitWord, nil)
	if err != nil {
		return err
	}
	if m == nil {
		return fault.Refused(noHit, c)
	}
	h := hit{*m}
	if at := c.find(h.Other); at != nil && at.Kind != ageKind && !h.hasDamage() {
		return fault.Refused(noHitPoints, at)
	}
	if d.Mod().Sum() != 0 && !h.hasDamage() {
		return fault.Invalid(nothingToMod, damageWord, text.Typed(mod))
	}
	d.Unmark(c.Sheet, h.Mark)
	c.forgetRoll(d)
	total := h.roll(d, c)
	d.Fact(rules.Total, total)
	c.closePoints(d, h.ID.Entry, h.land(d, c, total))
	return nil
}

func (h hit) roll(d *rules.Decision, c character) (total int64) {
	terms := rules.Modifiers{}.Plus(hinder, h.Traits[hinder].Number())
	if h.Traits[extraAttackWord].Word() == longBurst {
		terms = terms.Plus(longBurst, longBurstDamage)
	}
	terms = append(terms, d.Mod()...)
	if h.isStuntAttack() {
		d.Note(noBaseDamage)
	} else {
		total, terms = rollDice(d, damageWord, c.Sheet, h.weapon().damage(), append(c.damageTerms(h.weapon()), terms...)), nil
	}
	for _, e := range extraDice {
		if h.spent(e.stunt) > 0 {
			total, terms = total+rollD6(d, e.stunt, c.Sheet, e.count, terms...), nil
		}
	}
	return max(total, 0)
}

// land harms the target and all whom the attack spread to. It reports whether any of them went down.
func (h hit) land(d *rules.Decision, c character, total int64) (felled bool) {
	w := h.weapon()
	whole := blow{by: c, amount: total, roll: h.ID.Entry, ranged: w.isRanged()}
	if h.spent(calledShot) > 0 {
		whole.pierces = calledShot
	} else if w.traits[penetrating].Flag() {
		whole.pierces = penetrating
	}
	for _, victim := range c.charactersOf(h.Other) {
		felled = victim.falls(func() { h.landOnTarget(d, whole, victim) })
	}
	for _, victim := range c.charactersOf(slices.Concat(h.caught(sprayAndPray), h.caught(strafe))...) {
		b := whole
		if !slices.Contains(h.caught(sprayAndPray), victim.ID) {
			b.amount = (total + 1) / 2
		}
		felled = victim.falls(func() { b.land(d, victim) }) || felled
	}
	return felled
}

func (h hit) landOnTarget(d *rules.Decision, b blow, victim character) {
	tough := max(victim.toughness().Sum(), 0)
	if h.spent(overcomeToughness) > 0 {
		b.softened = b.softened.Plus(overcomeToughness, tough/2-tough)
	}
	b.softened = b.softened.Plus(shortBurst, -min(h.spent(shortBurst), tough+b.softened.Sum()))
	b.ricochet = h.spent(ricochet)
	crush := min(h.spent(armorCrush), b.amount, victim.armor().Sum())
	if crush > 0 {
		b.amount -= crush
		d.Note(crushed, armorCrush, crush, victim)
	}
	// These come first, so that the condition they leave cannot absorb any of the damage.
	h.finish(d, victim, b.amount, tough+b.softened.Sum())
	b.land(d, victim)
	if crush > 0 {
		rounds := rollD6(d, armorCrush, b.by.Sheet, 1)
		d.Mark(victim.Sheet, rules.Mark{Kind: armorCrush, Class: rules.Condition, Rule: changing(armor, -crush), Until: rules.Expiry{Rounds: rounds, Battle: true}})
	}
}

func (h hit) finish(d *rules.Decision, victim character, damage, tough int64) {
	now, most := victim.Numbers[fortune]-h.Traits[sinceKey].Number(), victim.Numbers[maxFortune]
	for _, f := range finishers {
		switch {
		case h.spent(f.stunt) == 0:
		case 2*now > most:
			d.Note(tooLucky, f.stunt, victim, now, most)
		case damage <= tough:
			d.Note(tooTough, f.stunt, victim, tough, damage)
		default:
			victim.become(d, f.leaves)
		}
	}
}

var sufferAction = rules.Action{
	Name:  words.Word("suffer", "Suffer", "Пострадать"),
	Group: rules.Harm,
	Title: text.T("Take damage", "Получить урон"),
	Help: text.T("Take damage that comes from no attack, such as a fall or a crash.",
		"Получить урон не от атаки: например, при падении или аварии."),
	Example: text.T("Amos: suffer 9", "Амос: пострадать 9"),
	Speech: rules.Verbs("take, took, suffer", "").
		Or("receive, get, got", "получать, получить, принимать, принять, приму, ловить, словить").OnlyWith(penetrating, "damage, dmg", "урон, ущерб, дамаг").
		DoneTo("", "deal, dealt, inflict, hit, hurt, damage",
			"наносить, наношу, нанести, нанес, нанесла, нанесено, урон").
		Aside("damage, dmg, points, points of, of, for", "урон, ущерб, дамаг, единицы, очки, ед, на").
		Before("", "to, on", "по, в, на"),
	Params: rules.Params{
		param.Required(param.Operand(param.Amount(amount, 1, maxAmount, "the damage, before Toughness and armour", "урон до вычета Выносливости и брони"))),
		param.Main(param.Flag(penetrating, "the damage is penetrating", "урон проникающий")), rules.DiceParam,
	},
	Decide: func(d *rules.Decision) error {
		b := blow{amount: d.Arg(amount).Number()}
		if d.Arg(penetrating).Flag() {
			b.pierces = penetrating
		}
		b.land(d, actor(d))
		return nil
	},
}
