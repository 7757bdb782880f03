package forms

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/internal/game/line"
	"letopis/projections"
	"letopis/rules"
)

// habitDepth is how many of a sheet's entries are searched for its last roll of a kind.
const habitDepth = 40

func isTarget(p rules.Param) bool { return p.Type == rules.SheetRef && p.Required && !p.Many }

func isSkill(p rules.Param) bool { return p.Type == rules.Choice && p.Operand }

// itemsName reports a skill that a weapon can name. Only such a one has a likeliest value: the better.
func (pr Presenter) itemsName(actor *rules.Sheet, skill rules.Param) bool {
	field, _ := pr.Registry.Kind(actor.Kind).ItemFields.Find(skill.Name)
	return slices.Equal(field.Choices, skill.Choices)
}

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
	if actor != nil && pr.Registry.IsAdded(in) {
		return pr.guessItem(fields, actor, in)
	}
	if !action.Rolls || actor == nil || !slices.ContainsFunc(action.Params, isTarget) {
		return nil
	}
	habit, err := pr.habit(in)
	if err != nil {
		return err
	}
	reading := pr.Registry.Read(pr.Now, actor)
	weapon := pr.likelyWeapon(fields, action, actor, reading, habit)
	for i, f := range fields {
		switch p, _ := action.Params.Find(f.Key); {
		case f.Value != nil:
		case p.Type == rules.Number && p.Required: // such as a shot's distance
			fields[i].Value = line.Spell(pr.Now, p, habit[p.Name])
		case p.Type == rules.ItemRef:
			fields[i].Value = firstOffered(f, weapon.Name, habit[p.Name].ItemName(), onlyItem(f))
		case isSkill(p) && pr.itemsName(actor, p) && !weapon.Traits.Has(p.Name):
			fields[i].Value = bestOf(reading, f)
		}
	}
	return nil
}

// guessItem is for an action from a game's file. Its first item is the one last used, or else one that
// has keys of its own, as a weapon has and armour has not. Where items have no keys, it is the only one.
func (pr Presenter) guessItem(fields []Field, actor *rules.Sheet, in rules.Intent) error {
	i := slices.IndexFunc(fields, func(f Field) bool { return f.Type == rules.ItemRef })
	if i < 0 || fields[i].Value != nil {
		return nil
	}
	habit, err := pr.habit(in)
	likely, keys := []string{habit[fields[i].Key].ItemName()}, pr.Registry.Kind(actor.Kind).ItemFields.Names()
	for _, item := range actor.Items {
		if slices.ContainsFunc(keys, item.Traits.Has) || (len(keys) == 0 && len(actor.Items) == 1) {
			likely = append(likely, item.Name)
		}
	}
	fields[i].Value = firstOffered(fields[i], likely...)
	return err
}

// onlyItem is the one that the rules would pin, shown as chosen.
func onlyItem(f Field) string {
	if items := slices.DeleteFunc(slices.Clone(f.Options), func(o Option) bool { return !o.isUsual() }); len(items) == 1 && f.param.Pinned {
		return items[0].Value
	}
	return ""
}

func firstOffered(f Field, names ...string) []string {
	for _, name := range names {
		if _, offered := f.Option(name); offered {
			return []string{name}
		}
	}
	return nil
}

func bestOf(reading rules.Reading, skill Field) []string {
	figures := slices.DeleteFunc(slices.Clone(reading.Figures), func(f rules.Figure) bool { return firstOffered(skill, string(f.Key)) == nil })
	if len(figures) == 0 {
		return nil
	}
	return []string{string(slices.MaxFunc(figures, func(a, b rules.Figure) int { return cmp.Compare(a.Value, b.Value) }).Key)}
}

// likelyWeapon is for a roll whose skill an item can name. It is the one last used, or else the one for the actor's best skill.
func (pr Presenter) likelyWeapon(form []Field, action *rules.Action, actor *rules.Sheet, reading rules.Reading, habit rules.Values) (best rules.Item) {
	fields := pr.Registry.Kind(actor.Kind).ItemFields
	skill := slices.IndexFunc(action.Params, func(p rules.Param) bool { return isSkill(p) && pr.itemsName(actor, p) })
	held := slices.IndexFunc(action.Params, func(p rules.Param) bool { return p.Type == rules.ItemRef })
	if skill < 0 || held < 0 {
		return best
	}
	offered := func(item rules.Item) bool {
		own := item.Traits[action.Params[skill].Name].Text()
		otherSkill := func(f Field) bool {
			return f.Key == action.Params[skill].Name && f.Value != nil && own != "" && f.Value[0] != own
		}
		return !slices.ContainsFunc(form, otherSkill) &&
			slices.ContainsFunc(form, func(f Field) bool { return f.Type == rules.ItemRef && firstOffered(f, item.Name) != nil })
	}
	if last, still := actor.Item(habit[action.Params[held].Name]); still && offered(last) {
		return last
	}
	weapons := slices.DeleteFunc(slices.Clone(actor.Items), func(item rules.Item) bool {
		described := slices.ContainsFunc(fields.Names(), item.Traits.Has)
		return !described || !offered(item)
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
