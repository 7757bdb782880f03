package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var mishapDue = text.Say("The consequence of a critical failure", "Последствие критического провала")

func awaits(_ *rules.Sheet, open rules.Mark) *rules.Message {
	if open.Kind == fumble {
		return new(mishapDue.With())
	}
	return nil
}

func offers(st *rules.State, s *rules.Sheet, open rules.Mark) []rules.Offer {
	var all []rules.Offer
	offer := func(action rules.Word, args rules.Values, needs ...rules.Word) {
		args = args.With(rules.FromParam.Name, rules.EntryValue(open.ID.Entry))
		all = append(all, rules.Offer{Intent: rules.Intent{Action: action, Actor: s.ID, Kind: s.Kind, Args: args}, Needs: needs})
	}
	switch open.Kind {
	case fumble:
		for _, m := range mishaps {
			switch args := (rules.Values{consequence: rules.WordValue(m.name)}); {
			case m.skill != open.Traits[skillWord].Word(), m.needsWeapon() && weaponOf(open).unlisted == unarmed:
			case m.target != anAlly:
				offer(mishapWord, args)
			default:
				offer(mishapWord, args, target)
				all[len(all)-1].Unsure = true // the scene may have no ally in it
			}
		}
	case attacked:
		c, h := view(st, s), hitOf(open)
		canAnswer := h.answerable() && !h.helpless && !c.isHelpless() && (!c.countsAttacks() || c.attacksLeft().Sum() > 0)
		if canAnswer && !h.undodgeable && !h.countering && !h.exposed && c.canUse(dodge) {
			offer(dodge, nil)
		}
		foe := st.Sheet(open.Other)
		if canAnswer && c.canUse(attacks) && c.canUse(weaponWord) && foe != nil && !foe.Archived && foe.Scene == c.Scene && !c.isBystanderTo(foe) {
			for _, skill := range combatSkills {
				offer(counter, rules.Values{skillWord: rules.WordValue(skill)}, c.weaponNeeded(skill)...)
			}
		}
		if !h.hurt {
			offer(hurt, nil)
		}
		if !h.injured {
			offer(injure, nil)
		}
	}
	return all
}

// weaponNeeded asks for the weapon where the rules would not choose one.
func (c character) weaponNeeded(skill rules.Word) []rules.Word {
	if held := c.weaponsFor(skill); c.usesTargetmaster(skill) || len(held) == 0 || len(c.working(held)) == 1 {
		return nil
	}
	return []rules.Word{weaponWord}
}
