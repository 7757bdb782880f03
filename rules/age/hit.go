package age

import (
	"slices"

	"letopis/rules"
)

var hitWord = words.Word("landed", "A hit", "Попадание")

// hit is the open roll that an attack leaves on its maker until the damage is rolled. Its traits
// are the attack's details and, under each stunt's name, what was bought for the damage.
type hit struct{ rules.Mark }

// harmlessKey marks a hit that has no damage of its own: a stunt attack's, or one on a vehicle.
const harmlessKey rules.Word = "harmless"

func (t trial) hitOn(at *rules.Sheet) hit {
	h := hit{rules.Mark{Other: at.ID, Traits: weaponIn(t.details).traits.With(rules.Total, rules.NumberValue(t.total()))}}
	for _, key := range []rules.Word{stuntWord, distance, extraAttackWord, hinder} {
		if t.details.Has(key) {
			h.Traits[key] = t.details[key]
		}
	}
	if at.Kind != ageKind || h.isStuntAttack() {
		h.Traits[harmlessKey] = rules.FlagValue(true)
	}
	return h
}

func (c character) hitFrom(entry rules.Seq) (hit, bool) {
	m, ok := c.Marks.From(hitWord, entry)
	return hit{m}, ok
}

func (h hit) weapon() weapon      { return weaponIn(h.Traits) }
func (h hit) isStuntAttack() bool { return h.Traits[stuntWord].Flag() }
func (h hit) isExtra() bool       { return h.Traits.Has(extraAttackWord) }

// spent returns the points that went into a stunt, or 0.
func (h hit) spent(stunt rules.Word) int64 { return h.Traits[stunt].Number() }

// caught lists the further targets of a stunt that spreads the attack.
func (h hit) caught(stunt rules.Word) []rules.ID { return h.Traits[stunt].IDs() }

func (h hit) with(stunt rules.Word, v rules.Value) hit {
	h.Traits = h.Traits.With(stunt, v)
	return h
}

// hasDamage reports that there are dice to roll and somebody for them to harm.
func (h hit) hasDamage() bool {
	spreads := len(h.caught(strafe))+len(h.caught(sprayAndPray)) > 0
	blows := slices.ContainsFunc(extraDice, func(e extraDie) bool { return h.spent(e.stunt) > 0 })
	return !h.Traits[harmlessKey].Flag() || blows || (spreads && !h.isStuntAttack())
}

// sinceKey is what entries after a hit's attack have done to its target's Fortune, while its damage waits.
const sinceKey rules.Word = "fortune-since"

// shiftFortune changes Fortune because of an entry. The hits that waited before that entry
// are told, so that they test Fortune as it was, whichever line is written first.
func (c character) shiftFortune(d *rules.Decision, cause rules.Seq, by int64) int64 {
	by = d.Add(c.Sheet, fortune, by)
	if by == 0 {
		return 0
	}
	for _, attacker := range c.charactersWhere(func(other character) bool { return other.marksWith(hitWord, c.ID) != nil }) {
		for _, m := range attacker.marksWith(hitWord, c.ID).Where(func(m rules.Mark) bool { return m.ID.Entry <= cause }) {
			d.Mark(attacker.Sheet, hit{m}.with(sinceKey, rules.NumberValue(m.Traits[sinceKey].Number()+by)).Mark)
		}
	}
	return by
}

// save keeps a hit with damage to roll past its maker's next turn, since players post late.
func (h hit) save(d *rules.Decision, c character) {
	h.Kind, h.Class, h.Until = hitWord, rules.OpenRoll, c.untilNextTurn()
	if h.hasDamage() {
		h.Owes, h.Until = rules.OwesDamage, battleEnd
	}
	d.Mark(c.Sheet, h.Mark)
}
