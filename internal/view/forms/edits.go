package forms

import (
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/decide/record"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

// recorded returns what an editing action would change, and nil for any other.
func (pr Presenter) recorded(in rules.Intent) rules.Values {
	values := rules.Values{}
	switch s := pr.Now.Sheet(in.Actor); {
	case in.Action == adjustAction && s != nil:
		for _, p := range pr.Registry.Fields(s) {
			if _, stored := s.Numbers[p.Name]; stored || p.Implied {
				values[p.Name] = rules.NumberValue(p.On(s))
			} else {
				values[p.Name] = s.Traits[p.Name]
			}
		}
	case in.Action == setAction:
		for _, p := range pr.Registry.Settings() {
			values[p.Name] = pr.Now.Setting(p)
		}
	case in.Action == permitAction:
		return record.Permissions(pr.Reader.Roster)
	case in.Action == record.RenameCampaign:
		values[nameKey] = rules.TextValue(pr.Reader.Name)
	default:
		return nil
	}
	return values
}

// arrange picks the main fields among the keys that an action takes from a kind of sheet or from the games.
func (s *search) arrange(form *Form, recorded rules.Values) {
	for i := range form.Fields {
		f := &form.Fields[i]
		_, fixed := s.action.Params.Find(f.Key)
		_, compound := f.Key.Cut()
		switch {
		case form.Kind != "" || form.Edits:
			f.Main = f.Main || (compound == "" && !f.param.Asking().Rare && (!fixed || recorded.Has(f.Key)))
			f.Main = f.Main || (form.Action == adjustAction && f.param.Track && compound == "")
		case form.Action == itemAction:
			_, own := s.Registry.Kind(s.in.Kind).ItemFields.Find(f.Key)
			f.Main = f.Main || (own && !f.param.Asking().Rare)
		}
	}
	switch form.Action {
	case adjustAction: // what goes up and down in play is what is most often set by hand
		putFirst(form.Fields, func(f Field) bool { return f.param.Track })
	case setAction:
		s.groupByGame(form.Fields)
	}
}

// groupByGame heads the house rules with their game, and folds away those of a game that nobody plays.
func (s *search) groupByGame(fields []Field) {
	for _, game := range sheets.Of(s.Presenter.Presenter).Games() {
		for i, f := range fields {
			if slices.ContainsFunc(game.Settings, func(own client.Setting) bool { return own.Key == f.Key }) {
				fields[i].Section, fields[i].Main = game.Title, f.Main && game.InPlay()
			}
		}
	}
}

// declaredRecord is [Presenter.recorded] for an action whose arguments say what they replace. See [rules.Form.Recorded].
func (pr Presenter) declaredRecord(action *rules.Action, in rules.Intent, q FormQuery) (values rules.Values) {
	f := rules.Filling{Registry: pr.Registry, State: pr.Now, Actor: pr.Now.Sheet(in.Actor), Args: in.Args}
	for _, p := range action.Params {
		named := strings.Join(q.Given[p.Name], "")
		if scene := pr.Now.SceneNamed(named); p.Type == rules.SceneRef && scene != nil {
			f.Args = f.Args.With(p.Name, rules.IDValue(scene.ID))
		} else if p.Type == rules.ItemRef && named != "" {
			f.Args = f.Args.With(p.Name, rules.ItemValue(rules.Item{Name: named}))
		}
	}
	for _, p := range action.Params {
		if recorded := p.Asking().Recorded; recorded != nil {
			values = values.With(p.Name, recorded(f))
		}
	}
	return values
}

// isTally reports an edit of a number that play moves too, such as experience or money.
func (f *Field) isTally() bool {
	_, errWas := strconv.Atoi(strings.Join(f.Was, ""))
	_, errNow := strconv.Atoi(strings.Join(f.Value, ""))
	return errWas == nil && errNow == nil && f.param.Relative && (f.param.Track || f.Key == rules.Money)
}

// asChange spells such an edit as key+=N, so that it keeps what is gained or lost before it is recorded.
func (f *Field) asChange() (key string, by []string) {
	was, _ := strconv.Atoi(f.Was[0]) // isTally has read both
	now, _ := strconv.Atoi(f.Value[0])
	return string(rules.Delta(f.Key)), []string{strconv.Itoa(now - was)}
}
