package forms

import (
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/rules"
)

// actors reads a form's actor: nothing, a sheet, or the ids of a crowd with commas between. It returns at least
// one, which for nothing is the zero sheet. A form offers what the first can do, and its preview tries them all.
func (pr Presenter) actors(typed string) (all []*rules.Sheet, err error) {
	if typed == "" {
		return []*rules.Sheet{{}}, nil
	}
	if s, err := view.FindSheet(pr.Now, typed); err == nil || !strings.Contains(typed, ",") {
		return []*rules.Sheet{s}, err
	}
	for id := range strings.SplitSeq(typed, ",") {
		s, err := view.FindSheet(pr.Now, id)
		switch {
		case err != nil:
			return nil, err
		case len(all) == rules.MaxCrowd:
			return nil, fault.Invalid(crowdTooBig, rules.MaxCrowd)
		case !slices.Contains(all, s):
			all = append(all, s)
		}
	}
	return all, nil
}

var crowdTooBig = text.Say("at most {1} sheets can act together", "вместе могут действовать не больше {1} анкет")

func intentOf(action rules.Word, actors []*rules.Sheet) rules.Intent {
	in := rules.Intent{Action: action, Actor: actors[0].ID, Kind: actors[0].Kind}
	for _, s := range actors {
		if len(actors) > 1 {
			in.Crowd = append(in.Crowd, s.ID)
		}
	}
	return in
}

// sharedBy reports an action that all the sheets can take in one entry.
func (pr Presenter) sharedBy(actors []*rules.Sheet, a *rules.Action) bool {
	_, holdsLines := a.Params.Find(rules.LinesParam.Name)
	return (len(actors) == 1 || (a.Nature == rules.Play && !holdsLines)) &&
		!slices.ContainsFunc(actors, func(s *rules.Sheet) bool { return pr.Registry.Action(a.Name, s.Kind) != a })
}

// nameActors gives the form its actor, or its crowd.
func (pr Presenter) nameActors(form *Form, in rules.Intent) {
	form.Actor, form.ActorID = strings.Join(pr.ActorNames(in), ", "), strings.Join(rules.IDValue(in.Actors()...).Texts(), ",")
}

// Subject is the form's actor as [line.Compose] takes it. A crowd goes by ids, since a name may hold a comma.
func (form Form) Subject() string {
	if !strings.Contains(form.ActorID, ",") {
		return form.Actor
	}
	return "#" + strings.ReplaceAll(form.ActorID, ",", ",#")
}

// withoutOwnCrowd keeps the others of a crowd from the sheets that it could act on.
func (form *Form) withoutOwnCrowd(crowd []rules.ID) {
	for i, f := range form.Fields {
		if f.Type == rules.SheetRef {
			form.Fields[i].Options = slices.DeleteFunc(f.Options, func(o Option) bool { return slices.Contains(crowd, o.answer.Value.ID()) })
		}
	}
}
