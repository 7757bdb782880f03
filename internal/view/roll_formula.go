package view

import (
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/formula"
	"letopis/rules"
)

// fatesOf returns nil for dice that are all simply added, or have not been rolled.
func fatesOf(r rules.Roll) (told []client.DieFate) {
	var fates []formula.Fate
	counted := false
	switch {
	case len(r.Faces) == 0:
	case r.Shape != nil:
		fates, counted = r.Shape.Fates, countsDice(r)
	case r.Keep != 0:
		fates = formula.Keeping(r.Faces, r.Keep)
	}
	if !counted && !slices.ContainsFunc(fates, func(f formula.Fate) bool { return f != 0 }) {
		return nil
	}
	for _, f := range fates {
		succeeded := f&formula.Succeeded != 0
		told = append(told, client.DieFate{
			Rerolled: f&formula.Rerolled != 0, Dropped: f&formula.Dropped != 0, Exploded: f&formula.Exploded != 0,
			Succeeded: succeeded, Missed: counted && f.IsKept() && !succeeded,
		})
	}
	return told
}

// countsDice reads the suffixes as the formula did, since a roll with no success has no other sign of it.
func countsDice(r rules.Roll) bool {
	if !strings.ContainsAny(r.Shape.Suffixes, "<>=") {
		return false
	}
	f, err := formula.Parse("(1)d6" + r.Shape.Suffixes)
	return err == nil && f.Groups[0].Success != nil
}

// joinFormulas ties together the rolls of each formula that has several groups of dice.
func joinFormulas(told []client.Roll, rolls []rules.Roll) {
	var earlier int64
	pending := false
	for i, r := range rolls {
		pending = pending || (r.Aside && len(r.Faces) == 0)
		if told[i].Continued = i+1 < len(rolls) && rolls[i+1].Continues(); told[i].Continued {
			earlier += r.Total()
			continue
		}
		for j, m := range r.Modifiers {
			if term := &told[i].Modifiers[j]; pending && m.Source == rules.Calculation && !m.Aside {
				term.Pending, term.Value = true, 0
			}
		}
		if len(r.Faces) > 0 {
			told[i].Earlier = earlier
		}
		earlier, pending = 0, false
	}
}
