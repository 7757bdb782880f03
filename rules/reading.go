package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Reading is a sheet as today's rules see it.
type Reading struct {
	// Figures are the effective values, in the order they are shown.
	Figures []Figure
	// Conditions are the stored ones, and those that follow from the figures.
	// The latter have no id.
	Conditions Marks
	// Notes are reminders that no number expresses. They are shown and never stored.
	Notes []Message
}

// Figure is one effective value with its working.
type Figure struct {
	Key Word
	// Group gathers figures under one heading.
	Group Word
	Value int64
	// Terms add up to Value. A figure that is simply its stored number needs none.
	Terms Modifiers
	// Max is the top of a track, or 0. Min is its lower end.
	Min, Max int64
	// Holds is users' text for what occupies a slot, and State is how that fares.
	Holds string
	State Word
	// Drawn marks a figure that is there to draw a grid or a gauge from. A plain list leaves it out.
	Drawn bool
}

// Summed makes a figure from its terms.
func Summed(group, key Word, terms Modifiers) Figure {
	return Figure{Key: key, Group: group, Value: terms.Sum(), Terms: terms}
}

// Figure finds an effective value.
func (r Reading) Figure(key Word) (Figure, bool) {
	for i := range r.Figures {
		if r.Figures[i].Key == key {
			return r.Figures[i], true
		}
	}
	return Figure{}, false
}

// Belongings is the group of a sheet's money and custom counters.
var Belongings = words.Word("belongings", "Belongings", "Имущество")

var undeclared = text.Say("No game in play has the kind “{1}” now, so this sheet's own numbers and actions are out of use. They come back with a version of the game that has it.",
	"Вида «{1}» сейчас нет ни в одной игре кампании, поэтому числа и действия этой анкеты недоступны. Они вернутся с версией игры, в которой он есть.")

// Read derives a sheet's effective values. The kind's own Read need not list
// money, counters, stored conditions or whose turn it is.
func (r *Registry) Read(st *State, s *Sheet) Reading {
	var reading Reading
	r = r.For(st)
	switch kind := r.Kind(s.Kind); {
	case kind.Read != nil && !s.Blank:
		reading = kind.Read(st, s)
	case !r.Declares(s.Kind):
		reading.Notes = []Message{undeclared.With(string(s.Kind))}
	}
	_, listed := reading.Figure(Money)
	if money, has := s.Numbers[Money]; has && !listed {
		reading.Figures = append(reading.Figures, Figure{Key: Money, Group: Belongings, Value: money})
	}
	reading.Figures = r.withCounters(reading.Figures, st, s)
	stored := st.Conditions(s)
	derived := slices.DeleteFunc(reading.Conditions, func(m Mark) bool { return stored.Has(m.Kind) })
	reading.Conditions = append(stored, derived...)
	if battle := st.BattleOf(s); battle != nil && battle.Acting == s.ID {
		reading.Conditions = append(reading.Conditions, Mark{Kind: IsActing, Class: Condition})
	}
	return reading
}

// Readings remembers each sheet's last reading, since one entry's "after" is the
// next one's "before". It is not safe for concurrent use.
type Readings struct {
	registry *Registry
	last     map[ID]*remembered
}

type remembered struct {
	rules   *Registry
	st      *State
	sheet   *Sheet
	reading Reading
	counts  []count
}

// NewReadings starts with none.
func (r *Registry) NewReadings() *Readings { return &Readings{registry: r, last: map[ID]*remembered{}} }

// Read is [Registry.Read]. The caller must not change the result.
func (r *Readings) Read(st *State, s *Sheet) Reading { return r.read(st, s).reading }

// rules holds on to the answer, so that the readings outlast its place in the cache.
func (r *Readings) rules(st *State) *Registry {
	r.registry = r.registry.For(st)
	return r.registry
}

func (r *Readings) read(st *State, s *Sheet) *remembered {
	last, inForce := r.last[s.ID], r.rules(st)
	if last == nil || last.rules != inForce || MayDiffer(last.st, st, last.sheet, s) {
		reading := inForce.Read(st, s)
		last = &remembered{inForce, st, s, reading, countAll(s, reading)}
		r.last[s.ID] = last
	}
	return last
}
