package secrecy

import (
	"reflect"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// ErrUnsaid is the refusal that a player gets in place of one that could depend on a secret.
var ErrUnsaid = fault.Refused(Unsaid)

// Refusal returns a refusal as a player may read it. It is shown just when the rules give
// the same one on the public state, where no secret can have had a part in it, and it is
// not about a secret sheet alone: "has no such item" would confirm a guess.
func Refusal(registry *rules.Registry, public *rules.State, q rules.Question, refusal error) error {
	_, err := decideInPublic(registry, public, q)
	if err == nil || !reflect.DeepEqual(fault.From(err), fault.From(refusal)) {
		return ErrUnsaid
	}
	names := func(secret bool) bool {
		return text.AnyArg(fault.From(err).Message.Args, func(arg text.Arg) bool {
			id, err := rules.ParseID(arg.Sheet)
			return err == nil && isBlank(public, id) == secret
		})
	}
	if names(true) && !names(false) {
		return ErrUnsaid
	}
	return refusal
}

// PublicPreview is a player's preview of play that a secret has a part in: the line, and the working
// of their first roll. It reads only the public state, so previews cannot probe a secret sheet.
func PublicPreview(registry *rules.Registry, public *rules.State, q rules.Question) *events.Play {
	play := &events.Play{Intent: q.Intent, Veil: events.Partly}
	verdict, err := decideInPublic(registry, public, q)
	switch {
	case q.Intent.Args[rules.SecretParam.Name].Flag():
		play.Veil = events.Secret
	case isBlank(public, q.Intent.Actor) || verdict.Outcome.Borrowed:
		play.Veil = events.Closed
	case err == nil && len(verdict.Outcome.Rolls) > 0:
		if roll := verdict.Outcome.Rolls[0]; !roll.Secret && !isBlank(public, roll.Sheet) {
			roll.Faces, roll.Sources = nil, nil
			roll.Modifiers = slices.DeleteFunc(slices.Clone(roll.Modifiers), func(m rules.Modifier) bool { return isBlank(public, m.Of) })
			play.Outcome.Rolls = []rules.Roll{roll}
		}
	}
	play.Outcome.Scene = verdict.Outcome.Scene
	return play
}

func isBlank(st *rules.State, id rules.ID) bool {
	s := st.Sheet(id)
	return s != nil && s.Blank
}

// decideInPublic decides a question on the public state, with every die showing 1.
func decideInPublic(registry *rules.Registry, public *rules.State, q rules.Question) (rules.Verdict, error) {
	q.Dice.Draw = rules.DrawOnes
	return registry.Decide(WithStandIns(registry, public), q)
}

// WithStandIns gives blank sheets their kind's defaults, so that the rules do not take them for dead.
func WithStandIns(registry *rules.Registry, st *rules.State) *rules.State {
	var effects []rules.Effect
	for _, s := range st.Sheets {
		if !s.Blank {
			continue
		}
		builtIn := registry.For(nil).Kind(s.Kind).Fields
		for _, field := range registry.For(st).Kind(s.Kind).Fields {
			if _, known := builtIn.Find(field.Name); !known {
				continue // a file's kind works its defaults out itself, and starts its tracks full
			}
			if field.Type == rules.Number && !field.Many {
				effects = append(effects, rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: field.Name, N: max(field.Default.Number(), field.Min)})
			} else {
				effects = append(effects, rules.Effect{Op: rules.OpTrait, Sheet: s.ID, Key: field.Name, Value: field.Default})
			}
		}
	}
	if effects == nil {
		return st
	}
	return rules.Apply(st, effects)
}
