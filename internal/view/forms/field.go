package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/dice"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

// Field is one argument of a form. Its values are spelt as [line.Compose] reads them.
type Field struct {
	Key         rules.Word
	Label, Help string
	// Section is the heading of the fields that it belongs with, if they have one.
	Section string
	Type    rules.Type
	// Required means that the rules would refuse the form without it.
	Required, Many bool
	// Main marks a field that most uses need. The rest can be folded away.
	Main bool
	// Guessed marks a flag that the rules fill in when it is left out, so that no differs from nothing.
	Guessed bool
	// Listed means that the value is chosen among the Options, and Open that it may be typed as well.
	Listed, Open bool
	Options      []Option
	// Held are the field's values that are not among them.
	Held []Option
	// Pasted marks text that keeps its line breaks, and Remarks say how it was read.
	Pasted  bool
	Remarks []string
	// Value is what the form holds, and Was what is recorded now.
	Value, Was []string
	// Default says what leaving it empty means.
	Default string

	param *rules.Param
	// fault is what is wrong with the value itself.
	fault string
}

// Option is one thing to choose.
type Option struct {
	Value, Label, Note string

	answer answer
	// also are other ways to spell it: in the other language, or as a link or the person has.
	also []string
}

// isUsual reports an option that the rules may pick by themselves.
func (o Option) isUsual() bool {
	return !o.answer.Value.IsZero() || (o.answer.flag != nil && o.answer.flag.Pinned)
}

// Option finds one of the field's by its value.
func (f *Field) Option(value string) (Option, bool) {
	if i := slices.IndexFunc(f.Options, func(o Option) bool { return o.Value == value }); i >= 0 {
		return f.Options[i], true
	}
	return Option{}, false
}

func (s *search) label(words *text.Glossary, p *rules.Param) string {
	if _, fixed := s.action.Params.Find(p.Name); !fixed {
		if label, counted := s.CounterLabel(words, s.actor, p.Name); counted && (s.actor != nil || p.Late) {
			return label
		}
	}
	if p.Shared {
		return p.Of[0].Words.Label(p.Of[0].Name.Dot(p.Name), s.Lang)
	}
	return cmp.Or(p.Asking().Title.In(s.Lang), words.Label(p.Name, s.Lang))
}

func (s *search) labels(words *text.Glossary) map[rules.Word]string {
	labels := map[rules.Word]string{}
	for i := range s.params {
		labels[s.params[i].Name] = s.label(words, &s.params[i])
	}
	return labels
}

// field lists all that a parameter could offer in a form that is filled in so far.
func (s *search) field(words *text.Glossary, p *rules.Param, filling rules.Filling) Field {
	f := Field{
		Key: p.Name, Label: s.label(words, p), Help: cmp.Or(p.Asking().Help, p.Help).In(s.Lang), Type: p.Type, Required: p.Required, Many: p.Many,
		Main: isMain(p) || p.Name == rules.ModParam.Name, Pasted: p.Name == rules.NotationParam.Name,
		Guessed: p.Type == rules.Flag && (p.Pinned || p.Default.Flag()), Default: p.Asking().Unset.In(s.Lang), param: p,
	}
	if worded := p.Asking().Worded; worded != nil {
		title, help := worded(filling)
		f.Label, f.Help = cmp.Or(title.In(s.Lang), f.Label), cmp.Or(help.In(s.Lang), f.Help)
	}
	if !p.Default.IsZero() {
		f.Default = s.Value(words, *p, p.Default)
	}
	listed, isList := s.listed(p, filling)
	f.Listed, f.Open = isList, isOpen(p)
	if isList && !f.Open && !p.Many && (p.Operand || p.Type == rules.ItemRef || p.Type == rules.SceneRef) && !s.Registry.IsAdded(s.in) {
		f.Help = "" // the label and the options say as much, but a file's author may have more to say
	}
	for _, a := range listed {
		if o := s.option(words, p, a); a.isBlank() {
			f.Default = o.Label
		} else {
			f.Options = append(f.Options, o)
		}
	}
	// With no item to choose, leaving it out is the same as none.
	if i := slices.IndexFunc(f.Options, func(o Option) bool { return o.answer.none }); i >= 0 && p.Type == rules.ItemRef && !slices.ContainsFunc(f.Options, Option.isUsual) {
		f.Default, f.Options = f.Options[i].Label, slices.Delete(f.Options, i, i+1)
	}
	if s.actor != nil && !s.actor.Blank && p.Operand && p.Type == rules.Choice && p.Asking().Options == nil {
		s.addFigures(f.Options)
	}
	return f
}

// flagMark starts the value of an option that is a flag, to keep it apart from the name of an item.
const flagMark = "flag="

