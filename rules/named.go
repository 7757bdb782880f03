package rules

// Named lists the sheets that an intent's line names: its actors, if it has any, and its arguments.
func (r *Registry) Named(in Intent) (sheets []ID) {
	sheets = append(sheets, in.Actors()...)
	if action := r.Action(in.Action, in.Kind); action != nil {
		for _, p := range action.Params {
			if p.Type == SheetRef && !p.Hidden {
				sheets = append(sheets, in.Args[p.Name].IDs()...)
			}
		}
	}
	return sheets
}
