package forms

import (
	"cmp"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

// FormQuery picks a form: by a line that it starts from, or by its action.
type FormQuery struct {
	Line          string
	Actor, Action string
	// Kind is the kind of sheet to add, and Entry the entry that a ruling or a record concerns.
	Kind  rules.Word
	Entry rules.Seq
}

// Form is an action's declaration, with what this campaign offers for each argument.
type Form struct {
	Verb
	Actor, ActorID string
	Kind           rules.Word
	// Kinds are the alternatives to Kind.
	Kinds []view.Option
	Entry rules.Seq
	// Edits means that the fields start from what is recorded, and only those that differ count.
	Edits  bool
	Fields []Field
}

// Verb is an action that the viewer may take.
type Verb struct {
	Action      rules.Word
	Label, Help string
	Rolls       bool
	// Own marks an action of the sheet's own game, and OnEntry one that needs an entry.
	Own, OnEntry bool
}

// The actions whose forms are more than their declarations.
const (
	AddAction     rules.Word = "add"
	AmendAction              = rules.Word(events.Amend)
	DisputeAction            = rules.Word(events.Disputed)
	adjustAction  rules.Word = "adjust"
	itemAction    rules.Word = "item"
	setAction     rules.Word = "set"
	permitAction             = rules.Word(events.Permitted)

	// KindKey is the argument of add that decides its other fields.
	KindKey rules.Word = "kind"
)

var notYourAction = text.Say("you cannot take the action “{1}” here", "действие «{1}» вам здесь недоступно")

// Verbs lists what the viewer may do for a sheet or, without one, for the table.
func (pr Presenter) Verbs(sheet string) ([]Verb, error) {
	actor, err := pr.optionalSheet(sheet)
	if err != nil {
		return nil, err
	}
	var verbs []Verb
	for _, a := range pr.Registry.Actions() {
		if pr.Registry.Action(a.Name, actor.Kind) == a && pr.mayTake(a, actor.ID) {
			verbs = append(verbs, pr.verb(a))
		}
	}
	return verbs, nil
}

func (pr Presenter) optionalSheet(typed string) (*rules.Sheet, error) {
	if typed == "" {
		return &rules.Sheet{}, nil
	}
	return view.FindSheet(pr.Now, typed)
}

func (pr Presenter) mayTake(a *rules.Action, actor rules.ID) bool {
	return pr.IsGM() || (pr.Member.Role == events.Player && !a.GM && (actor.IsZero() || pr.Plays(actor)))
}

func (pr Presenter) verb(a *rules.Action) Verb {
	entry, _ := a.Params.Find(ruling.EntryParam().Name)
	return Verb{Action: a.Name, Label: a.Words.Label(a.Name, pr.Lang), Help: a.Help.In(pr.Lang), Rolls: a.Rolls, Own: len(a.Kinds) > 0, OnEntry: entry.Required}
}

// Form tells the fields of one action.
func (pr Presenter) Form(q FormQuery) (Form, error) {
	in, err := pr.formIntent(q)
	if err != nil {
		return Form{}, err
	}
	action := pr.Registry.Action(in.Action, in.Kind)
	switch {
	case action == nil:
		return Form{}, fault.Unknown(view.NoAction, string(in.Action))
	case !pr.mayTake(action, in.Actor):
		return Form{}, fault.Forbidden(notYourAction, action.Words.Label(in.Action, pr.Lang))
	}
	form := Form{Verb: pr.verb(action), Actor: pr.SheetName(in.Actor)}
	if !in.Actor.IsZero() {
		form.ActorID = in.Actor.String()
	}
	if _, onEntry := action.Params.Find(ruling.EntryParam().Name); onEntry {
		form.Entry = cmp.Or(q.Entry, in.Args[ruling.EntryParam().Name].Entry())
	}
	if in.Action == AmendAction && form.Entry != 0 {
		return pr.amendment(form)
	}
	if in.Action == DisputeAction && form.Entry != 0 {
		if proposing, err := pr.amendment(form); err == nil { // otherwise the plain form will do
			return proposing, nil
		}
	}
	words := pr.Registry.Words(in)
	if in.Action == AddAction {
		kinds, _ := action.Params.Find(KindKey)
		form.Kind, form.Kinds = cmp.Or(q.Kind, in.Args[KindKey].Word(), kinds.Choices[0]), pr.choices(nil, kinds)
		in.Args, words = in.Args.With(KindKey, rules.WordValue(form.Kind)), pr.Registry.Kind(form.Kind).Words
	}
	recorded := pr.recorded(in)
	form.Edits = recorded != nil
	for _, p := range action.AllParams(pr.Registry, pr.Now, in) {
		if (p.Name == KindKey && form.Kind != "") || (p.Name == ruling.EntryParam().Name && form.Entry != 0) || !pr.mayGive(p) {
			continue
		}
		f := pr.field(words, in, p, recorded)
		if _, fixed := action.Params.Find(p.Name); form.Kind != "" || form.Edits {
			_, compound := p.Name.Cut()
			f.Main = f.Main || (compound == "" && (!fixed || recorded.Has(p.Name)))
		}
		if in.Action == itemAction {
			_, own := pr.Registry.Kind(in.Kind).ItemFields.Find(p.Name)
			f.Main = f.Main || own
		}
		if v, given := in.Args[p.Name]; given {
			f.Value, f.Main = spellGiven(pr.Now, p, v), p.Type != rules.EntryRef
		} else if f.Required && f.Type == rules.ItemRef && len(f.Options) == 1 {
			f.Value = []string{f.Options[0].Value}
		}
		form.Fields = append(form.Fields, f)
	}
	if q.Line == "" {
		err = pr.guess(form.Fields, action, in)
	}
	return form, err
}

// spellGiven keeps an explicit none, which differs from leaving a pinned argument out.
func spellGiven(st *rules.State, p rules.Param, v rules.Value) []string {
	if spelt := line.Spell(st, p, v); spelt != nil || p.Type != rules.EntryRef {
		return spelt
	}
	return []string{string(rules.None)}
}

func (pr Presenter) formIntent(q FormQuery) (rules.Intent, error) {
	if q.Line == "" {
		actor, err := pr.optionalSheet(q.Actor)
		if err != nil {
			return rules.Intent{}, err
		}
		return rules.Intent{Action: rules.Word(q.Action), Actor: actor.ID, Kind: actor.Kind}, nil
	}
	l, err := line.Parse(q.Line)
	if err != nil {
		return rules.Intent{}, err
	}
	command, err := l.Draft(pr.Registry, pr.Now)
	return command.Intent, err
}

func (pr Presenter) mayGive(p rules.Param) bool {
	switch p.Name {
	case rules.ForceParam.Name:
		return pr.IsGM()
	case rules.DiceParam.Name:
		return pr.IsGM() || pr.Reader.Roster.EnteredDice || p.Type != rules.Number
	default:
		return !p.Hidden && (!p.GM || pr.IsGM())
	}
}

// recorded returns what an editing action would change, and nil for any other.
func (pr Presenter) recorded(in rules.Intent) rules.Values {
	values := rules.Values{}
	switch s := pr.Now.Sheet(in.Actor); {
	case in.Action == adjustAction && s != nil:
		for _, p := range pr.Registry.Fields(s) {
			if n, stored := s.Numbers[p.Name]; stored {
				values[p.Name] = rules.NumberValue(n)
			} else {
				values[p.Name] = s.Traits[p.Name]
			}
		}
	case in.Action == setAction:
		for _, p := range pr.Registry.Settings() {
			values[p.Name] = pr.Now.Setting(p)
		}
	case in.Action == permitAction:
		values["public"], values["entered-dice"] = rules.FlagValue(pr.Reader.Roster.Public), rules.FlagValue(pr.Reader.Roster.EnteredDice)
	default:
		return nil
	}
	return values
}
