package frame

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var picture = rules.Picture{
	Bars: []rules.Word{shield, armor}, HideEmptyBars: true,
	Slots: &rules.SlotGrid{
		Rows: []rules.Word{grid, cpu, engines, psi, arms}, Pending: pending, Destroyed: destroyed,
		Place: placeWord, RowParam: parameterWord, SlotParam: slotsWord,
	},
	Gauge: &rules.Gauge{
		Value: heat, Marks: tierWord, Beside: []rules.Word{capacity, dissipation, nextTier},
		Caption: text.T("Above each mark is its tier, and below it the heat at which it starts.",
			"Над отметкой — уровень перегрева, под ней — тепло, с которого он начинается."),
	},
}
