package pilot

import (
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	limbs     = words.Word("limbs", "Limbs", "Конечности", "колёса")
	lostLimbs = words.Word("lost-limbs", "Lost limbs", "Потеряно конечностей")
	wheeled   = words.Word("wheeled", "Wheeled", "Колёсный")
	immobile  = words.Word("immobile", "Immobile", "Обездвижен")

	limbFields = rules.Params{
		param.Flag(wheeled, "it rolls instead of walking, and cannot sit, lie or rise", "ездит, а не шагает: не может сесть, лечь и подняться"),
		{
			Name: limbs, Type: rules.Number, Min: 1, Max: 100, Default: rules.NumberValue(2),
			Help: text.T("the legs or wheels that it was built with", "начальное число ног или колёс"),
		},
		{
			Name: lostLimbs, Type: rules.Number, Max: 100, Track: true,
			Help: text.T("those lost, besides a leg segment at 0", "сколько их потеряно, не считая разрушенных сегментов ног"),
		},
	}
)

func limbsLost(s *rules.Sheet) int64 {
	if !isMech(s) {
		return 0
	}
	lost := s.Numbers[lostLimbs]
	for _, leg := range []rules.Word{ll, rl} {
		if hitsLeft(s, leg) == 0 {
			lost++
		}
	}
	return min(lost, s.Numbers[limbs])
}

func isImmobile(s *rules.Sheet) bool { return limbsLost(s) > 0 && 2*limbsLost(s) >= s.Numbers[limbs] }

func penaltyForLimbs(st *rules.State, s *rules.Sheet) int64 {
	n := limbsLost(s)
	if n == 0 {
		return 0
	}
	if st.Setting(limbPenalty).Word() == byRemaining {
		n = s.Numbers[limbs] - n
	}
	return max((6-n)*2, 0)
}

// speedOf reports false for a machine that has no speed on its sheet, such as a frame.
func speedOf(st *rules.State, s *rules.Sheet) (terms rules.Modifiers, known bool) {
	base, given := s.Numbers[speed]
	if !isMech(s) || !given {
		return nil, false
	}
	terms = append(rules.Modifiers{{Source: rules.Base, Value: base}}, st.Modifiers(s, speed)...)
	switch sum := terms.Sum(); {
	case isImmobile(s) || sum < 0:
		terms = terms.Plus(immobile, -sum)
	case s.Marks.Has(offKnees):
		terms = terms.Plus(offKnees, divideUp(sum, 2)-sum)
	}
	return terms, true
}
