package forms

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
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
	// Given is what the fields hold, by key. With Whole, a field that it lacks has been emptied.
	Given map[rules.Word][]string
	Whole bool
	// Final means that the form is being recorded, so nothing may be filled in that nobody has seen.
	Final bool
}

// Form is an action's declaration, with what this campaign offers for each argument.
type Form struct {
	Verb
	Actor, ActorID string
	// ActorKind is the kind of the sheet that acts, and Kind that of the sheet being made.
	ActorKind, Kind rules.Word
	// Kinds are the alternatives to Kind.
	Kinds []view.Option
	Entry rules.Seq
	// Edits means that the fields start from what is recorded, and only those that differ count.
	Edits  bool
	Fields []Field

	lang text.Lang
	// waits means that it may be a proposal, which a GM accepts when the numbers have moved on.
	waits bool
	// pasted are the arguments that were read from pasted text, and unread is why none could be.
	pasted map[string][]string
	unread error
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
	nameKey rules.Word = "name"
)

var notYourAction = text.Say("you cannot take the action “{1}” here", "действие «{1}» вам здесь недоступно")

// Form tells the fields of one action.
func (pr Presenter) Form(ctx context.Context, q FormQuery) (Form, error) {
	in, err := pr.formIntent(q)
	if err != nil {
		return Form{}, err
	}
	action := pr.Registry.Action(in.Action, in.Kind)
	switch {
	case action == nil:
		return Form{}, fault.Unknown(view.NoAction, string(in.Action))
	case pr.Archived() && !record.InArchive(action.Name):
		return Form{}, record.ErrArchived
	case !pr.mayTake(action, in.Actor):
		return Form{}, fault.Forbidden(notYourAction, pr.verb(action, in.Actor).Label)
	}
	form := Form{Verb: pr.verb(action, in.Actor), ActorKind: in.Kind, lang: pr.Lang, waits: !pr.IsGM() && in.Action == adjustAction}
	pr.nameActors(&form, in)
	if _, onEntry := action.Params.Find(ruling.EntryParam().Name); onEntry && action.Nature != rules.Play {
		form.Entry = cmp.Or(q.Entry, in.Args[ruling.EntryParam().Name].Entry())
	}
	switch {
	case in.Action == AmendAction && form.Entry != 0:
		return pr.amendment(ctx, form, q)
	case in.Action == DisputeAction && form.Entry != 0:
		if proposing, err := pr.amendment(ctx, form, q); err == nil { // otherwise the plain form will do
			return proposing, nil
		}
	case in.Action == AddAction:
		return pr.newSheet(ctx, form, in, q)
	}
	s := pr.newSearch(ctx, pr.playable(), action, in)
	if s.ask(action.AllParams(pr.Registry, pr.Now, in)); action.Nature != rules.Play {
		if s.params, err = pr.withLists(s.params, form.Entry, q, in); err != nil {
			return form, err
		}
	}
	recorded := pr.recorded(in)
	if recorded == nil {
		recorded = pr.declaredRecord(action, in, q)
	}
	form.Edits = recorded != nil
	s.fill(&form, pr.Registry.Words(in), start{q: q, line: in.Args, recorded: recorded})
	s.arrange(&form, recorded)
	form.withoutOwnCrowd(in.Crowd)
	if q.Line == "" && !q.Whole {
		err = pr.guess(form.Fields, action, in)
	}
	return form, cmp.Or(s.stopped, err)
}

func (pr Presenter) formIntent(q FormQuery) (rules.Intent, error) {
	if q.Line == "" {
		actors, err := pr.actors(q.Actor)
		if err != nil {
			return rules.Intent{}, err
		}
		return intentOf(rules.Word(q.Action), actors), nil
	}
	l, err := line.Parse(q.Line)
	if err != nil {
		return rules.Intent{}, err
	}
	command, err := l.Draft(pr.Registry, pr.Now)
	return command.Intent, err
}

// Ready reports whether there is anything in the form to preview.
func (form Form) Ready() bool {
	if form.unread != nil {
		return true
	}
	if args, _ := form.Args(); form.Edits && len(args) == 0 {
		return false
	}
	return !slices.ContainsFunc(form.Fields, func(f Field) bool { return f.Required && f.Value == nil })
}

// Args are the arguments that the form asks for, as [line.Compose] takes them: in a form that edits, those
// that differ from what was. One that was emptied is none, and a flag that was unticked is no.
func (form Form) Args() (map[string][]string, error) {
	args := map[string][]string{}
	maps.Copy(args, form.pasted)
	for _, f := range form.Fields {
		if slices.Equal(f.Value, f.Was) || (f.Pasted && form.Kind != "") {
			continue
		}
		key := string(f.Key)
		switch a, _ := f.answer(); {
		case a.flag != nil:
			args[string(a.flag.Name)] = []string{view.Yes.EN}
			for implied, v := range a.flag.Asking().Implies {
				if args[string(implied)] == nil {
					args[string(implied)] = v.Texts()
				}
			}
		case f.Type == rules.ItemRef && slices.Equal(f.Value, []string{string(rules.None)}): // no item can have that name
			args[key] = nil
		case f.Type == rules.Flag && f.Value == nil: // none would give a house rule its default
			args[key] = []string{view.No.EN}
		case form.waits && f.isTally():
			key, by := f.asChange()
			args[key] = by
		case f.Value == nil && isChange(f.Key):
			args[key] = []string{"0"}
		default:
			args[key] = f.Value
		}
	}
	if form.Kind != "" {
		args[string(KindKey)] = []string{string(form.Kind)}
	}
	return args, form.unread
}
