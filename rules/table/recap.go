package table

import "letopis/rules"

var highlights = []rules.Highlight{
	{Theme: rules.TurningPoint, Action: "enter"},
	{Theme: rules.TurningPoint, Action: "unveil"},
	{Theme: rules.Feat, Action: "join"},
	{Theme: rules.Feat, Action: "leave"},
	{Theme: rules.Loot, Action: "reward"},
	{Theme: rules.Trade, Action: rules.ItemSource, Gets: true},
	{Theme: rules.Trade, Action: "give"},
	{Theme: rules.Trade, Action: "pay"},
	{Theme: rules.Bookkeeping, Action: "adjust"},
	{Theme: rules.Bookkeeping, Action: rules.Load},
}
