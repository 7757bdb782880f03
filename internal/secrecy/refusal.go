package secrecy

import (
	"reflect"

	"letopis/internal/fault"
	"letopis/rules"
)

// Refusal returns a refusal as a player may read it. It is shown just when the rules
// give the same one on the public state, where no secret can have had a part in it.
func Refusal(registry *rules.Registry, public *rules.State, q rules.Question, refusal error) error {
	q.Dice.Draw = func(roll rules.Roll, _ bool) {
		for i := range roll.Faces {
			roll.Faces[i] = 1
		}
	}
	_, err := registry.Decide(WithStandIns(registry, public), q)
	if err != nil && reflect.DeepEqual(fault.From(err), fault.From(refusal)) {
		return refusal
	}
	return fault.Refused(Unsaid)
}

// WithStandIns gives blank sheets their kind's defaults, so that the rules do not take them for dead.
func WithStandIns(registry *rules.Registry, st *rules.State) *rules.State {
	var effects []rules.Effect
	for _, s := range st.Sheets {
		for _, field := range registry.Kind(s.Kind).Fields {
			switch {
			case !s.Blank:
			case field.Type == rules.Number && !field.Many:
				effects = append(effects, rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: field.Name, N: max(field.Default.Number(), field.Min)})
			default:
				effects = append(effects, rules.Effect{Op: rules.OpTrait, Sheet: s.ID, Key: field.Name, Value: field.Default})
			}
		}
	}
	return rules.Apply(st, effects)
}
