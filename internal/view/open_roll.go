package view

import "letopis/rules"

// OpenRoll names one of a sheet's open rolls, and says what it waits for, if anything.
func (pr *Presenter) OpenRoll(s *rules.Sheet, m rules.Mark) (label, owes string) {
	kind := pr.Registry.Kind(s.Kind)
	label, owes = pr.Named(kind.Words, m.Kind, m.Name), kind.Words.Label(m.Owes, pr.Lang)
	if kind.Awaits == nil || s.Blank {
		return label, owes
	}
	switch told := kind.Awaits(s, m); {
	case told == nil:
		return label, owes
	case m.Owes == "":
		return pr.Message(*told), owes
	default:
		return label, pr.Message(*told)
	}
}

// rollName is the word that a roll is read under.
func (pr *Presenter) rollName(r rules.Roll) rules.Word {
	r, _ = r.CutSlot()
	if s := pr.Names.Sheet(r.Sheet); s != nil {
		if name := pr.Registry.Kind(s.Kind).RollName; name != nil {
			return name(r)
		}
	}
	return r.Name
}
