package spreadsheet

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// A column Cost may be either of two keys.
const (
	successCost rules.Word = "cost"
	priceKey    rules.Word = "price"
)

var (
	// systemKeys are the columns that only a list of a frame's systems has.
	systemKeys = []rules.Word{"size", "heat", "pool"}

	costIsPrice   = text.Say("the column “{1}” is read as the price", "столбец «{1}» прочитан как цена")
	costOfSystems = text.Say("the column “{1}” is read as the successes that a frame's system costs to use, not as its price",
		"столбец «{1}» прочитан как затраты успехов на систему фрейма, а не как цена")
)

// costKey says what a column Cost holds, and notes that. It is "" for a column that is left out.
func (p *planner) costKey(h *header, owner rules.Word, c cell) rules.Word {
	_, ownerUsesSystems := p.registry.Kind(owner).ItemFields.Find(successCost)
	switch ofSystems := slices.ContainsFunc(systemKeys, h.has); {
	case !h.has(priceKey) && (!ofSystems || !ownerUsesSystems):
		p.note(c.heading.says(costIsPrice, c.key))
		return priceKey
	case ofSystems || text.Fold(c.key) == string(successCost):
		p.note(c.heading.says(costOfSystems, c.key))
		return successCost
	default: // beside «Цена», «Стоимость» is the price times the quantity
		p.note(c.heading.says(remarkLeft, c.key))
		return ""
	}
}
