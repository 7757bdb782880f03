package spark

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// How forms ask for Spark's arguments.

// living picks the others in the scene whose Spark has not gone out. The rules let the dead be shot at and cheered on.
func living(f rules.Filling, s *rules.Sheet) bool {
	return rules.Nearby(f, s) && !view(f.State, s).isDead()
}

func livingOperand(name rules.Word, en, ru string) rules.Param {
	return param.InForm(rules.Form{Sheets: living}, sheetOperand(name, en, ru))
}

// mayUseWeapon is true in a form that names no skill, as an attack's need not, and in one that names a combat skill.
func mayUseWeapon(f rules.Filling, _ rules.Word) bool {
	return !f.Args.Has(skillWord) || slices.Contains(combatSkills, f.Args[skillWord].Word())
}

var weaponForm = rules.Form{Unset: text.T("Automatic", "Автоматически"), None: text.T("Not on the sheet", "Не из анкеты")}

// inChecks asks for the weapon only once a combat skill is chosen, or if an item could have an edge.
func inChecks(all rules.Params) rules.Params {
	all = slices.Clone(all)
	for i, p := range all {
		if p.Name == weaponWord {
			all[i].Form = &rules.Form{Asked: func(f rules.Filling, _ rules.Word) bool {
				hasEdge := func(item rules.Item) bool { return item.Traits[edge].Number() != 0 }
				return slices.Contains(combatSkills, f.Args[skillWord].Word()) || slices.ContainsFunc(f.Actor.Items, hasEdge)
			}}
		}
	}
	return all
}

// specialitiesToName are the sheet's own, and those that anyone may name with the skill that is chosen.
func specialitiesToName(f rules.Filling) []rules.Option {
	all := rules.NameOptions(f.Actor.Traits[specialities].Texts()...)
	for _, open := range openSpecialities {
		if specialitySkills[open] == f.Args[skillWord].Word() {
			all = append(all, rules.WordOptions(open)...)
		}
	}
	return all
}

// situations are those of the actor's items that the rules cannot tell by themselves.
func situations(f rules.Filling) (all []rules.Option) {
	for _, item := range f.Actor.Items {
		for _, name := range item.Traits[when].Texts() {
			if !slices.Contains(occasions, rules.Word(name)) {
				all = append(all, rules.NameOptions(name)...)
			}
		}
	}
	return all
}

func hasMinicon(f rules.Filling, _ rules.Word) bool {
	return view(f.State, f.Actor).companion() == minicon
}

func nextPowerKills(f rules.Filling, _ rules.Word) bool {
	return view(f.State, f.Actor).sparkMargin().Sum() <= 0
}

func leansOnModule(f rules.Filling, _ rules.Word) bool {
	c := view(f.State, f.Actor)
	return c.inSuperMode() && c.exhaustion() > 0
}

func isUnrecorded(f rules.Filling, _ rules.Word) bool {
	return f.Args.Has(rules.FromParam.Name) && f.Args[rules.FromParam.Name].Entry() == 0
}

func harmsWeapon(f rules.Filling, _ rules.Word) bool {
	return slices.ContainsFunc(mishaps, func(m mishap) bool { return m.name == f.Args[consequence].Word() && m.needsWeapon() })
}

func livingOrSelf(f rules.Filling, s *rules.Sheet) bool { return s.ID == f.Actor.ID || living(f, s) }

// patientsFaults names a pair of systems only if both sides are hurt.
func patientsFaults(f rules.Filling) []rules.Option {
	s := f.Sheet(patient)
	if s == nil || s.Blank {
		return rules.WordOptions(repairable...)
	}
	c := character{Sheet: s}
	isSound := func(system rules.Word) bool { return len(c.faults(system, rules.Mark{})) == 0 }
	return rules.WordOptions(slices.DeleteFunc(slices.Clone(repairable), func(system rules.Word) bool {
		return !slices.ContainsFunc(s.Marks, func(m rules.Mark) bool { first, _ := m.Kind.Cut(); return first == system }) &&
			slices.ContainsFunc(sides(system), isSound)
	})...)
}

// mayBeWielded leaves out an item with no weapon's field, unless the sheet describes none: then any may be its weapon.
func mayBeWielded(_ *rules.Registry, _ *rules.State, holder *rules.Sheet, item rules.Item) bool {
	isDescribed := func(item rules.Item) bool { return slices.ContainsFunc(weaponFields.Names(), item.Traits.Has) }
	return !item.Stowed && (isDescribed(item) || servesFor(item, shooting) || (item.OnUse == nil && !slices.ContainsFunc(holder.Items, isDescribed)))
}
