package view

import (
	"letopis/internal/base/sentence"
	"letopis/projections"
	"letopis/rules"
)

// wordings say which entries have the words of each sentence. They err on the side
// of finding: "attacks" also finds the attack that a closer sentence tells as a shot.
func (pr *Presenter) wordings() (all []projections.Wording) {
	for _, game := range pr.Registry.Games() {
		for _, s := range game.Story {
			w := projections.Wording{Words: sentence.Constant(s.Text.In(pr.Lang)), Action: s.Action, Kinds: kindsOf(game, s)}
			if action := declarationOf(game, s.Action); action != nil && action.Decide != nil && !action.Bulk && !s.When.Not {
				w.Arg, w.Is = s.When.Arg, s.When.Is // only a line of play stores its arguments
			}
			all = append(all, w)
			for result, ending := range s.Endings {
				w.Words, w.Result = ending.In(pr.Lang), result
				all = append(all, w)
			}
		}
	}
	return all
}

func kindsOf(game rules.Game, s rules.Sentence) []rules.Word {
	if s.Kind != "" && s.Action != rules.Load { // a load has no actor
		return []rules.Word{s.Kind}
	}
	if action := declarationOf(game, s.Action); action != nil {
		return action.Kinds
	}
	return nil
}

func declarationOf(game rules.Game, name rules.Word) *rules.Action {
	for i := range game.Actions {
		if game.Actions[i].Name == name {
			return &game.Actions[i]
		}
	}
	return nil
}
