package age

import (
	"slices"

	"letopis/rules"
)

const (
	longBurstPenalty = -2
	longBurstDamage  = 2
	hostageLift      = 2
	buttDamage       = "1d6"
)

var (
	extraAttackWord = words.Word("extra-attack", "Extra attack", "Дополнительная атака")
	owesAttack      = words.Word("attack-due", "An attack granted by a stunt", "Атака от приёма")
)

// fromStuntParam lets an ordinary attack be written without from=none, whatever other rolls are open.
func fromStuntParam() rules.Param {
	p := rules.FromParam
	p.RestsOn = extraAttackWord
	return p
}

// firedAtKey lists those whom Suppressive Fire has had its attack on.
const firedAtKey rules.Word = "fired-at"

// extraAttack is the open roll that lets a character attack because of a stunt.
// Its Other, if it has one, is the only target allowed. The zero value is an ordinary attack.
type extraAttack struct{ rules.Mark }

func (e extraAttack) stunt() rules.Word { return e.Traits[stuntWord].Word() }

// waits reports an attack that is made only if something sets it off.
func (e extraAttack) waits() bool { return e.Owes == "" }

func grantAttack(d *rules.Decision, to character, stunt rules.Word, m rules.Mark) rules.Mark {
	m.Kind, m.Class, m.Traits = extraAttackWord, rules.OpenRoll, m.Traits.With(stuntWord, rules.WordValue(stunt))
	return d.Mark(to.Sheet, m)
}

// takeExtraAttack rests an attack on a stunt that grants one, and uses that up.
func (c character) takeExtraAttack(d *rules.Decision, at *rules.Sheet) (extraAttack, error) {
	fits := func(m rules.Mark) bool { return m.Other.IsZero() || m.Other == at.ID }
	due := func(m rules.Mark) bool { return fits(m) && !extraAttack{m}.waits() }
	// In a battle, whoever bought a stunt has made this turn's own attack already.
	usable := fits
	if !c.inBattle() || slices.ContainsFunc(c.Marks.Of(extraAttackWord), due) {
		usable = due
	}
	m, err := d.RestOn(c.Sheet, extraAttackWord, usable)
	if m == nil {
		return extraAttack{}, err
	}
	e := extraAttack{*m}
	if e.stunt() == suppressiveFire {
		m.Traits = m.Traits.With(firedAtKey, rules.IDValue(append(m.Traits[firedAtKey].IDs(), at.ID)...))
		d.Mark(c.Sheet, *m)
	} else {
		d.Unmark(c.Sheet, *m)
	}
	d.Note(grantedBy, e.stunt())
	return e, nil
}

// weapon is by default the one that the stunt was bought with.
func (e extraAttack) weapon(d *rules.Decision, c character) (weapon, error) {
	if e.stunt() == pistolWhip {
		return standIn(melee, buttDamage), nil
	}
	named := slices.ContainsFunc(weaponParams, func(p rules.Param) bool { return d.Has(p.Name) })
	same := e.Traits[weaponWord].Text()
	if item, held := c.ItemNamed(same); held && !named {
		d.Pin(weaponWord, rules.ItemValue(item))
	} else if v, aboard := c.ride(); aboard && !named {
		if item, mounted := v.ItemNamed(same); mounted {
			d.Pin(mount, rules.TextValue(item.Name))
		}
	}
	return c.chooseWeapon(d)
}

func (e extraAttack) skill(w weapon) skill {
	if e.stunt() == pistolWhip {
		return skillOf(accuracy, pistols)
	}
	return w.skill()
}

var (
	grantedBy    = words.Phrase("granted-by", "An extra attack, from {1}.", "Дополнительная атака: {1}.")
	otherTarget  = words.Phrase("other-target", "the attack from {1} is on another target than {2}", "атака от приёма «{1}» идёт по другой цели, а указана {2}")
	firedAlready = words.Phrase("fired-already", "{1} has had its attack on {2} for that turn", "«{1}»: по этой цели ({2}) за её ход уже стреляли")
	underFire    = words.Phrase("under-fire", "As this turn ends, {1} attacks {2} if they are within {3} m of the spot under fire.",
		"В конце этого хода {1} атакует ({2}), если до обстреливаемой точки не больше {3} м.")
	pointlessStunt = words.Phrase("pointless-stunt", "the attack from {1} gives no points, so as a stunt attack it would do nothing",
		"атака от приёма «{1}» не даёт очков, поэтому атакой приёмом она ничего бы не сделала")
	hostageDue = words.Phrase("hostage-due", "{1} may now attack the hostage, {2}.", "{1} может сразу атаковать заложника: {2}.")
)

func (e extraAttack) allows(d *rules.Decision, c character, at *rules.Sheet, w weapon) hurdles {
	burst := e.stunt() == longBurst || e.stunt() == suppressiveFire
	return slices.Concat(
		must(e.stunt() == "" || !d.Arg(stuntWord).Flag() || c.st.Setting(extraAttackPoints).Flag(), pointlessStunt, e.stunt()),
		need(e.Other.IsZero() || e.Other == at.ID, otherTarget, e.stunt(), at),
		need(!burst || w.class() == automatic, wrongWeapon, e.stunt(), automatic),
		need(!c.inBattle() || !slices.Contains(e.Traits[firedAtKey].IDs(), at.ID), firedAlready, e.stunt(), at))
}

func (e extraAttack) lift() int64 {
	if e.stunt() == hostage {
		return hostageLift
	}
	return 0
}

func (e extraAttack) terms() rules.Modifiers {
	value := e.lift()
	if e.stunt() == longBurst {
		value = longBurstPenalty
	}
	if value == 0 {
		return nil
	}
	return rules.Modifiers{{Source: e.stunt(), Entry: e.ID.Entry, Value: value}}
}

func (c character) extraAttacks(stunt rules.Word) rules.Marks {
	return c.Marks.Of(extraAttackWord).Where(func(m rules.Mark) bool { return extraAttack{m}.stunt() == stunt })
}

// warnOfFire reminds the table of Suppressive Fire at each turn that it covers.
func warnOfFire(d *rules.Decision, s *rules.Sheet) {
	for _, gunner := range deciding(d).charactersWhere(func(c character) bool { return c.Scene == s.Scene && c.downed() == "" }) {
		for _, m := range gunner.extraAttacks(suppressiveFire) {
			d.Note(underFire, gunner, s, amountOf(m))
		}
	}
}

// alertCaptors sets off the attack on a hostage who does anything.
func alertCaptors(d *rules.Decision, c character) {
	for _, m := range c.Marks.Of(hostage) {
		for _, captor := range c.charactersOf(m.Other) {
			captor.turnOnHostages(d, c.ID)
		}
	}
}

// turnOnHostages makes the attack on one hostage due, or on all if none is named.
func (c character) turnOnHostages(d *rules.Decision, only rules.ID) {
	for _, m := range c.extraAttacks(hostage) {
		if victim := c.find(m.Other); victim != nil && m.Owes == "" && (only.IsZero() || only == m.Other) {
			m.Owes = owesAttack
			d.Mark(c.Sheet, m)
			d.Note(hostageDue, c, victim)
		}
	}
}
