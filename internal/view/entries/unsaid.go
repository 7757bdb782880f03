package entries

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

// worthSaying drops the notes that their game leaves unsaid.
func (pr Presenter) worthSaying(notes []rules.Message) []rules.Message {
	for _, game := range pr.Registry.Games() {
		notes = slices.DeleteFunc(notes, func(note rules.Message) bool {
			return slices.ContainsFunc(game.Unsaid.Notes, func(p *text.Phrase) bool { return p.With().ID == note.ID })
		})
	}
	return notes
}

// idleFacts lists the facts that say nothing.
func (pr Presenter) idleFacts(facts rules.Numbers) (idle []rules.Word) {
	for _, game := range pr.Registry.Games() {
		for _, key := range game.Unsaid.Zeros {
			if n, stated := facts[key]; stated && n == 0 {
				idle = append(idle, key)
			}
		}
	}
	return idle
}

var nothingChanged = text.T("Nothing changed", "Ничего не изменилось")

// cameToNothing is for a file's action, whose entry would be a bare heading. A built-in one says so itself, or is refused.
func (pr Presenter) cameToNothing(e *projections.Entry) bool {
	o := &e.Outcome
	return e.Veil == "" && o.Result == "" && len(o.Effects)+len(o.Rolls)+len(o.Facts)+len(o.Notes)+len(o.Steps) == 0 &&
		pr.Registry.IsAdded(e.Intent)
}
