// Package rules is the kit that games are built from. It is pure: no I/O, clock
// or randomness.
//
// A game declares its sheet [Kind]s and [Action]s. [Registry.Decide] judges an
// [Intent] against a [State] and returns an [Outcome], whose [Effect]s [Apply]
// folds into the next state. Replaying history only applies effects, so a later
// fix to a rule cannot change the past.
//
// The rules are a function of the state, which may bring in games of its own: see [Registry.For].
//
// States, sheets and everything in them are immutable and may be shared.
package rules

import "letopis/internal/base/text"

type (
	// Word is the id of an action, argument, key, value or condition.
	Word = text.Word
	// Text is one string in English and Russian.
	Text = text.Text
	// Message is a stored phrase with its arguments, not yet in any language.
	Message = text.Message
)

// Limits of a campaign's state.
const (
	// MaxNumber bounds every stored number, in both directions.
	MaxNumber int64 = 1_000_000_000_000
	// MaxModifier bounds a modifier given by hand, in both directions.
	MaxModifier int64 = 1000
	// MaxName is the length of a name, in characters.
	MaxName = 60
	// MaxItems is how many different items a sheet holds.
	MaxItems = 200
	// MaxOpenRolls is how many open rolls of one kind a sheet keeps.
	MaxOpenRolls = 20
)
