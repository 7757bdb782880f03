package view

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/internal/line"
	"letopis/projections"
	"letopis/rules"
)

// habitDepth is how many of a sheet's entries are searched for its last roll of a kind.
const habitDepth = 40

func isTarget(p rules.Param) bool { return p.Type == rules.SheetRef && p.Required && !p.Many }

// habit returns the arguments of the actor's last such roll against somebody.
func (t *Teller) habit(action *rules.Action, in rules.Intent) (rules.Values, error) {
	if !action.Rolls || in.Actor.IsZero() || !slices.ContainsFunc(action.Params, isTarget) {
		return nil, nil
	}
	entries, err := t.reader.Latest(projections.Filter{Sheet: in.Actor, PlayOrder: true, Limit: habitDepth})
	for _, e := range slices.Backward(entries) {
		if e.Status == events.Standing && e.Action == in.Action && e.Intent.Actor == in.Actor {
			return e.Intent.Args, nil
		}
	}
	return nil, err
}

// repeated keeps what a roll cannot go without, such as a shot's distance, and a weapon that is still at hand.
func (t *Teller) repeated(f Field, p rules.Param, habit rules.Values) []string {
	if !p.Required || !habit.Has(p.Name) {
		return nil
	}
	spelt := line.Spell(t.now, p, habit[p.Name])
	offered := slices.ContainsFunc(f.Options, func(o Option) bool { return slices.Contains(spelt, o.Value) })
	if p.Type == rules.Number || (p.Type == rules.ItemRef && offered) {
		return spelt
	}
	return nil
}

// likely saves taps on a roll against somebody: it picks the only opponent, and
// the actor's best skill unless an item of theirs names one.
func (t *Teller) likely(action *rules.Action, in rules.Intent, p rules.Param) []string {
	actor := t.now.Sheet(in.Actor)
	if actor == nil || !p.Operand || !slices.ContainsFunc(action.Params, isTarget) {
		return nil
	}
	if isTarget(p) {
		others := slices.DeleteFunc(t.candidates(in, p), func(s *rules.Sheet) bool { return s == actor || t.owns(actor, s) || s.Scene != actor.Scene })
		if len(others) == 1 {
			return []string{others[0].Name}
		}
	}
	if p.Type != rules.Choice || slices.ContainsFunc(actor.Items, func(item rules.Item) bool { return item.Traits.Has(p.Name) }) {
		return nil
	}
	skills := slices.DeleteFunc(t.registry.Read(t.now, actor).Figures, func(f rules.Figure) bool { return !slices.Contains(p.Choices, f.Key) })
	if len(skills) == 0 {
		return nil
	}
	return []string{string(slices.MaxFunc(skills, func(a, b rules.Figure) int { return cmp.Compare(a.Value, b.Value) }).Key)}
}