func (s *search) option(words *text.Glossary, p *rules.Param, a answer) Option {
	o := Option{answer: a}
	switch {
	case a.flag != nil:
		o.Value, o.Label = flagMark+string(a.flag.Name), s.label(words, a.flag)
	case a.none:
		o.Value, o.Label = string(rules.None), p.Asking().None.In(s.Lang)
	case a.isBlank():
	case p.Type == rules.SceneRef:
		o.Value, o.Label = line.Spell(s.Names, *p, a.Value)[0], s.SceneName(s.Names, a.Value.ID())
	default:
		o.Value, o.Label = line.Spell(s.Names, *p, a.Value)[0], s.Value(words, *p, a.Value)
	}
	if p.Type == rules.SheetRef && s.actor != nil {
		if other := s.Now.Sheet(a.Value.ID()); other != nil && other.Scene != s.actor.Scene {
			o.Note = s.SceneName(s.Now, other.Scene)
		}
	}
	if a.Label != nil {
		o.Label = s.Message(*a.Label)
	}
	if p.Type == rules.Name || p.Type == rules.SceneRef {
		o.also = []string{o.Label}
	}
	if w := a.Value.Word(); (p.Type == rules.Name || p.Type == rules.Prose) && p.Choices == nil && a.Label != nil && words.Knows(w) { // the entry keeps it as it is typed
		o.Value, o.also = words.Spell(w, s.Lang), append(o.also, words.Spellings([]rules.Word{w})...)
	}
	if a.Note != nil {
		o.Note = s.Message(*a.Note)
	}
	return o
}

// addFigures shows the actor's score beside each skill to roll.
func (s *search) addFigures(options []Option) {
	reading := s.Registry.Read(s.state, s.actor)
	for i, o := range options {
		if figure, ok := reading.Figure(o.answer.Value.Word()); ok {
			options[i].Label += " " + strconv.FormatInt(figure.Value, 10)
		}
	}
}

// hold takes what a browser sent for the field. What is typed beside a list comes after the list's own value, and wins.
func (f *Field) hold(sent []string) {
	f.Value = nil
	for _, value := range sent {
		parts := []string{value}
		switch _, chosen := f.Option(value); {
		case chosen, !f.Many, slices.Contains(f.Was, value):
		case f.Key == rules.DiceParam.Name && dice.TagStart.MatchString(value): // its reason may hold spaces and commas
		case f.Type == rules.Number:
			parts = strings.Fields(strings.ReplaceAll(value, ",", " "))
		case f.Type == rules.Prose:
			parts = strings.Split(value, "\n")
		case f.Type == rules.Name:
			parts = strings.Split(value, ",")
		}
		for _, part := range parts {
			if part = f.spelt(strings.TrimSpace(part)); part != "" && f.Many {
				f.Value = append(f.Value, part)
			} else if part != "" {
				f.Value = []string{part}
			}
		}
	}
}

// spelt returns the value of the option that a text stands for, or else the text.
func (f *Field) spelt(value string) string {
	if _, exact := f.Option(value); exact || slices.Contains(f.Was, value) {
		return value
	}
	if i := slices.IndexFunc(f.Options, func(o Option) bool { return slices.Contains(o.also, value) }); i >= 0 {
		return f.Options[i].Value
	}
	return value
}

// keepHeld notes the values that are no longer on offer, with the labels that they had among some options.
func (f *Field) keepHeld(words *text.Glossary, lang text.Lang, once []Option) {
	for _, value := range f.Value {
		if _, offered := f.Option(value); offered || !f.Listed {
			continue
		}
		held := Option{Value: value, Label: value}
		if i := slices.IndexFunc(once, func(o Option) bool { return o.Value == value }); i >= 0 {
			held = once[i]
		} else if slices.Contains(f.param.Choices, rules.Word(value)) {
			held.Label = words.Label(rules.Word(value), lang)
		}
		f.Held = append(f.Held, held)
	}
}

// answer is the field's value as the search takes it. It reports false for one that is not on offer.
func (f *Field) answer() (answer, bool) {
	switch {
	case f.Value == nil:
		return answer{}, false
	case f.Type == rules.Flag:
		return valued(rules.FlagValue(f.Value[0] == view.Yes.EN)), true
	case f.Type == rules.EntryRef && f.Value[0] != string(rules.None): // it may rest on what is no open roll
		ref, ok := line.ParseEntry(f.Value[0])
		return valued(ref), ok
	}
	for _, o := range slices.Concat(f.Options, f.Held) {
		if o.Value == f.Value[0] || slices.Contains(o.also, f.Value[0]) {
			return o.answer, !o.answer.isBlank()
		}
	}
	return answer{}, false
}
