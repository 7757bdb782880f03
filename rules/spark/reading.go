package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	statusGroup     = words.Word("vitals", "Vitals", "Показатели")
	attributesGroup = words.Word("attributes", "Attributes", "Характеристики")
	skillsGroup     = words.Word("skills", "Skills", "Навыки")

	nextUseKills = text.Say("The next Spark power would put the Spark out.", "Следующая Сила Искры погасит Искру.")
	drainedNote  = text.Say("No energy is left; the GM decides what follows.", "Энергия кончилась; последствия определяет мастер.")
	fuelLineNote = text.Say("{1} ({2}).", "{1} ({2}).")
)

func read(st *rules.State, s *rules.Sheet) rules.Reading {
	c := view(st, s)
	vitals := []rules.Figure{
		{Key: health, Group: statusGroup, Value: c.health(), Max: c.fullHealth()},
		{Key: energy, Group: statusGroup, Value: c.energy(), Max: c.tank()},
		{Key: exhaustion, Group: statusGroup, Value: c.exhaustion()},
		rules.Summed(statusGroup, sparkMargin, c.sparkMargin()),
		rules.Summed(statusGroup, defense, c.defense()),
		rules.Summed(statusGroup, attacks, c.attacksLeft()),
		rules.Summed(statusGroup, speed, c.speed()),
		{Key: size, Group: statusGroup, Value: c.size()},
		{Key: maxHealthField.Name, Group: statusGroup, Value: c.fullHealth(), Drawn: true},
	}
	const money = 1 // the kit adds it
	figures := append(make([]rules.Figure, 0, len(vitals)+len(attributes)+len(skills)+money), vitals...)
	for _, key := range attributes {
		figures = append(figures, rules.Summed(attributesGroup, key, c.attribute(key)))
	}
	for _, key := range skills {
		figures = append(figures, rules.Summed(skillsGroup, key, c.skill(key, false)))
	}
	return rules.Reading{Figures: figures, Conditions: c.derivedConditions(), Notes: c.notes()}
}

func (c character) derivedConditions() rules.Marks {
	var derived rules.Marks
	add := func(kind rules.Word, holds bool) {
		if holds {
			derived = append(derived, rules.Mark{Kind: kind, Class: rules.Condition})
		}
	}
	add(dead, c.isDead())
	add(stasis, c.inStasis() && !c.isDead())
	add(drained, c.energy() == 0)
	return derived
}

func (c character) notes() []rules.Message {
	var notes []rules.Message
	for _, i := range c.influences {
		if i.note != nil {
			notes = append(notes, i.note.With())
		}
	}
	for _, m := range c.conditions {
		if place := placeOf(m); place != "" {
			notes = append(notes, fuelLineNote.With(m.Kind, place))
		}
	}
	if c.energy() == 0 && c.st.Setting(zeroEnergy).Word() == drained {
		notes = append(notes, drainedNote.With())
	}
	if !c.isDead() && c.sparkMargin().Sum() <= 0 {
		notes = append(notes, nextUseKills.With())
	}
	return notes
}
