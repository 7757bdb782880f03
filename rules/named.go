package rules

import "slices"

// Named lists the sheets that an intent's line names: its actors, if it has any, its arguments, those in its formulas, and those of the lines that it holds.
func (r *Registry) Named(in Intent) (sheets []ID) {
	sheets = append(sheets, in.Actors()...)
	if action := r.Action(in.Action, in.Kind); action != nil {
		for _, p := range action.Params {
			if p.Type == SheetRef && !p.Hidden {
				sheets = append(sheets, in.Args[p.Name].IDs()...)
			}
		}
		sheets = append(sheets, in.Args.sheetsInFormulas()...)
		for i := 0; !action.Bulk && i < len(in.Steps); i++ {
			sheets = append(sheets, r.Named(in.Steps[i])...)
		}
	}
	return sheets
}

// NamedIn lists the actors of an intent and of its steps, and their arguments of some types, the fields that they set among them.
func (r *Registry) NamedIn(st *State, in Intent, types ...Type) []ID {
	named := slices.Clone(in.Actors())
	if action := r.Action(in.Action, in.Kind); action != nil {
		params := action.AllParams(r, st, in)
		for i := range params {
			if p := &params[i]; !p.Hidden && slices.Contains(types, p.Type) {
				named = append(named, in.Args[p.Name].IDs()...)
			} else if p.TakesFormula() && slices.Contains(types, SheetRef) {
				named = slices.Concat(named, in.Args[p.Name].Formula().Sheets(), in.Args[Delta(p.Name)].Formula().Sheets())
			}
		}
	}
	for _, step := range in.Steps {
		named = append(named, r.NamedIn(st, step, types...)...)
	}
	return named
}
