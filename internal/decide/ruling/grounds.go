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
	for _, id := range r.For(st).NamedIn(st, in, rules.SheetRef, rules.SceneRef) {
		grounds = append(grounds, id.Entry)
	}
	slices.Sort(grounds)
	return slices.DeleteFunc(slices.Compact(grounds), func(seq rules.Seq) bool { return seq == 0 })
}
