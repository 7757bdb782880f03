package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	vitalsGroup    = words.Word("vitals", "Vitals", "Показатели")
	abilitiesGroup = words.Word("abilities", "Abilities", "Способности")

	// reminders are what a condition means beyond the numbers.
	reminders = []struct {
		condition rules.Word
		note      *text.Phrase
	}{
		{fatigued, text.Say("Cannot run.", "Не может бегать.")},
		{exhausted, text.Say("Cannot run, and moves at half speed.", "Не может бегать, скорость вдвое ниже.")},
		{dying, text.Say("Loses 1 Constitution each turn, and dies at −3.", "Каждый ход теряет 1 Телосложения, при −3 умирает.")},
		{taunt, text.Say("Must attack or otherwise oppose the taunter on the next turn.", "На следующем ходу обязан атаковать провокатора или иначе ему мешать.")},
		{strangle, text.Say("Has no minor action on the next turn.", "На следующем ходу нет второстепенного действия.")},
		{pinnedDown, text.Say("Has only free actions on the next turn.", "На следующем ходу доступны только действия без затрат.")},
		{hostage, text.Say("Anything but a free action brings the captor's attack.", "Всё, кроме действия без затрат, вызовет атаку захватчика.")},
	}
	amountNote = text.Say("{1}: {2:+}.", "{1}: {2:+}.")
	escapeNote = text.Say("Can only try to escape, at target number {1}.", "Может только вырываться, сложность {1}.")
)

func readCharacter(st *rules.State, s *rules.Sheet) rules.Reading {
	c := reading(st).character(s)
	roll, _ := c.pointsFrom(c.latestRoll())
	vitals := []rules.Figure{
		{Key: fortune, Group: vitalsGroup, Value: s.Numbers[fortune], Max: s.Numbers[maxFortune]},
		rules.Summed(vitalsGroup, defense, c.defense()),
		rules.Summed(vitalsGroup, toughness, c.toughness()),
		rules.Summed(vitalsGroup, armor, c.armor()),
		rules.Summed(vitalsGroup, speed, c.speed()),
		{Key: spWord, Group: vitalsGroup, Value: roll.left},
		{Key: level, Group: vitalsGroup, Value: s.Numbers[level]},
	}
	const occasional = 5 // the four below, and the kit's money
	figures := append(make([]rules.Figure, 0, len(vitals)+occasional+len(abilities)), vitals...)
	for _, key := range []rules.Word{cover, reserve} {
		if s.Numbers[key] != 0 {
			figures = append(figures, rules.Figure{Key: key, Group: vitalsGroup, Value: s.Numbers[key]})
		}
	}
	if seat, seated := c.seat(); seated {
		figures = append(figures, rules.Figure{Key: initiative, Group: vitalsGroup, Value: seat.Initiative})
	}
	if chase, runs := c.chase(); runs || s.Numbers[chaseTotal] != 0 {
		figures = append(figures, rules.Figure{Key: chaseTotal, Group: vitalsGroup, Value: s.Numbers[chaseTotal], Max: chase.goal})
	}
	for _, key := range abilities {
		figures = append(figures, rules.Summed(abilitiesGroup, key, c.stored(key)))
	}
	var derived rules.Marks
	for _, kind := range []rules.Word{fatigued, exhausted, prone, helpless} {
		if c.is(kind) {
			derived = append(derived, rules.Mark{Kind: kind, Class: rules.Condition})
		}
	}
	return rules.Reading{Figures: figures, Conditions: derived, Notes: c.notes()}
}

func (c character) notes() []rules.Message {
	var notes []rules.Message
	for _, r := range reminders {
		if c.is(r.condition) {
			notes = append(notes, r.note.With())
		}
	}
	for _, m := range c.Marks {
		switch {
		case m.Class != rules.Condition || !m.Traits.Has(amount) || m.Kind == seizeTheInitiative:
		case m.Kind == restrained:
			notes = append(notes, escapeNote.With(amountOf(m)))
		default:
			notes = append(notes, amountNote.With(m.Kind, amountOf(m)))
		}
	}
	return notes
}
