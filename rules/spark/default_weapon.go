package spark

import (
	"maps"
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
)

var (
	whichWeapon = words.Phrase("which-weapon",
		"{1} has several weapons ({2}); name one with weapon=, or add weapon=none for one that is not listed",
		"{1}: оружия несколько ({2}); укажите нужное через оружие=… либо оружие=нет, если его нет среди предметов").
		InForms("{1} has several weapons ({2}); choose one", "{1}: оружия несколько ({2}); выберите нужное")
	noneWorks = words.Phrase("none-works",
		"{1} has no weapon in working order for this ({2}); add weapon=none for one that is not listed, or unarmed for Melee",
		"{1}: подходящее оружие неисправно ({2}); добавьте оружие=нет для того, которого нет среди предметов, или «без-оружия» для Ближнего боя").
		InForms("{1} has no weapon in working order for this ({2}); choose another, or fight unarmed",
			"{1}: подходящее оружие неисправно ({2}); выберите другое или бейте без оружия")
	idleWeapons = words.Phrase("idle-weapons", "{1} rolls without a listed weapon ({2}).", "{1}: бросок сделан без оружия из анкеты ({2}).")
)

// servesFor reports whether an item is a weapon for a combat skill: it says so,
// or it names no skill and has something to add to such an attack. One with charges and no other use for them shoots.
func servesFor(item rules.Item, skill rules.Word) bool {
	if own := item.Traits[skillWord].Word(); own != "" {
		return own == skill
	}
	inAttack := func(occasion rules.Word) bool {
		return occasion == skill || (occasion != dodge && !slices.Contains(skills, occasion))
	}
	listed := item.Traits[when].Words()
	hasEdge := item.Traits[edge].Number() != 0 && (len(listed) == 0 || slices.ContainsFunc(listed, inAttack))
	shoots := skill == shooting && item.HasCharges() && item.OnUse == nil
	return shoots || hasEdge || item.Traits[bonus].Number() != 0 || item.Traits[critical].Number() != 0
}

// weaponsFor lists the items at hand that serve for any of the skills.
func (c character) weaponsFor(skills ...rules.Word) []rules.Item {
	return slices.DeleteFunc(slices.Clone(c.Items), func(item rules.Item) bool {
		return item.Stowed || !slices.ContainsFunc(skills, func(skill rules.Word) bool { return servesFor(item, skill) })
	})
}

func (c character) working(items []rules.Item) []rules.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item rules.Item) bool {
		return item.IsEmpty() || slices.ContainsFunc(c.conditions, weapon{item: item}.isStoppedBy)
	})
}

// chooseWeapon pins the only weapon that an attack could mean, or the first of several alike, if its line says nothing of one.
// A ruling chooses none. Force stands for weapon=none, and records no waiver that a revision would miss.
func (c character) chooseWeapon(d *rules.Decision) error {
	skill, possible := d.Arg(skillWord).Word(), combatSkills
	if skill != "" {
		possible = []rules.Word{skill}
	}
	partnered := d.Arg(targetmaster).Flag() || (!d.Has(targetmaster) && slices.ContainsFunc(possible, c.usesTargetmaster))
	if d.Revising() || d.Has(weaponWord) || d.Arg(unarmed).Flag() || partnered {
		return nil
	}
	held := c.weaponsFor(possible...)
	switch working := c.working(held); {
	case len(working) > 0 && allAlike(working):
		d.Pin(weaponWord, rules.ItemValue(working[0]))
		return nil
	case len(held) == 0 || d.Arg(rules.ForceParam.Name).Flag():
		return nil
	case len(working) == 0 && slices.ContainsFunc(held, rules.Item.IsEmpty):
		d.Pin(weaponWord, rules.ItemValue(held[slices.IndexFunc(held, rules.Item.IsEmpty)])) // which is refused by name
		return nil
	case len(working) == 0:
		return fault.Refused(noneWorks, c, itemNames(held))
	default:
		return fault.Refused(whichWeapon, c, itemNames(working))
	}
}

// allAlike reports that weapons differ only in name, so that choosing among them changes no roll.
func allAlike(weapons []rules.Item) bool {
	return !slices.ContainsFunc(weapons, func(other rules.Item) bool {
		return !maps.EqualFunc(other.Traits, weapons[0].Traits, rules.Value.Equal) || !maps.Equal(other.Rule.Modifiers, weapons[0].Rule.Modifiers) ||
			other.HasCharges() != weapons[0].HasCharges()
	})
}

// noteIdleWeapons tells the table when Melee or Shooting is rolled without a weapon that could have served.
func (c character) noteIdleWeapons(d *rules.Decision, used weapon) {
	if idle := c.working(c.weaponsFor(used.unlisted)); len(idle) > 0 && slices.Contains(combatSkills, used.unlisted) {
		d.Note(idleWeapons, c, itemNames(idle))
	}
}

func itemNames(items []rules.Item) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Name
	}
	return names
}
