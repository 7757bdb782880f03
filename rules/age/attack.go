package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	longRangePenalty = -2
	proneBonus       = 1
	// adjacent is the distance, in metres, up to which two stand side by side.
	adjacent = 2
)

var (
	attackWord = words.Word("attack", "Attack", "Атака", "атаковать")
	distance   = words.Word("distance", "Distance", "Дистанция")
	longRange  = words.Word("long-range", "Beyond range", "Дальше дальности")

	outOfRange = words.Phrase("out-of-range", `"{1}" reaches {2} m at most, and the target is {3} m away`, "«{1}» достаёт не дальше {2} м, а до цели {3} м")
	isDead     = words.Phrase("is-dead", "{1} is dead", "{1}: персонаж мёртв")
	isBlocked  = words.Phrase("is-blocked", "{1} must break through the Blockade to reach {2}", "{1}: путь к цели ({2}) закрыт, сначала нужно прорваться через Заграждение")
	defenseIs  = words.Phrase("defense-is", "{1} has Defence {2} ({3}).", "{1}: Защита {2} ({3}).")
	tauntedBy  = words.Phrase("taunted-by", "{1} is taunted, and must attack or otherwise oppose {2}.", "{1} под Провокацией: нужно атаковать провокатора ({2}) или иначе ему мешать.")
	shieldHit  = words.Phrase("shield-hit", "The miss hits the human shield, {1}.", "Промах попадает в живой щит: {1}.")
)

var attackAction = rules.Action{
	Name: attackWord, Rolls: true,
	Group: rules.Combat,
	Help: text.T("Attack against Defence, with Fighting or Accuracy. Then come any stunts, then damage.",
		"Атаковать Ближним боем или Точностью против Защиты. Затем идут приёмы, затем урон."),
	Example: text.T("Naomi: attack Thug distance=12", "Наоми: атака Громила дистанция=12"),
	Speech: rules.Verbs("attack, shoot, shot, fire",
		"атаковать, атакует, нападать, напасть, стрелять, выстрелить, выстрел, палить").
		Or("hit, strike, struck, stab, slash",
			"бить, бью, ударить, ударять, удар, резать, режу, режет").OnlyWith(weaponWord, "", "").
		Implying(weaponWord, rules.Value{}, "punch, kick", "пинать, пнуть").
		Implying(grappling, rules.FlagValue(true), "grab, wrestle", "хватать, схватить, бороться с, борюсь с, борется с").
		HopesTo("hit", "попасть, попаду, попадет, попадание").
		Before(target, "at, on, against", "в, во, по, на, против").
		Before(weaponWord, "with, using, from", "из, с, со").
		Means(weaponWord, rules.Value{}, "unarmed, bare-handed, with my fists, with bare hands",
			"без оружия, голыми руками, кулаком").
		Before(distance, "at, from, range, at range, at a range of", "с, со, на, в, дальность, на дальности").
		After(distance, "metre, meter, m, yard, metres away, meters away", "метр, м"),
	Params: rules.Params{param.Required(param.InForm(rules.Form{Sheets: stillThere}, sheetOperand(target, eitherKind, "who or what is attacked", "кого или что атакуют")))}.And(weaponParams...).And(
		param.Titled("Stunt attack", "Атака приёмом", param.Flag(stuntWord, "a stunt attack: 1 more stunt point and no base damage", "атака приёмом: на 1 очко приёмов больше, но без базового урона")),
		param.Main(param.Number(distance, 0, maxMetres, "metres to the target", "сколько метров до цели")),
		senseParam, footworkParam, fromStuntParam()),
	Decide: attack,
}

func attack(d *rules.Decision) error {
	c, at := actor(d), d.Sheet(target)
	extra, err := c.takeExtraAttack(d, at)
	if err != nil {
		return err
	}
	w, err := extra.weapon(d, c)
	if err != nil {
		return err
	}
	a, unmet := c.aimAt(d, at, w, extra)
	if extra.stunt() == "" {
		unmet = append(unmet, c.tryAttack(d)...)
	}
	if err := c.act(d, c.canReach(at), c.canAttack(at, w), extra.allows(d, c, at, w), unmet); err != nil {
		return err
	}
	c.provoke(d, at)
	t := trial{tn: c.defenseOf(d, at).Sum(), other: at.ID, details: c.strikeDetails(d, w, extra)}
	t.throw = a.roll(d, attackWord)
	t.lift = extra.lift()
	if !t.succeeded() {
		t = t.useThrift(d)
	}
	t.conclude(d, strike)
	if extra.stunt() == longBurst {
		c.checkBurst(d, w, !t.succeeded())
	}
	return nil
}

func (c character) canAttack(at *rules.Sheet, w weapon) hurdles {
	blocked := slices.ContainsFunc(c.Marks.Of(blockade), func(m rules.Mark) bool { return m.Traits[target].ID() == at.ID })
	return slices.Concat(need(!at.Marks.Has(dead), isDead, at), need(!at.Marks.Has(destroyed), isDestroyed, at),
		need(!blocked || w.isRanged(), isBlocked, c, at))
}

