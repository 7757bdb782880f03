package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/view/manual"
	"letopis/rules"
)

var (
	settingsTopic = text.T("settings", "настройки")
	noTopic       = text.Say("there is no command, action, kind of sheet or setting “{1}”", "нет ни команды, ни действия, ни вида анкеты, ни настройки «{1}»")
)

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:     a.t("help [COMMAND | ACTION | KIND | settings]", "help [КОМАНДА | ДЕЙСТВИЕ | ВИД | настройки]"),
		Short:   a.t("Describe a command, an action, a kind of sheet or the settings", "Описать команду, действие, вид анкеты или настройки"),
		Example: a.t("letopis help attack\nletopis help spark", "letopis help атака\nletopis help искра"),
		ValidArgsFunction: byPosition(func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
			return matching(a.topicNames(cmd.Root()), typed)
		}),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.usage(cmd.Root())
			}
			return a.help(cmd.Root(), strings.Join(args, " "))
		},
	}
}

// help shows everything that goes by a name, since a game may use a command's.
func (a *app) help(root *cobra.Command, name string) error {
	topic := a.topic(name)
	command := slices.IndexFunc(root.Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == name })
	if command < 0 && len(topic.Actions)+len(topic.Kinds)+len(topic.Settings) == 0 {
		return fault.Suggesting(fault.Unknown(noTopic, name), name, a.topicNames(root))
	}
	draw := func(p *terminal.Page) {
		if command >= 0 {
			a.describe(p, root.Commands()[command])
		}
		for _, action := range topic.Actions {
			p.Action(action)
		}
		for _, kind := range topic.Kinds {
			p.Kind(kind)
		}
		p.Settings(topic.Settings)
	}
	p := a.page()
	draw(p)
	return a.answer(struct {
		Help string `json:"help"`
		client.Manual
	}{p.String(), topic}, draw)
}

// topic is the part of the manual that a name spells, in either language.
func (a *app) topic(name string) client.Manual {
	other := func(k client.Keyword) bool {
		_, spelt := text.Find([]rules.Word{k.ID}, name)
		return !spelt
	}
	m := manual.Of(a.registry, a.lang)
	m.Actions = slices.DeleteFunc(m.Actions, func(action client.Action) bool { return other(action.Keyword) })
	m.Kinds = slices.DeleteFunc(m.Kinds, func(kind client.Kind) bool { return other(kind.Keyword) })
	if folded := text.Fold(name); folded != settingsTopic.EN && folded != settingsTopic.RU {
		m.Settings = slices.DeleteFunc(m.Settings, func(setting client.Parameter) bool { return other(setting.Keyword) })
	}
	return m
}

func (a *app) topicNames(root *cobra.Command) []string {
	names := append(commandNames(root), settingsTopic.In(a.lang))
	for _, kind := range a.registry.Kinds() {
		names = append(names, kind.Words.Spell(kind.Name, a.lang))
	}
	return append(names, a.actionNames()...)
}

func (a *app) actionNames() []string {
	var names []string
	for _, action := range a.registry.Actions() {
		names = append(names, action.Words.Spell(action.Name, a.lang))
	}
	return names
}
