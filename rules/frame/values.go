package frame

import (
	"cmp"

	"letopis/rules"
)

var floorWord = words.Word("floor", "Lower limit", "Нижний предел")

func modifiable() []rules.Word {
	keys := []rules.Word{capacity, dissipation, difficulty}
	for _, p := range parameters {
		keys = append(keys, difficulty.Dot(p))
	}
	return keys
}

// modifiers counts a system once for each copy that is installed and works.
func modifiers(st *rules.State, s *rules.Sheet, key rules.Word) rules.Modifiers {
	var terms rules.Modifiers
	for _, m := range st.Modifiers(s, key) {
		if item, _ := s.ItemNamed(m.Name); m.Source == rules.ItemSource && !item.Traits[sizeWord].IsZero() {
			m.Value *= int64(len(where(copiesOf(s, m.Name), system.works)))
		}
		if m.Value != 0 {
			terms = append(terms, m)
		}
	}
	return terms
}

func modified(st *rules.State, s *rules.Sheet, key rules.Word, least int64) rules.Modifiers {
	terms := append(rules.Modifiers{}.Plus(rules.Base, s.Numbers[key]), modifiers(st, s, key)...)
	return terms.Plus(floorWord, max(least-terms.Sum(), 0))
}

func capacityOf(st *rules.State, s *rules.Sheet) rules.Modifiers { return modified(st, s, capacity, 1) }

func dissipationOf(st *rules.State, s *rules.Sheet) rules.Modifiers {
	return modified(st, s, dissipation, 0)
}

func difficultyOf(st *rules.State, s *rules.Sheet, parameter rules.Word) rules.Modifiers {
	key := difficulty.Dot(parameter)
	terms := rules.Modifiers{}.Plus(rules.Base, cmp.Or(s.Numbers[key], st.Setting(poolDifficulty).Number()))
	return append(append(terms, modifiers(st, s, key)...), modifiers(st, s, difficulty)...)
}
