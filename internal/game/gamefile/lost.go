package gamefile

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// Lost lists the ids in one version of a file that entries may name, and that another version no longer understands.
func Lost(r *rules.Registry, oldSource, newSource string) (lost []string) {
	old, _ := read(oldSource, r.For(nil))
	mended, _ := read(newSource, r.For(nil))
	if old == nil || mended == nil {
		return nil
	}
	kept := func(id rules.Word, found bool) bool {
		if !found {
			lost = append(lost, string(id))
		}
		return found
	}
	for _, k := range old.Kinds {
		now := mended.Kind(k.ID)
		if !kept(k.ID, now != nil) {
			continue
		}
		for _, key := range k.Keys {
			kept(key.ID, !key.IsField() || now.Key(text.FoldWord(string(key.ID))) != nil)
		}
		for _, key := range k.Items {
			kept(key.ID, now.ItemKey(text.FoldWord(string(key.ID))) != nil)
		}
	}
	for _, c := range old.Conditions {
		kept(c.ID, c.When != nil || conditionOf(mended, c.Mark) != nil)
	}
	for _, a := range old.Actions {
		i := slices.IndexFunc(mended.Actions, func(now *spec.Action) bool { return now.Is(a.ID) })
		if !kept(a.ID, i >= 0) {
			continue
		}
		for _, arg := range a.Args {
			kept(arg.ID, slices.ContainsFunc(mended.Actions[i].Args, func(now *spec.Argument) bool { return now.ID == arg.ID }))
		}
	}
	slices.Sort(lost)
	return slices.Compact(lost)
}
