package forms

import (
	"slices"

	"letopis/rules"
)

// narrow leaves a field only what some way of filling in the rest would let through, and finds out whether
// it can stay empty. Given are the answers that frame the form, and works is a way that the rules allow.
// It reports false for a field that is left with no use.
func (s *search) narrow(f *Field, given, works answers) bool {
	allowed := func(a answer) bool {
		_, err := s.complete(given.with(f.Key, a), works)
		return err == nil
	}
	switch {
	case !s.judges(), f.Key == rules.ForceParam.Name, f.Key == rules.DiceParam.Name:
		return true
	case f.Type == rules.Flag:
		return allowed(valued(rules.FlagValue(true)))
	case f.Many && f.param.Asking().Options != nil:
	default:
		f.Options = slices.DeleteFunc(f.Options, func(o Option) bool { return !allowed(o.answer) })
	}
	if f.Key == rules.ModParam.Name {
		return allowed(samples(f.param)[0])
	}
	// The rules would pin the only option anyway, so leaving it out is no choice of its own.
	foregone := f.param.Pinned && (f.param.Operand || f.Type == rules.SceneRef) && !f.Many && len(f.Options) == 1
	f.Required = f.Required || foregone || (isMain(f.param) && f.param.Asking().Recorded == nil && !allowed(answer{}))
	return true
}

// narrowRolls is for a form that is hindered as it stands. Its other fields keep all their options, to be seen
// or forced, but a roll is listed only if resting on it would get past the hindrance.
func (s *search) narrowRolls(from *Field, given answers) {
	from.Options = slices.DeleteFunc(from.Options, func(o Option) bool {
		if o.answer.none {
			return false
		}
		_, err := s.complete(given.with(from.Key, o.answer), nil)
		return err != nil
	})
}

// isEmpty reports an optional list with nothing in it to choose.
func (s *search) isEmpty(f *Field) bool {
	onlyNone := len(f.Options) == 1 && f.Options[0].answer.none && (f.Type == rules.ItemRef || !f.Main)
	return f.Listed && !f.Open && !f.Required && (len(f.Options) == 0 || onlyNone)
}
