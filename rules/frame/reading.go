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

func read(st *rules.State, s *rules.Sheet) rules.Reading {
	var figures []rules.Figure
	for _, p := range parameters {
		figures = append(figures, rules.Figure{Key: p, Group: parametersGroup, Value: working(s, p), Max: s.Numbers[p]})
	}
	figures = append(figures, rules.Figure{Key: arms, Group: parametersGroup, Value: s.Numbers[arms]})
	for _, defence := range defences {
		figures = append(figures, rules.Figure{Key: defence, Group: defencesGroup, Value: s.Numbers[defence], Max: s.Numbers[full(defence)]})
	}
	figures = append(figures, heatFigures(st, s)...)
	for _, p := range parameters {
		figures = append(figures, rules.Figure{Key: pool.Dot(p), Group: poolsGroup, Value: s.Numbers[pool.Dot(p)]})
	}
	for _, p := range parameters {
		figures = append(figures, rules.Summed(poolsGroup, difficulty.Dot(p), difficultyOf(st, s, p)))
	}
	figures = append(append(figures, damageFigures(st, s)...), slotFigures(s)...)
	return rules.Reading{Figures: figures, Conditions: derivedConditions(s)}
}

func heatFigures(st *rules.State, s *rules.Sheet) []rules.Figure {
	limit, shed := rules.Summed(heat, capacity, capacityOf(st, s)), rules.Summed(heat, dissipation, dissipationOf(st, s))
	figures := []rules.Figure{
		{Key: heat, Group: heat, Value: s.Numbers[heat], Max: limit.Value}, limit, shed,
		{Key: nextTier, Group: heat, Value: comingTier(st, s, "")},
	}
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

// damageFigures are shown only while they are above 0.
func damageFigures(st *rules.State, s *rules.Sheet) []rules.Figure {
	var figures []rules.Figure
	for _, p := range parameters {
		figures = append(figures, rules.Figure{Key: pending.Dot(p), Group: damageWord, Value: waiting(s, p)})
	}
	for _, sl := range slotsOf(s, parameters...) {
		figures = append(figures,
			rules.Figure{Key: ruinWord.Dot(sl.key()), Group: damageWord, Value: sl.ruin(s), Max: st.Setting(destructionPoints).Number()},
			rules.Figure{Key: destroyed.Dot(sl.key()), Group: damageWord, Value: s.Numbers[destroyed.Dot(sl.key())], Drawn: true})
	}
	return where(figures, func(f rules.Figure) bool { return f.Value > 0 })
}

// slotFigures give a slot its points, and an arm 1 if it holds something.
func slotFigures(s *rules.Sheet) []rules.Figure {
	var figures []rules.Figure
	systems := systemsOf(s)
	for _, sl := range slotsOf(s, places...) {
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

func derivedConditions(s *rules.Sheet) rules.Marks {
	var derived rules.Marks
	if isDisabled(s) {
		derived = append(derived, rules.Mark{Kind: disabled, Class: rules.Condition})
	}
	for _, sys := range systemsOf(s) {
		if trouble := sys.trouble(s); trouble != "" {
			derived = append(derived, rules.Mark{Kind: trouble, Class: rules.Condition, Name: sys.caption()})
		}
	}
	return derived
}
