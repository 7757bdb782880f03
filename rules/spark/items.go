package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var itemFields = weaponFields.And(param.Rare(param.Flag(nucleon, "the energy that it gives is nucleon", "энергия, которую он даёт, — нуклеон")))

// handling costs no attack, since the rulebook asks none for drawing a weapon or using an item.
func handling(d *rules.Decision, s *rules.Sheet, h rules.Handling) error {
	c := view(d.State(), s)
	if h.Target != nil && h.Target.ID != s.ID {
		return firstRefusal(c.requireAble(d), c.requireReach(d, h.Target))
	}
	return c.requireAble(d)
}

// treated holds an item to the rules of healing and refuelling.
func treated(d *rules.Decision, s *rules.Sheet, item rules.Item) error {
	c := view(d.State(), s)
	suits := c.companion() != actionmaster || item.Traits[nucleon].Flag() || !item.Restores(energy)
	return firstRefusal(c.requireAlive(d), d.Require(suits, onlyNucleon, c))
}

var countsCharges = words.Phrase("counts-charges",
	"{1} has a weapon with charges for this ({2}), so the attack needs a listed weapon that is at hand and loaded",
	"{1}: для этого есть оружие с зарядами ({2}), поэтому атаковать можно только оружием из анкеты, не убранным и заряженным")

// discharge spends the charge of an attack. A weapon that is not listed would be a way never to run out.
// As in chooseWeapon, force records no waiver that a revision would miss.
func (c character) discharge(d *rules.Decision, w weapon, skill rules.Word) error {
	counted := slices.DeleteFunc(slices.Clone(c.Items), func(item rules.Item) bool { return !item.HasCharges() || !servesFor(item, skill) })
	standsIn := w.unlisted == skill || (w.unlisted == "" && skill == shooting && !w.item.HasCharges() && !servesFor(w.item, skill))
	if standsIn && len(counted) > 0 && !d.Revising() && !d.Arg(rules.ForceParam.Name).Flag() {
		return fault.Refused(countsCharges, c, itemNames(counted))
	}
	return d.SpendCharge(c.Sheet, w.item)
}
