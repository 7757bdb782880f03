package forms

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// habitDepth is how many of a sheet's entries are searched for its last roll of a kind.
const habitDepth = 40

func isTarget(p rules.Param) bool { return p.Type == rules.SheetRef && p.Required && !p.Many }

func isSkill(p rules.Param) bool { return p.Type == rules.Choice && p.Operand }

// habit returns the arguments of the actor's last such action.
func (pr Presenter) habit(in rules.Intent) (rules.Values, error) {
	entries, err := pr.Reader.Latest(projections.Filter{Sheet: in.Actor, PlayOrder: true, Limit: habitDepth})
	for _, e := range slices.Backward(entries) {
		if e.Status == events.Standing && e.Action == in.Action && e.Intent.Actor == in.Actor {
			return e.Intent.Args, nil
		}
	}
	return nil, err
}

// guess fills in what a roll against somebody most likely has, which saves taps.
func (pr Presenter) guess(fields []Field, action *rules.Action, in rules.Intent) error {
	actor := pr.Now.Sheet(in.Actor)
	if !action.Rolls || actor == nil || !slices.ContainsFunc(action.Params, isTarget) {
		return nil
	}
	habit, err := pr.habit(in)
	if err != nil {
		return err
	}
	reading := pr.Registry.Read(pr.Now, actor)
	weapon := pr.likelyWeapon(action, actor, reading, habit)
	for i, f := range fields {
		switch p, _ := action.Params.Find(f.Key); {
		case f.Value != nil:
		case isTarget(p) && p.Operand:
			fields[i].Value = pr.onlyOpponent(in, p)
		case p.Type == rules.Number && p.Required: // such as a shot's distance
			fields[i].Value = line.Spell(pr.Now, p, habit[p.Name])
		case p.Type == rules.ItemRef:
			fields[i].Value = firstOffered(f, habit[p.Name].ItemName(), weapon.Name)
		case isSkill(p) && !weapon.Traits.Has(p.Name):
			fields[i].Value = bestOf(reading, p.Choices)
		}
	}
	return nil
}

func (pr Presenter) onlyOpponent(in rules.Intent, p rules.Param) []string {
	actor := pr.Now.Sheet(in.Actor)
	others := slices.DeleteFunc(pr.candidates(in, p), func(s *rules.Sheet) bool { return s == actor || pr.owns(actor, s) || s.Scene != actor.Scene })
	if len(others) != 1 {
		return nil
	}
	return []string{others[0].Name}
}

func firstOffered(f Field, names ...string) []string {
	for _, name := range names {
		if slices.ContainsFunc(f.Options, func(o view.Option) bool { return o.Value == name }) {
			return []string{name}
		}
	}
	return nil
}

func bestOf(reading rules.Reading, skills []rules.Word) []string {
	figures := slices.DeleteFunc(slices.Clone(reading.Figures), func(f rules.Figure) bool { return !slices.Contains(skills, f.Key) })
	if len(figures) == 0 {
		return nil
	}
	return []string{string(slices.MaxFunc(figures, func(a, b rules.Figure) int { return cmp.Compare(a.Value, b.Value) }).Key)}
}

// likelyWeapon is for a roll whose skill an item can name. It is the one last used, or else the one for the actor's best skill.
func (pr Presenter) likelyWeapon(action *rules.Action, actor *rules.Sheet, reading rules.Reading, habit rules.Values) (best rules.Item) {
	fields := pr.Registry.Kind(actor.Kind).ItemFields
	skill := slices.IndexFunc(action.Params, func(p rules.Param) bool { return isSkill(p) && slices.Contains(fields.Names(), p.Name) })
	held := slices.IndexFunc(action.Params, func(p rules.Param) bool { return p.Type == rules.ItemRef })
	if skill < 0 || held < 0 {
		return best
	}
	if last, still := actor.Item(habit[action.Params[held].Name]); still {
		return last
	}
	suits := action.Params[held].SuitsItem
	weapons := slices.DeleteFunc(slices.Clone(actor.Items), func(item rules.Item) bool {
		described := slices.ContainsFunc(fields.Names(), item.Traits.Has)
		return !described || (suits != nil && !suits(pr.Registry, pr.Now, actor, item))
	})
	rating := func(item rules.Item) int64 {
		figure, _ := reading.Figure(item.Traits[action.Params[skill].Name].Word())
		return figure.Value
	}
	if len(weapons) == 0 {
		return best
	}
	return slices.MaxFunc(weapons, func(a, b rules.Item) int { return cmp.Compare(rating(a), rating(b)) })
}
