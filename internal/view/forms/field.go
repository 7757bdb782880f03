package forms

import (
	"cmp"
	"slices"
	"strconv"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

// Field is one argument of a form. Its values are spelt as [line.Compose] reads them.
type Field struct {
	Key            rules.Word
	Label, Help    string
	Type           rules.Type
	Required, Many bool
	// Central marks what the action is about, such as its target.
	Central bool
	// Main marks a field that most uses need. The rest can be folded away.
	Main bool
	// Guessed marks a flag that the rules fill in when it is left out, so that no differs from nothing.
	Guessed bool
	// Options are all that a choice or a reference allows, and suggestions for a name.
	Options []view.Option
	// Value is what the form starts with, and Was what is recorded now.
	Value, Was []string
	Default    string
}

func (pr Presenter) field(words *text.Glossary, in rules.Intent, p rules.Param, recorded rules.Values) Field {
	if recorded != nil { // what suits today says nothing about a past entry
		p.SuitsItem = nil
	}
	f := Field{
		Key: p.Name, Label: words.Label(p.Name, pr.Lang), Help: p.Help.In(pr.Lang), Type: p.Type, Required: p.Required, Many: p.Many,
		Central: p.Required || p.Operand || p.Type == rules.ItemRef, Main: p.Required || p.Operand || p.Name == rules.ModParam.Name, Options: pr.options(words, in, p),
	}
	if p.Shared {
		f.Label = p.Of[0].Words.Label(p.Of[0].Name.Dot(p.Name), pr.Lang)
	}
	if s := pr.Now.Sheet(in.Actor); s != nil {
		if counter, ok := s.Counter(p.Name); ok {
			f.Label = counter.Name
		}
	}
	if recorded != nil {
		if v := recorded[p.Name]; p.Type != rules.Flag || v.Flag() {
			f.Was = line.Spell(pr.Names, p, v)
		}
		f.Value = f.Was
		return f
	}
	if s := pr.Now.Sheet(in.Actor); s != nil && p.Suits != nil {
		f.Options = slices.DeleteFunc(f.Options, func(o view.Option) bool { return !p.Suits(pr.Now, s, rules.Word(o.Value)) })
	}
	f.Guessed = p.Type == rules.Flag && (p.Pinned || p.Default.Flag())
	if !p.Default.IsZero() {
		f.Default = pr.Value(words, p, p.Default)
	}
	f.Main = f.Main || (p.Type == rules.ItemRef && f.Options != nil)
	if p.Type == rules.ItemRef && !p.Required && f.Options != nil && pr.Registry.Action(in.Action, in.Kind).Rolls { // left out, the rules may pick one
		f.Options = append(f.Options, view.Option{Value: string(rules.None), Label: pr.Label(rules.None)})
	}
	return f
}

func (pr Presenter) options(words *text.Glossary, in rules.Intent, p rules.Param) (options []view.Option) {
	add := func(name, label string) {
		if o := (view.Option{Value: name, Label: label}); !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	switch p.Type {
	case rules.SheetRef:
		for _, s := range pr.candidates(in, p) {
			add(s.Name, s.Name)
		}
	case rules.SceneRef:
		for _, scene := range pr.Now.Scenes {
			add(line.Spell(pr.Now, p, rules.IDValue(scene.ID))[0], pr.SceneName(pr.Now, scene.ID))
		}
	case rules.ItemRef:
		for _, s := range pr.holders(in, p) {
			for _, item := range s.Items {
				if p.SuitsItem == nil || p.SuitsItem(pr.Registry, pr.Now, s, item) {
					add(item.Name, item.Name)
				}
			}
		}
	default:
		options = pr.choices(words, p)
		if actor := pr.Now.Sheet(in.Actor); actor != nil && p.Operand && p.Type == rules.Choice {
			reading := pr.Registry.Read(pr.Now, actor)
			for i, choice := range p.Choices {
				if figure, ok := reading.Figure(choice); ok {
					options[i].Label += " " + strconv.FormatInt(figure.Value, 10)
				}
			}
		}
	}
	return options
}

func (pr Presenter) choices(words *text.Glossary, p rules.Param) (options []view.Option) {
	for _, choice := range p.Choices {
		options = append(options, view.Option{Value: string(choice), Label: words.Label(choice, pr.Lang)})
	}
	return options
}

// holders are the sheets whose items an argument could name.
func (pr Presenter) holders(in rules.Intent, p rules.Param) []*rules.Sheet {
	holds := func(s *rules.Sheet) bool { return s.ID == in.Actor }
	switch named, actor := in.Args[p.Holder].ID(), pr.Now.Sheet(in.Actor); {
	case p.Holder == rules.AnyHolder && actor != nil: // also the actor's machine, and any trader that the action can name
		holds = func(s *rules.Sheet) bool {
			trades := func(other rules.Param) bool {
				return pr.Registry.Kind(s.Kind).Bottomless && slices.Contains(other.Kinds, s.Kind)
			}
			return s == actor || pr.owns(actor, s) ||
				slices.ContainsFunc(pr.Registry.Action(in.Action, in.Kind).Params, trades)
		}
	case p.Holder != "":
		holds = func(s *rules.Sheet) bool { return named.IsZero() || s.ID == named }
	}
	return slices.DeleteFunc(slices.Clone(pr.Now.Sheets), func(s *rules.Sheet) bool { return !holds(s) })
}

// candidates puts the others in the actor's scene first.
func (pr Presenter) candidates(in rules.Intent, p rules.Param) []*rules.Sheet {
	var near, far []*rules.Sheet
	actor := cmp.Or(pr.Now.Sheet(in.Actor), &rules.Sheet{})
	for _, s := range pr.Now.Sheets {
		switch {
		case s.Archived, p.Kinds != nil && !slices.Contains(p.Kinds, s.Kind):
		case s.Scene == actor.Scene && s != actor && !pr.owns(actor, s):
			near = append(near, s)
		default:
			far = append(far, s)
		}
	}
	return append(near, far...)
}

// owns reports whether a field of one sheet names another, as a pilot's does their machine.
func (pr Presenter) owns(owner, s *rules.Sheet) bool {
	return !owner.ID.IsZero() && slices.ContainsFunc(pr.Registry.Kind(owner.Kind).Fields, func(field rules.Param) bool {
		return field.Type == rules.SheetRef && owner.Traits[field.Name].ID() == s.ID
	})
}
