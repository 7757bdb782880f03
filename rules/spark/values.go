package spark

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// row is one line of the rulebook's tables of companions, injuries and conditions.
type row struct {
	// mods are added to attributes and other figures, and to rolls of each sort.
	mods rules.Numbers
	// bans are the skills, specialities and gear that cannot be used.
	bans []rules.Word
	// capsAgility brings Agility down to 1 before the other penalties.
	capsAgility bool
	stasis      bool
	// note is the part that no number expresses.
	note *text.Phrase
}

// influence is a row that applies to a character, with where it came from.
type influence struct {
	row
	source rules.Modifier
}

func (i influence) term(value int64) rules.Modifier {
	i.source.Value = value
	return i.source
}

// Penalties to a skill's checks leave its value alone, which a sneak attack adds.
var (
	meleeChecks     = allChecks.Dot(melee)
	mechanicsChecks = allChecks.Dot(mechanics)
	stealthChecks   = allChecks.Dot(stealth)
)

var limit = words.Word("limit", "Limit", "Предел")

// modifiers lists all that the game's tables and home-made rules add to a key.
func (c character) modifiers(key rules.Word) rules.Modifiers {
	var terms rules.Modifiers
	for _, i := range c.influences {
		if value := i.mods[key]; value != 0 {
			terms = append(terms, i.term(value))
		}
	}
	return append(terms, c.st.Modifiers(c.Sheet, key)...)
}

func (c character) base(key rules.Word) rules.Modifiers {
	return rules.Modifiers{{Source: rules.Base, Value: c.stored(key)}}
}

func (c character) attribute(key rules.Word) rules.Modifiers {
	terms := append(c.base(key), c.modifiers(key)...)
	for _, i := range c.influences {
		if key != agility || !i.capsAgility {
			continue
		}
		var unpenalised int64
		for _, term := range terms {
			unpenalised += max(term.Value, 0)
		}
		if unpenalised > 1 {
			terms = append(terms, i.term(1-unpenalised))
		}
	}
	return terms.Plus(exhaustion, -c.exhaustion())
}

// skill takes a companion's value where that is higher: a headmaster's always,
// and a targetmaster's while it is the weapon.
func (c character) skill(key rules.Word, withTargetmaster bool) rules.Modifiers {
	terms := c.base(key)
	if withTargetmaster || c.companion() == headmaster {
		terms = terms.Plus(c.companion(), max(c.companionSkill(key)-c.stored(key), 0))
	}
	return append(terms, c.modifiers(key)...)
}

// asValue turns a score's terms into terms of a roll.
func asValue(key rules.Word, score rules.Modifiers) rules.Modifiers {
	return append(rules.Modifiers{}.Plus(key, score[0].Value), score[1:].Via(key)...)
}

// asModifier does the same for a roll that takes the score less 5.
func asModifier(key rules.Word, score rules.Modifiers) rules.Modifiers {
	return append(rules.Modifiers{}.Plus(key, score[0].Value-average), score[1:].Via(key)...)
}

func (c character) attributePair(skill rules.Word) (first, second rules.Word) {
	switch skill {
	case melee:
		return strength, agility
	case mechanics:
		return agility, intellect
	case computing:
		return c.st.Setting(computingPair).Word().Cut()
	default:
		return agility, perception
	}
}

func (c character) defense() rules.Modifiers {
	return append(asModifier(durability, c.attribute(durability)), c.modifiers(defense)...)
}

func (c character) speed() rules.Modifiers {
	terms := append(rules.Modifiers{{Source: rules.Base, Value: 100}}, c.modifiers(speed)...)
	return terms.Plus(limit, max(-terms.Sum(), 0))
}

var banned = words.Phrase("banned", "{1} cannot use this: {2} ({3})", "{1}: нельзя использовать «{2}» (причина — {3})")

func (c character) canUse(thing rules.Word) bool {
	return !slices.ContainsFunc(c.influences, func(i influence) bool { return slices.Contains(i.bans, thing) })
}

func (c character) requireUsable(d *rules.Decision, things ...rules.Word) error {
	for _, i := range c.influences {
		for _, thing := range things {
			if err := d.Require(!slices.Contains(i.bans, thing), banned, c, thing, i.source.Source); err != nil {
				return err
			}
		}
	}
	return nil
}
