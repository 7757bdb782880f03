package spark

import "letopis/rules"

var highlights = []rules.Highlight{
	{Theme: rules.TurningPoint, Gains: dead},
	{Theme: rules.TurningPoint, Gains: stasis},
	{Theme: rules.Power, Arg: justice},
	{Theme: rules.Power, Arg: charged},
	{Theme: rules.Power, Action: barrier},
	{Theme: rules.Power, Action: warCry, Gains: crying},
	{Theme: rules.Critical, Result: criticalSuccess},
	{Theme: rules.Critical, Result: criticalFailure},
	{Theme: rules.Injury, Gains: damaged},
	{Theme: rules.Injury, Gains: destroyed},
	{Theme: rules.Feat, Action: mishapAction.Name},
	{Theme: rules.Feat, Action: superModeAction.Name},
	{Theme: rules.Wound, Action: hurt},
	{Theme: rules.Wound, Falls: health},
}
