package age

import (
	"slices"

	"letopis/rules"
)

var justDrawn = words.Phrase("just-drawn", "{1} has readied an item this round, and can put one away in the next", "{1}: в этом раунде предмет уже доставали, убрать что-то можно в следующем")

// handleItem gives a round one item readied and one used. Otherwise a weapon would be out only for its own attack, and never there to be knocked away.
func handleItem(d *rules.Decision, s *rules.Sheet, h rules.Handling) error {
	c := deciding(d).character(s)
	inHand := need(c.marksOn(disarmed, h.Item.Name) == nil, isDropped, c, h.Item.Name)
	switch h.Action {
	case rules.Drop: // letting go is a free action
		return refusal(d, c.isUp(), c.isUntied())
	case rules.Stow:
		return c.act(d, inHand, need(!c.hasUsed(rules.Equip), justDrawn, c))
	default:
		return c.act(d, inHand, c.try(d, h.Action))
	}
}

func treated(d *rules.Decision, s *rules.Sheet, _ rules.Item) error {
	return refusal(d, need(!s.Marks.Has(dead), isDead, s), need(!s.Marks.Has(destroyed), isDestroyed, s))
}

// spentWeapon finds the item with charges to reload, the character's own or the vehicle's: the one named, or else the first.
func (c character) spentWeapon(name string) (*rules.Sheet, rules.Item, bool) {
	for _, holder := range c.armouries() {
		if item, held := holder.ItemNamed(name); held && item.Charges.Spent > 0 {
			return holder, item, true
		}
		if i := slices.IndexFunc(holder.Items, func(item rules.Item) bool { return item.Charges.Spent > 0 }); i >= 0 && name == "" {
			return holder, holder.Items[i], true
		}
	}
	return nil, rules.Item{}, false
}

func (c character) armouries() []*rules.Sheet {
	if v, aboard := c.ride(); aboard {
		return []*rules.Sheet{c.Sheet, v.Sheet}
	}
	return []*rules.Sheet{c.Sheet}
}

// refill is the reload of a weapon that counts charges, and has not run dry by the dice.
func (c character) refill(d *rules.Decision) (found bool, err error) {
	holder, item, found := c.spentWeapon(d.Arg(weaponWord).Text())
	if !found {
		return false, nil
	}
	d.Pin(weaponWord, rules.TextValue(item.Name))
	d.ActThrough(holder)
	return true, d.Refill(holder, item)
}
