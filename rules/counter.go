package rules

import "slices"

var (
	// Minimum is a counter's lower end. One that has none stored stops at 0.
	Minimum = words.Word("min", "Minimum", "Минимум", "мин")
	// Counters is the group of the counters on a sheet that has no other numbers.
	Counters = words.Word("counters", "Counters", "Счётчики")
)

// Bounds are a counter's ends. One with no top has [MaxNumber].
func (m *Mark) Bounds() (low, high int64) {
	return m.Traits[Minimum].Number(), m.Traits[Maximum].Number()
}

// CounterFields lists a sheet's counters as fields.
func (s *Sheet) CounterFields() (fields Params) {
	for i := range s.Marks {
		if m := &s.Marks[i]; m.Class == Counter {
			low, high := m.Bounds()
			fields = append(fields, Param{Name: m.Kind, Type: Number, Track: true, Min: low, Max: high})
		}
	}
	return fields
}

// LivesByCounters reports a kind that has no numbers of its own, whatever a game file has added, so that its sheets show their counters.
func (r *Registry) LivesByCounters(kind Word) bool { return slices.Contains(r.countersFirst, kind) }

// withCounters adds a sheet's counters to its figures. Their ends bound what is stored, and not what modifiers make of it.
func (r *Registry) withCounters(figures []Figure, st *State, s *Sheet) []Figure {
	group := Belongings
	if r.LivesByCounters(s.Kind) {
		group = Counters
	}
	for i := range s.Marks {
		m := &s.Marks[i]
		if m.Class != Counter {
			continue
		}
		f := Figure{Key: m.Kind, Group: group, Value: s.Numbers[m.Kind]}
		if mods := st.Modifiers(s, m.Kind); mods != nil {
			f.Terms = append(Modifiers{{Source: Base, Value: f.Value}}, mods...)
			f.Value = f.Terms.Sum()
		}
		if f.Min, f.Max = m.Bounds(); f.Max == MaxNumber {
			f.Max = 0
		}
		// A counter may be older than a figure of the same name.
		figures = append(slices.DeleteFunc(figures, func(other Figure) bool { return other.Key == f.Key }), f)
	}
	return figures
}
