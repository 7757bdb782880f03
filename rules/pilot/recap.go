package pilot

import "letopis/rules"

var highlights = []rules.Highlight{
	{Theme: rules.TurningPoint, Gains: wrecked},
	{Theme: rules.Injury, Gains: destroyed},
	{Theme: rules.Injury, Gains: immobile},
	{Theme: rules.Feat, Result: fall},
	{Theme: rules.Feat, Action: "ram", Result: hit},
	{Theme: rules.Feat, Action: "death-from-above"},
	{Theme: rules.Wound, Action: "damage"},
	{Theme: rules.Wound, Falls: structure},
	{Theme: rules.Loot, Action: "salvage", Gets: true},
	{Theme: rules.Loot, Action: "prize"},
	{Theme: rules.Loot, Action: sell, Arg: mechKind},
	{Theme: rules.Trade, Action: buy},
	{Theme: rules.Trade, Action: sell},
	{Theme: rules.Bookkeeping, Kind: traderKind, Action: rules.ItemSource},
}
