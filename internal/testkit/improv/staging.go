package improv

import (
	"cmp"
	"slices"

	"letopis/rules"
)

// crowded now and then puts several sheets of one kind in the place of the actor, or of a sheet that it names.
func (p *Player) crowded(st *rules.State, action *rules.Action, in rules.Intent) rules.Intent {
	if !p.OneIn(6) {
		return in
	}
	if param := Pick(p, action.Params); param.TakesCrowd() && in.Args.Has(param.Name) {
		in.Args = in.Args.With(param.Name, rules.IDValue(p.alike(st, in.Args[param.Name].ID())...))
	} else if crowd := p.alike(st, in.Actor); len(crowd) > 1 {
		in.Crowd = crowd
	}
	return in
}

// alike returns a sheet with up to two more of its kind.
func (p *Player) alike(st *rules.State, id rules.ID) []rules.ID {
	all := []rules.ID{id}
	for _, s := range st.Sheets {
		if first := st.Sheet(id); first != nil && s != first && s.Kind == first.Kind && len(all) < 3 && !p.OneIn(3) {
			all = append(all, s.ID)
		}
	}
	return all
}

// staging gives up secrets and minds the scenes, with lines that need a name which already exists.
// Without it most sheets would soon be offstage or shut in a closed scene.
func (p *Player) staging(st *rules.State, s *rules.Sheet) (_ rules.Intent, due bool) {
	of := func(action rules.Word, args rules.Values) (rules.Intent, bool) {
		return rules.Intent{Action: action, Actor: s.ID, Kind: s.Kind, Args: args}, true
	}
	hidden := slices.IndexFunc(s.Items, func(item rules.Item) bool { return item.Secret })
	switch {
	case s.Offstage && p.OneIn(3):
		return of("enter", nil)
	case s.Secret && p.OneIn(20):
		return of("unveil", rules.Values{"name": {}})
	case hidden >= 0 && p.OneIn(20):
		return of("unveil", rules.Values{"name": rules.TextValue(s.Items[hidden].Name)})
	case st.Scene(s.Scene).Closed && p.OneIn(2):
		return reopening(st.Scene(s.Scene)), true
	case len(st.Scenes) > 1 && p.OneIn(25):
		return sceneLine(Pick(p, st.Scenes), rules.Values{"sheets": rules.IDValue(s.ID), "guest": yes, "close": no}), true
	case s.Lines != nil && p.OneIn(6):
		return of("forget", nil)
	case p.OneIn(100):
		return sceneLine(Pick(p, st.Scenes), rules.Values{"close": yes}), true
	default:
		return rules.Intent{}, false
	}
}

var yes, no = rules.FlagValue(true), rules.FlagValue(false)

func sceneLine(scene *rules.Scene, args rules.Values) rules.Intent {
	return rules.Intent{Action: "scene", Args: args.With("name", rules.TextValue(cmp.Or(scene.Name, string(rules.MainScene))))}
}

func reopening(scene *rules.Scene) rules.Intent {
	return sceneLine(scene, rules.Values{"reopen": yes, "close": no})
}
