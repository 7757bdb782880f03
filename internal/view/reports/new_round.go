package reports

import (
	"letopis/events"
	"letopis/projections"
	"letopis/rules"
)

// NewRound is the start of a battle's next round.
type NewRound struct {
	Number int64
	// Scene is set once a campaign has more than one.
	Scene string
	// First is the sheet whose turn opened it, if any could act.
	First string
}

// RoundBegunBy returns nil unless the entry stands and has moved a battle on to another round.
func (pr Presenter) RoundBegunBy(e *projections.Entry) (begun *NewRound) {
	if e.Status != events.Standing {
		return nil
	}
	for _, effect := range e.Outcome.Effects {
		switch {
		case effect.Op == rules.OpRound:
			if begun = (&NewRound{Number: effect.N}); len(pr.Now.Scenes) > 1 {
				begun.Scene = pr.SceneName(pr.Now, effect.Scene)
			}
		case effect.Op == rules.OpTurn && begun != nil:
			begun.First = pr.SheetName(effect.Sheet)
		}
	}
	return begun
}
