package frame

import "letopis/rules"

var highlights = append(woundsTo(parameters), []rules.Highlight{
	{Theme: rules.TurningPoint, Gains: disabled},
	{Theme: rules.Injury, Gains: destroyed},
	{Theme: rules.Injury, Gains: damaged},
	{Theme: rules.Injury, Action: placeWord, Gains: offline},
	{Theme: rules.Injury, Action: "break"},
	{Theme: rules.Feat, Result: fullShutdown},
	{Theme: rules.Wound, Action: damageWord},
}...)

func woundsTo(figures []rules.Word) (all []rules.Highlight) {
	for _, figure := range figures {
		all = append(all, rules.Highlight{Theme: rules.Wound, Falls: figure})
	}
	return all
}
