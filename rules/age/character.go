package age

import (
	"slices"

	"letopis/rules"
)

// baseScore is where Defence and Speed start.
const baseScore = 10

// world is the state, with a way to find sheets that stays current while a decision changes them.
type world struct {
	st     *rules.State
	lookup func(rules.ID) *rules.Sheet
}

func reading(st *rules.State) world    { return world{st, st.Sheet} }
func deciding(d *rules.Decision) world { return world{d.State(), d.Find} }

// find returns nil for a sheet that is gone or archived.
func (w world) find(id rules.ID) *rules.Sheet {
	if s := w.lookup(id); s != nil && !s.Archived {
		return s
	}
	return nil
}

func (w world) character(s *rules.Sheet) character { return character{s, w} }

// charactersOf leaves out whatever is not a character in play.
func (w world) charactersOf(ids ...rules.ID) []character {
	var found []character
	for i, id := range ids {
		if s := w.find(id); s != nil && s.Kind == ageKind && slices.Index(ids, id) == i {
			found = append(found, w.character(s))
		}
	}
	return found
}

func (w world) charactersWhere(match func(character) bool) []character {
	var found []character
	for _, s := range w.st.Sheets {
		if s.Kind == ageKind && !s.Archived && match(w.character(s)) {
			found = append(found, w.character(w.lookup(s.ID)))
		}
	}
	return found
}

// character is a sheet of kind age.
type character struct {
	*rules.Sheet
	world
}

func actor(d *rules.Decision) character { return deciding(d).character(d.Actor()) }

func (c character) modifiers(key rules.Word) rules.Modifiers { return c.st.Modifiers(c.Sheet, key) }

func (c character) inBattle() bool { return c.st.BattleOf(c.Sheet) != nil }

// stored is a number on the sheet with all that modifies it.
func (c character) stored(key rules.Word) rules.Modifiers {
	return append(rules.Modifiers{}.Plus(rules.Base, c.Numbers[key]), c.modifiers(key)...)
}

func (c character) ability(key rules.Word) int64 { return c.stored(key).Sum() }

func (c character) fromDexterity(key rules.Word) rules.Modifiers {
	return append(rules.Modifiers{}.Plus(baseWord, baseScore).Plus(dexterity, c.ability(dexterity)), c.modifiers(key)...)
}

var (
	baseWord = words.Word("base-score", "Base", "Основа")
	floor    = words.Word("floor", "Not below zero", "Не ниже нуля")
)

func notBelowZero(terms rules.Modifiers) rules.Modifiers {
	return terms.Plus(floor, max(-terms.Sum(), 0))
}

func (c character) defense() rules.Modifiers { return c.fromDexterity(defense) }

func (c character) toughness() rules.Modifiers {
	return append(rules.Modifiers{}.Plus(constitution, c.ability(constitution)), c.modifiers(toughness)...)
}

func (c character) armor() rules.Modifiers { return notBelowZero(c.stored(armor)) }

// pace is Speed for one who is free to move.
func (c character) pace() rules.Modifiers {
	terms := notBelowZero(c.fromDexterity(speed).Plus(armorPenalty, -max(c.stored(armorPenalty).Sum(), 0)))
	for _, slowing := range []rules.Word{exhausted, hindered} {
		if c.is(slowing) {
			return terms.Plus(slowing, terms.Sum()/2-terms.Sum())
		}
	}
	return terms
}

func (c character) speed() rules.Modifiers {
	terms := c.pace()
	for _, stopping := range []rules.Word{restrained, held, pinnedDown} {
		if c.is(stopping) {
			return terms.Plus(stopping, -terms.Sum())
		}
	}
	return terms
}

// marksWith lists the marks of a kind that tie the character to another sheet.
func (c character) marksWith(kind rules.Word, other rules.ID) rules.Marks {
	return c.Marks.Of(kind).Where(func(m rules.Mark) bool { return m.Other == other })
}

var amount = words.Word("amount", "Amount", "Сколько")

func amountOf(m rules.Mark) int64 { return m.Traits[amount].Number() }

func worth(n int64) rules.Values { return rules.Values{amount: rules.NumberValue(n)} }

// termsOf turns marks that hold an amount into terms under their own names.
func termsOf(marks rules.Marks) rules.Modifiers {
	var terms rules.Modifiers
	for _, m := range marks {
		terms = append(terms, m.Modifier(amountOf(m)))
	}
	return terms
}

// useUp is termsOf for marks that count once.
func (c character) useUp(d *rules.Decision, marks rules.Marks) rules.Modifiers {
	d.Unmark(c.Sheet, marks...)
	return termsOf(marks)
}

// renew puts a condition on a sheet in place of the same one from the same source.
func renew(d *rules.Decision, s *rules.Sheet, m rules.Mark) rules.Mark {
	d.Unmark(s, s.Marks.Of(m.Kind).Where(func(old rules.Mark) bool { return old.Other == m.Other && old.Name == m.Name })...)
	m.Class, m.Overt = rules.Condition, m.Kind != restrained // a restraint holds its maker's skill
	return d.Mark(s, m)
}

func changing(key rules.Word, by int64) rules.Rule {
	return rules.Rule{Modifiers: rules.Numbers{key: by}}
}
