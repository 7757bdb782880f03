package rules

import (
	"slices"
	"strings"
)

// Theme is why an entry is worth retelling. An entry that has several takes the last in this list.
type Theme int

// The themes.
const (
	// Bookkeeping keeps an entry out of a recap, whatever else it matches.
	Bookkeeping Theme = iota + 1
	// Trade is any other change of belongings. What a fighter gets just after a battle counts as its loot.
	Trade
	Wound
	Loot
	Feat
	// Injury is harm that outlasts the blow.
	Injury
	Critical
	// Power is a use of something rare and costly.
	Power
	TurningPoint
)

// Highlight says which of a game's entries a recap tells. An entry must meet every field that is set.
type Highlight struct {
	Theme Theme
	// Kind is the actor's. Action and Result are the entry's own, or those of one of its steps.
	Kind, Action, Result Word
	// Arg must be given. If it is a flag, its label is told beside the headline.
	Arg Word

	// The rest are about one change to a sheet of the game, which is told too. A word matches a part of a compound.
	// Gains is a condition, Falls a figure, and Gets means more of an item.
	Gains, Falls Word
	Gets         bool
}

// OfChange reports whether the highlight is about a change to a sheet.
func (h Highlight) OfChange() bool { return h.Gains != "" || h.Falls != "" || h.Gets }

// FitsDeed reports whether an intent and its result are as the highlight asks.
func (h Highlight) FitsDeed(in Intent, result Word) bool {
	result, _ = result.Cut()
	return (h.Kind == "" || h.Kind == in.Kind) && (h.Action == "" || h.Action == in.Action) &&
		(h.Result == "" || h.Result == result) && (h.Arg == "" || in.Args[h.Arg].Flag() || in.Args[h.Arg].Text() != "")
}

// FitsChange reports whether a change is the one that the highlight asks for.
func (h Highlight) FitsChange(c Change) bool {
	first, rest := c.Key.Cut()
	is := func(w Word) bool { return w != "" && (w == first || w == rest) }
	switch c.What {
	case ConditionChange:
		return c.To > c.From && is(h.Gains)
	case FigureChange:
		isSlot := strings.ContainsAny(string(rest), "0123456789") // its row says as much
		return c.To < c.From && h.Falls != "" && h.Falls == first && !isSlot
	default:
		return c.What == ItemChange && c.To > c.From && h.Gets
	}
}

// Highlights lists those for a kind of sheet: its own game's, and those of the games that serve every kind.
func (r *Registry) Highlights(kind Word) (all []Highlight) {
	for i := range r.games {
		if game := &r.games[i]; len(game.Kinds) == 0 || slices.ContainsFunc(game.Kinds, func(k Kind) bool { return k.Name == kind }) {
			all = append(all, game.Highlights...)
		}
	}
	return all
}
