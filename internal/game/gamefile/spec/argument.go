package spec

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var allTypes = []ArgumentType{Sheet, Item, Number, Flag, OneOf, Choice}

// keysOfType are those of an argument's long form that each type has a use for.
var keysOfType = map[ArgumentType][]string{
	Sheet: {"type", "kinds", "other", "optional"}, Item: {"type", "optional"}, Number: {"type", "min", "max", "default", "optional"},
	Flag: {"type", "optional"}, OneOf: {"one_of", "of", "default"}, Choice: {"choice", "default"},
}

var (
	notForType = text.Say(`an argument of the type {1} has no use for "{2}"; remove it`, "аргументу типа {1} не нужен ключ «{2}»; уберите его")
	noOptions  = text.Say("list what can be chosen, as in [str, dex]", "перечислите, из чего выбирать, например [сила, ловкость]")
	selfOrNot  = text.Say(`an optional sheet is the actor when it is left out, so it cannot be "other"; remove one of the two`,
		"необязательная анкета по умолчанию — сам действующий, поэтому «other» с ней не сочетается; уберите одно из двух")
)

func (o *openAction) readArguments(n *node) {
	spelt := map[string]*Argument{}
	all := o.entries(n, maxParts, "target: sheet")
	sections := make([]section, len(all))
	for i, p := range all {
		arg := &Argument{Thing: o.name(p.key)}
		index(o.reader, spelt, arg.Thing, arg)
		sections[i] = o.readArgument(arg, p.value)
		o.action.Args = append(o.action.Args, arg)
	}
	for i, arg := range o.action.Args { // an option may be of a sheet that comes after it
		if arg.Type == OneOf || arg.Type == Choice {
			o.readOptions(arg, sections[i])
		}
	}
}

func (o *openAction) readArgument(arg *Argument, n *node) section {
	s := section{"type": n}
	if _, isNumber := wholeNumber(n.text); isNumber {
		s = section{"default": n}
	} else if n.isMapping() {
		s = o.reader.section(n, ArgumentKeys...)
	}
	switch {
	case s["one_of"] != nil:
		arg.Type = OneOf
	case s["choice"] != nil:
		arg.Type = Choice
	case s["type"] == nil:
		arg.Type = Number
	default:
		if arg.Type = ArgumentType(o.oneOf(s["type"], string(Sheet), string(Item), string(Number), string(Flag))); arg.Type == "" {
			return s
		}
	}
	for _, key := range ArgumentKeys {
		if s[key] != nil && key != "help" && !slices.Contains(keysOfType[arg.Type], key) {
			o.Add(s[key].At, notForType, string(arg.Type), key)
		}
	}
	arg.Help, arg.Other = o.prose(s["help"]).text(), o.flag(s["other"])
	arg.Optional = o.flag(s["optional"]) || s["default"] != nil || arg.Type == Flag
	if arg.Optional && arg.Other {
		o.Add(s["other"].At, selfOrNot)
	}
	o.readKindsOf(arg, s["kinds"])
	if arg.Type == Number {
		arg.Min, arg.Max = o.anyNumber(s["min"], -rules.MaxNumber), o.anyNumber(s["max"], rules.MaxNumber)
		if arg.Min > arg.Max {
			o.Add(s["max"].At, minAboveMax)
		}
		arg.Default = o.number(s["default"], arg.Min, arg.Max, max(min(0, arg.Max), arg.Min))
	}
	return s
}

// readKindsOf does not make a built-in kind one of the file's, as being an argument adds nothing to it.
func (o *openAction) readKindsOf(arg *Argument, n *node) {
	for _, one := range o.list(n, maxKinds) {
		if k := o.ownKind(one.text); k != nil {
			arg.Kinds = append(arg.Kinds, k.ID)
		} else if base := o.baseKind(one.text); base != nil {
			arg.Kinds = append(arg.Kinds, base.Name)
		} else {
			o.noKind(one)
		}
	}
}

func (o *openAction) readOptions(arg *Argument, s section) {
	listed := s[string(arg.Type)]
	if of := s["of"]; of != nil {
		arg.Of = o.sheet(of.text, func() Place { return of.At })
	}
	words := map[string]*Thing{}
	addWord := func(n *node, value int64) {
		t := o.thing(n)
		index(o.reader, words, t, &t)
		arg.Options = append(arg.Options, Option{ID: t.ID, Value: value})
	}
	if arg.Type == Choice && listed.isMapping() {
		for i, p := range o.entries(listed, maxKeys, "") {
			addWord(p.key, o.anyNumber(firstGiven(p.value, nil), int64(i+1)))
		}
	} else {
		for i, n := range o.list(listed, maxKeys) {
			if arg.Type == Choice {
				addWord(n, int64(i+1))
			} else if o.afford(o.breadth()) {
				arg.Options = append(arg.Options, o.keyOption(arg.Of, n))
			}
		}
	}
	if arg.Options == nil {
		o.Add(listed.At, noOptions)
	}
	if n := s["default"]; n != nil {
		folded := text.FoldWord(n.text)
		i := slices.IndexFunc(arg.Options, func(option Option) bool { return option.Key.Folded == folded || o.spells(folded, option.ID) })
		if arg.Default = int64(i); i < 0 {
			o.unknown(n.At, n.text, func() []string { return strs(arg.Choices()) }, noSuchChoice, quoted(n.text))
		}
	}
}

func (o *openAction) keyOption(of Who, n *node) Option {
	typed, _ := o.word(n, "str")
	at := func() Place { return n.At }
	var l Link
	if of == Actor {
		l = o.ownKey(typed, at)
	} else {
		l = o.othersKey(of, typed, at)
	}
	if o.keysOf(l) == nil { // a counter's name
		o.declare(l.Key.ID)
	}
	return Option{ID: l.Key.ID, Key: l.Key}
}

// Choices lists the ids of an argument's options.
func (a *Argument) Choices() []rules.Word {
	ids := make([]rules.Word, len(a.Options))
	for i, option := range a.Options {
		ids[i] = option.ID
	}
	return ids
}

// Param declares the argument to the table.
func (a *Argument) Param() rules.Param {
	types := map[ArgumentType]rules.Type{Sheet: rules.SheetRef, Item: rules.ItemRef, Number: rules.Number, Flag: rules.Flag, OneOf: rules.Choice, Choice: rules.Choice}
	p := rules.Param{Name: a.ID, Type: types[a.Type], Amount: true, Help: a.Help, Operand: !a.Optional, Required: !a.Optional, Min: a.Min, Max: a.Max, Kinds: a.Kinds}
	if a.Options != nil {
		p.Choices = a.Choices()
	}
	return p
}
