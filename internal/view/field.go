package view

import (
	"cmp"
	"slices"
	"strconv"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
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
	Options []Option
	// Value is what the form starts with, and Was what is recorded now.
	Value, Was []string
	Default    string
}

// Option is one value that a field can take.
type Option struct{ Value, Label string }

func (pr *Presenter) field(words *text.Glossary, in rules.Intent, p rules.Param, recorded rules.Values) Field {
	if recorded != nil { // what suits today says nothing about a past entry
		p.SuitsItem = nil
	}
	f := Field{
		Key: p.Name, Label: words.Label(p.Name, pr.lang), Help: p.Help.In(pr.lang), Type: p.Type, Required: p.Required, Many: p.Many,
		Central: p.Required || p.Operand || p.Type == rules.ItemRef, Main: p.Required || p.Operand || p.Name == rules.ModParam.Name, Options: pr.options(words, in, p),
	}
	if p.Shared {
		f.Label = p.Of[0].Words.Label(p.Of[0].Name.Dot(p.Name), pr.lang)
	}
	if s := pr.now.Sheet(in.Actor); s != nil {
		if counter, ok := s.Counter(p.Name); ok {
			f.Label = counter.Name
		}
	}
	if recorded != nil {
		if v := recorded[p.Name]; p.Type != rules.Flag || v.Flag() {
			f.Was = line.Spell(pr.names, p, v)
		}
		f.Value = f.Was
		return f
	}
	if s := pr.now.Sheet(in.Actor); s != nil && p.Suits != nil {
		f.Options = slices.DeleteFunc(f.Options, func(o Option) bool { return !p.Suits(pr.now, s, rules.Word(o.Value)) })
	}
	f.Guessed = p.Type == rules.Flag && (p.Pinned || p.Default.Flag())
	if !p.Default.IsZero() {
		f.Default = pr.value(words, p, p.Default)
	}
	f.Main = f.Main || (p.Type == rules.ItemRef && f.Options != nil)
	if p.Type == rules.ItemRef && !p.Required && f.Options != nil && pr.registry.Action(in.Action, in.Kind).Rolls { // left out, the rules may pick one
		f.Options = append(f.Options, Option{string(rules.None), pr.label(rules.None)})
	}
	return f
}

func (pr *Presenter) options(words *text.Glossary, in rules.Intent, p rules.Param) (options []Option) {
	add := func(name, label string) {
		if o := (Option{name, label}); !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	switch p.Type {
	case rules.SheetRef:
		for _, s := range pr.candidates(in, p) {
			add(s.Name, s.Name)
		}
	case rules.SceneRef:
		for _, scene := range pr.now.Scenes {
			add(line.Spell(pr.now, p, rules.IDValue(scene.ID))[0], pr.sceneName(pr.now, scene.ID))
		}
	case rules.ItemRef:
		for _, s := range pr.holders(in, p) {
			for _, item := range s.Items {
				if p.SuitsItem == nil || p.SuitsItem(pr.registry, pr.now, s, item) {
					add(item.Name, item.Name)
				}
			}
		}
	default:
		options = pr.choices(words, p)
		if actor := pr.now.Sheet(in.Actor); actor != nil && p.Operand && p.Type == rules.Choice {
			reading := pr.registry.Read(pr.now, actor)
			for i, choice := range p.Choices {
				if figure, ok := reading.Figure(choice); ok {
					options[i].Label += " " + strconv.FormatInt(figure.Value, 10)
				}
			}
		}
	}
	return options
}

func (pr *Presenter) choices(words *text.Glossary, p rules.Param) (options []Option) {
	for _, choice := range p.Choices {
		options = append(options, Option{string(choice), words.Label(choice, pr.lang)})
	}
	return options
}

// holders are the sheets whose items an argument could name.
func (pr *Presenter) holders(in rules.Intent, p rules.Param) []*rules.Sheet {
	holds := func(s *rules.Sheet) bool { return s.ID == in.Actor }
	switch named, actor := in.Args[p.Holder].ID(), pr.now.Sheet(in.Actor); {
	case p.Holder == rules.AnyHolder && actor != nil: // also the actor's machine, and any trader that the action can name
		holds = func(s *rules.Sheet) bool {
			trades := func(other rules.Param) bool {
				return pr.registry.Kind(s.Kind).Bottomless && slices.Contains(other.Kinds, s.Kind)
			}
			return s == actor || pr.owns(actor, s) ||
				slices.ContainsFunc(pr.registry.Action(in.Action, in.Kind).Params, trades)
		}
	case p.Holder != "":
		holds = func(s *rules.Sheet) bool { return named.IsZero() || s.ID == named }
	}
	return slices.DeleteFunc(slices.Clone(pr.now.Sheets), func(s *rules.Sheet) bool { return !holds(s) })
}

// candidates puts the others in the actor's scene first.
func (pr *Presenter) candidates(in rules.Intent, p rules.Param) []*rules.Sheet {
	var near, far []*rules.Sheet
	actor := cmp.Or(pr.now.Sheet(in.Actor), &rules.Sheet{})
	for _, s := range pr.now.Sheets {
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
func (pr *Presenter) owns(owner, s *rules.Sheet) bool {
	return !owner.ID.IsZero() && slices.ContainsFunc(pr.registry.Kind(owner.Kind).Fields, func(field rules.Param) bool {
		return field.Type == rules.SheetRef && owner.Traits[field.Name].ID() == s.ID
	})
}
