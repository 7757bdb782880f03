package ruling

import (
	"slices"

	"letopis/rules"
)

// Grounds lists the entries that an intent cannot be moved before: the one that it answers,
// and those that made the sheets and scenes that it names.
func Grounds(r *rules.Registry, st *rules.State, in rules.Intent) []rules.Seq {
	grounds := []rules.Seq{in.Args[rules.FromParam.Name].Entry()}
	for _, share := range in.Shares {
		grounds = append(grounds, share.Pins[rules.FromParam.Name].Entry())
	}
	for _, id := range namedIn(r, st, in) {
		grounds = append(grounds, id.Entry)
	}
	slices.Sort(grounds)
	return slices.DeleteFunc(slices.Compact(grounds), func(seq rules.Seq) bool { return seq == 0 })
}

// namedIn lists the sheets and scenes in an intent.
func namedIn(r *rules.Registry, st *rules.State, in rules.Intent) []rules.ID {
	named := slices.Clone(in.Actors())
	if action := r.Action(in.Action, in.Kind); action != nil {
		for _, p := range action.AllParams(r, st, in) {
			if !p.Hidden && (p.Type == rules.SheetRef || p.Type == rules.SceneRef) {
				named = append(named, in.Args[p.Name].IDs()...)
			}
		}
	}
	for _, step := range in.Steps {
		named = append(named, namedIn(r, st, step)...)
	}
	return named
}
