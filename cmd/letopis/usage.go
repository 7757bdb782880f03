package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

// usage stands in for cobra's help, whose own words are English only.
func (a *app) usage(cmd *cobra.Command) error {
	p := a.page()
	a.describe(p, cmd)
	return a.answer(struct {
		Help string `json:"help"`
	}{p.String()}, func(p *terminal.Page) { a.describe(p, cmd) })
}

func synopsis(cmd *cobra.Command) string {
	if cmd.HasParent() {
		return cmd.Parent().CommandPath() + " " + cmd.Use
	}
	return cmd.Use
}

func (a *app) describe(p *terminal.Page, cmd *cobra.Command) {
	p.Text(cmd.Short)
	p.Gap()
	p.Text(cmd.Long)
	p.Gap()
	p.Heading(a.t("Usage", "Как писать"))
	p.Command(synopsis(cmd))
	if cmd.Example != "" {
		p.Gap()
		p.Heading(a.t("Examples", "Примеры"))
		for example := range strings.SplitSeq(cmd.Example, "\n") {
			p.Command(example)
		}
	}
	for _, group := range cmd.Groups() {
		var commands []terminal.Definition
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group.ID {
				commands = append(commands, terminal.Definition{Typed: pad(sub.Name()), Meaning: sub.Short})
			}
		}
		p.Definitions(text.T(group.Title, group.Title), commands)
	}
	p.Definitions(text.T("Flags", "Флаги"), flagList(cmd.LocalNonPersistentFlags()))
	p.Definitions(text.T("Global flags (or LETOPIS_DATA and so on)", "Общие флаги (или LETOPIS_DATA и так далее)"), flagList(cmd.Root().PersistentFlags()))
}

// pad lines up the groups of commands with each other.
func pad(name string) string { return name + strings.Repeat(" ", max(len("completion")-len(name), 0)) }

func flagList(flags *pflag.FlagSet) []terminal.Definition {
	var list []terminal.Definition
	flags.VisitAll(func(f *pflag.Flag) {
		value, meaning := pflag.UnquoteUsage(f)
		meaning = strings.TrimPrefix(meaning, value+": ") // a placeholder that is no part of the sentence
		list = append(list, terminal.Definition{Typed: strings.TrimSpace("--" + f.Name + " " + value), Meaning: meaning})
	})
	return list
}

var (
	unknownFlag = text.Say("{1} has no flag --{2}", "у команды {1} нет флага --{2}")
	strayDash   = text.Say("there is no flag -{1}; if it is part of a line, put the whole line in quotes",
		"флага -{1} нет; если это часть строки, возьмите всю строку в кавычки")
	needsValue  = text.Say("--{1} needs a value", "флагу --{1} нужно значение")
	badValue    = text.Say("--{1}: {2}", "--{1}: {2}")
	notBoolean  = text.Say("expected true or false, not “{1}”", "ожидалось true или false, а не «{1}»")
	badFlag     = text.Say("“{1}” is not a well-formed flag", "флаг «{1}» записан неверно")
	notPositive = text.Say("expected a whole number from 1, not “{1}”", "ожидалось целое число от 1, а не «{1}»")
	tooFew      = text.Say("something is missing; usage: {1}", "не хватает аргументов; как писать: {1}")
	tooMany     = text.Say("“{1}” is one argument too many (a name with spaces needs quotes); usage: {2}",
		"лишний аргумент «{1}» (имя с пробелами нужно взять в кавычки); как писать: {2}")
)

func flagError(cmd *cobra.Command, err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if e.GetSpecifiedShortnames() != "" {
			return fault.Unknown(strayDash, e.GetSpecifiedShortnames())
		}
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		return fault.Suggesting(fault.Unknown(unknownFlag, cmd.CommandPath(), e.GetSpecifiedName()), "--"+e.GetSpecifiedName(), names)
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fault.Invalid(needsValue, e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if fault.Is(e, fault.CodeInvalid) {
			return fault.Invalid(badValue, e.GetFlag().Name, fault.From(e).Message)
		}
		return fault.Invalid(badValue, e.GetFlag().Name, notBoolean.With(e.GetValue()))
	}
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return fault.Invalid(badFlag, e.GetSpecifiedFlag())
	}
	return err
}

// unlimited is the most arguments of a command that joins them.
const unlimited = -1

func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fault.Invalid(tooFew, synopsis(cmd))
		case most != unlimited && len(args) > most:
			return fault.Invalid(tooMany, args[most], synopsis(cmd))
		}
		return nil
	}
}

// positive is a flag that holds a count or an entry's number, which may be written #12.
type positive[T ~int64] struct{ n *T }

func (p positive[T]) Type() string   { return "N" }
func (p positive[T]) String() string { return strconv.FormatInt(int64(*p.n), 10) }

func (p positive[T]) Set(typed string) error {
	n, err := strconv.ParseInt(strings.TrimPrefix(typed, "#"), 10, 64)
	if err != nil || n < 1 {
		return fault.Invalid(notPositive, typed)
	}
	*p.n = T(n)
	return nil
}

func number[T ~int64](n *T) pflag.Value { return positive[T]{n} }
