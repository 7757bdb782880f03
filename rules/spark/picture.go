package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var picture = rules.Picture{
	Bars:    []rules.Word{health, energy},
	Glance:  []rules.Word{defense, attacks},
	Charted: []rules.Word{health, energy, exhaustion},
	Ladder: &rules.Ladder{
		Spent: exhaustion, Margin: sparkMargin, Dead: dead,
		Title:    text.T("The Spark", "Искра"),
		Caption:  text.T("Exhaustion after each Spark power", "Истощение после каждой Силы Искры"),
		DeadNote: text.T("The Spark has gone out.", "Искра погасла."),
		Warning: text.Say("The next power leaves the weakest attribute at {1}. At 0 the Spark goes out.",
			"После следующей Силы слабейшая характеристика упадёт до {1}. На нуле Искра гаснет."),
	},
	Body: &rules.BodyDiagram{
		Damaged: damaged, Destroyed: destroyed,
		Covers: map[rules.Word][]rules.Word{
			arms: {leftArm, rightArm}, legs: {leftLeg, rightLeg}, optics: {leftOptic, rightOptic}, audio: {leftAudio, rightAudio},
		},
	},
}
