package frame

import "letopis/rules"

var (
	parametersGroup = words.Word("parameters", "Parameters", "Параметры")
	defencesGroup   = words.Word("defences", "Defences", "Защита")
	poolsGroup      = words.Word("pools", "Pools", "Пулы")
	nextTier        = words.Word("next-tier", "Heat tier next turn", "Перегрев в следующий ход")

	// failing is a system with a slot at 0 that works until the next turn.
	failing = words.Word("failing", "Fails next turn", "Откажет со следующего хода")
)

// gaugeTiers is how many thresholds a sheet lists: those of the table, and the first past it.
var gaugeTiers = int64(len(tiers))

// usualFigures is room for all but the slots of a frame with little damage.
const usualFigures = 32

func read(st *rules.State, s *rules.Sheet) rules.Reading {
	slots, systems := slotsOf(s, places...), systemsOf(s)
	figures := make([]rules.Figure, 0, usualFigures+len(slots))
	for _, p := range parameters {
		figures = append(figures, rules.Figure{Key: p, Group: parametersGroup, Value: working(s, p), Max: s.Numbers[p]})
	}
	figures = append(figures, rules.Figure{Key: arms, Group: parametersGroup, Value: s.Numbers[arms]})
	for _, defence := range defences {
		figures = append(figures, rules.Figure{Key: defence, Group: defencesGroup, Value: s.Numbers[defence], Max: s.Numbers[full(defence)]})
	}
	figures = appendHeat(figures, st, s)
	for _, p := range parameters {
		figures = append(figures, rules.Figure{Key: pool.Dot(p), Group: poolsGroup, Value: s.Numbers[pool.Dot(p)]})
	}
	for _, p := range parameters {
		figures = append(figures, rules.Summed(poolsGroup, difficulty.Dot(p), difficultyOf(st, s, p)))
	}
	figures = appendDamage(figures, st, s, slots)
	figures = appendSlots(figures, s, slots, systems)
	return rules.Reading{Figures: figures, Conditions: derivedConditions(s, systems)}
}

func appendHeat(figures []rules.Figure, st *rules.State, s *rules.Sheet) []rules.Figure {
	limit, shed := rules.Summed(heat, capacity, capacityOf(st, s)), rules.Summed(heat, dissipation, dissipationOf(st, s))
	figures = append(figures,
		rules.Figure{Key: heat, Group: heat, Value: s.Numbers[heat], Max: limit.Value}, limit, shed,
		rules.Figure{Key: nextTier, Group: heat, Value: comingTier(st, s, "")})
	for level := int64(1); level <= gaugeTiers; level++ {
		figures = append(figures, rules.Figure{Key: tierWord.Dot(numeral(level)), Group: heat, Value: leastHeat(level, limit.Value), Drawn: true})
	}
	return figures
}

// comingTier is the heat level that the next turn would meet, with a shutdown or without.
func comingTier(st *rules.State, s *rules.Sheet, shutdown rules.Word) int64 {
	if isDisabled(s) {
		shutdown = fullWord
	}
	left := s.Numbers[heat] - dissipationOf(st, s).Sum() - shutdownBonus[shutdown]
	return heatLevel(max(left, 0), capacityOf(st, s).Sum())
}

// appendDamage shows a figure only while it is above 0.
func appendDamage(figures []rules.Figure, st *rules.State, s *rules.Sheet, slots []slot) []rules.Figure {
	for _, p := range parameters {
		if n := waiting(s, p); n > 0 {
			figures = append(figures, rules.Figure{Key: pending.Dot(p), Group: damageWord, Value: n})
		}
	}
	for _, sl := range slots {
		if sl.place == arms {
			continue
		}
		keys := sl.keys()
		if n := s.Numbers[keys.ruin]; n > 0 {
			figures = append(figures, rules.Figure{Key: keys.ruin, Group: damageWord, Value: n, Max: st.Setting(destructionPoints).Number()})
		}
		if n := s.Numbers[keys.destroyed]; n > 0 {
			figures = append(figures, rules.Figure{Key: keys.destroyed, Group: damageWord, Value: n, Drawn: true})
		}
	}
	return figures
}

// appendSlots gives a slot its points, and an arm 1 if it holds something.
func appendSlots(figures []rules.Figure, s *rules.Sheet, slots []slot, systems []system) []rules.Figure {
	for _, sl := range slots {
		f := rules.Figure{Key: sl.key(), Group: slotsWord, Drawn: true}
		if sl.place != arms {
			f.Value, f.Max = sl.points(s), slotPoints
		}
		if sys, taken := systemIn(systems, sl); taken {
			f.Holds, f.State = sys.caption(), sys.trouble(s)
			if sl.place == arms {
				f.Value = 1
			}
		}
		figures = append(figures, f)
	}
	return figures
}

// trouble is empty for a system that works and will go on working.
func (sys system) trouble(s *rules.Sheet) rules.Word {
	if sys.works() && sys.cutOff(s) {
		return failing
	}
	return sys.state
}

func derivedConditions(s *rules.Sheet, systems []system) rules.Marks {
	var derived rules.Marks
	if isDisabled(s) {
		derived = append(derived, rules.Mark{Kind: disabled, Class: rules.Condition})
	}
	for _, sys := range systems {
		if trouble := sys.trouble(s); trouble != "" {
			derived = append(derived, rules.Mark{Kind: trouble, Class: rules.Condition, Name: sys.caption()})
		}
	}
	return derived
}
