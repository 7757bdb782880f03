package pilot

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

// otherBody is how a form picks a target: each machine or pilot on foot once, and no wreck.
func otherBody(f rules.Filling, s *rules.Sheet) bool {
	return rules.Nearby(f, s) && bodyOf(f.State, s).ID == s.ID && bodyOf(f.State, f.Actor).ID != s.ID && !isWrecked(f.State, s)
}

var groundWorth = text.Say("{1} {2:+}", "{1} {2:+}")

// grounds gives each terrain its modifier. Flat is what leaving it out means.
func grounds(rules.Filling) (all []rules.Option) {
	for _, ground := range terrains {
		o := rules.Option{Label: new(groundWorth.With(words.Labelled(ground.name), ground.value))}
		if ground.name != flat {
			o.Value = rules.WordValue(ground.name)
		}
		all = append(all, o)
	}
	return all
}