// aimAt gathers the terms of an attack, and uses up those that count once.
func (c character) aimAt(d *rules.Decision, at *rules.Sheet, w weapon, extra extraAttack) (attempt, hurdles) {
	a := c.attempt(extra.skill(w))
	if w.isFirearm() && c.Marks.Has(aim) {
		a = a.plus(termsOf(c.Marks.Of(precisionMarksmanship)))
	}
	footing, unmet := c.footing(d)
	reach, tooFar := c.rangeTerms(d, w, extra)
	a = a.plus(c.useUp(d, c.Marks.Of(aim)), c.modifiers(toHit), footing, extra.terms(), reach, c.exposure(at, w).Of(at), d.Mod())

	if v, aboard := c.ride(); aboard && !d.Arg(mount).IsZero() {
		a = a.using(v, weaponsSystem)
	}
	if w.isRanged() && !d.Has(senseWord) {
		a = a.needing(seeing)
	}
	if w.isClose() && c.useUp(d, c.marksWith(bindWeapon, at.ID)) != nil {
		a.doom = bindWeapon
	}
	return a.needing(d.Arg(senseWord).Word()), append(unmet, tooFar...)
}

func (c character) rangeTerms(d *rules.Decision, w weapon, extra extraAttack) (rules.Modifiers, hurdles) {
	reach, away := w.traits[rangeWord].Number(), d.Arg(distance).Number()
	if !d.Arg(distance).IsZero() {
		d.Fact(distance, away)
	}
	if !w.isRanged() || reach == 0 || away <= reach {
		return nil, nil
	}
	if m, ok := c.Marks.Latest(snipersPerch); ok && w.isFirearm() && c.hasCome(m, extra) {
		reach *= 2
		d.Note(perchDoubles, snipersPerch, reach)
	}
	if away <= reach {
		return nil, nil
	}
	furthest := reach * 3 / 2
	return rules.Modifiers{}.Plus(longRange, longRangePenalty), need(away <= furthest, outOfRange, w.name(), furthest, away)
}

var perchDoubles = words.Phrase("perch-doubles", "{1} doubles the range to {2} m.", "{1}: дальность удвоена до {2} м.")

// exposure is what the target's own position adds to an attack on it.
func (c character) exposure(at *rules.Sheet, w weapon) rules.Modifiers {
	terms := c.st.Modifiers(at, incoming)
	if at.Kind != ageKind {
		return terms
	}
	var lying int64
	if c.character(at).is(prone) {
		lying = proneBonus
	}
	if !w.isRanged() {
		return terms.Plus(prone, lying)
	}
	terms = terms.Plus(prone, -lying).Plus(cover, -at.Numbers[cover]*c.st.Setting(coverPenalty).Number())
	return append(terms, termsOf(at.Marks.Of(humanShield))...)
}

// defenseOf tells the table the working of a Defence against this attacker.
func (c character) defenseOf(d *rules.Decision, at *rules.Sheet, more ...rules.Modifier) rules.Modifiers {
	terms := c.vehicle(at).defense()
	if foe := c.character(at); at.Kind == ageKind {
		terms = slices.Concat(foe.defense(), foe.shaken(d, c), more)
	}
	d.Note(defenseIs, at, terms.Sum(), working(terms))
	return terms
}

// provoke tells of what an attack sets off, hit or miss.
func (c character) provoke(d *rules.Decision, at *rules.Sheet) {
	for _, m := range c.Marks.Of(taunt) {
		if taunter := c.find(m.Other); taunter != nil && taunter.ID != at.ID {
			d.Note(tauntedBy, c, taunter)
		}
	}
	if at.Kind == ageKind {
		c.character(at).turnOnHostages(d, rules.ID{})
	}
}

// strikeDetails are what the attack's conclusion and its damage need to know.
func (c character) strikeDetails(d *rules.Decision, w weapon, extra extraAttack) rules.Values {
	details := w.traits
	for _, key := range []rules.Word{stuntWord, distance} {
		if v := d.Arg(key); v.Number() != 0 {
			details = details.With(key, v)
		}
	}
	if extra.stunt() != "" {
		details = details.With(extraAttackWord, rules.WordValue(extra.stunt()))
	}
	if hindrance := termsOf(c.Marks.Of(hinder)).Sum(); w.isClose() && hindrance != 0 {
		details = details.With(hinder, rules.NumberValue(hindrance))
	}
	return details
}

var strike = purpose{name: attackWord, follow: func(d *rules.Decision, t trial) {
	c, w := t.by, weaponIn(t.details)
	at := c.find(t.other)
	if !t.details.Has(extraAttackWord) {
		c.use(d, resultOf(t.succeeded()))
	}
	switch {
	case at == nil:
	case t.succeeded():
		h := t.hitOn(at)
		h.save(d, c)
		d.Unmark(c.Sheet, c.marksWith(takedown, at.ID)...)
		if !h.isExtra() || c.st.Setting(extraAttackPoints).Flag() {
			t.earn(d, points{origin: attackWord, target: at.ID, weapon: w, left: t.details[stuntWord].Number()})
		}
	case w.isRanged():
		for _, m := range at.Marks.Of(humanShield) {
			if shield := c.find(m.Other); shield != nil && shield.ID != c.ID {
				d.Note(shieldHit, shield)
				t.hitOn(shield).save(d, c)
				break
			}
		}
		t.checkCapacity(d, at)
	}
}}
