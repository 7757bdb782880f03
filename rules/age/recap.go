package age

import "letopis/rules"

var highlights = []rules.Highlight{
	{Theme: rules.TurningPoint, Gains: dead},
	{Theme: rules.TurningPoint, Gains: dying},
	{Theme: rules.TurningPoint, Gains: takenOut},
	{Theme: rules.TurningPoint, Gains: unconscious},
	{Theme: rules.TurningPoint, Gains: destroyed},
	{Theme: rules.TurningPoint, Action: "finish"},
	{Theme: rules.Injury, Gains: injured},
	{Theme: rules.Injury, Gains: wounded},
	{Theme: rules.Injury, Gains: outOfControl},
	{Theme: rules.Feat, Action: stuntWord},
	{Theme: rules.Feat, Action: "pursuit"},
	{Theme: rules.Wound, Action: "damage"},
	{Theme: rules.Wound, Action: "damage", Falls: fortune},
	{Theme: rules.Wound, Action: "suffer"},
	{Theme: rules.Wound, Action: "suffer", Falls: fortune},
}
