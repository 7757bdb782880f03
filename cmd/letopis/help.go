package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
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
			return matching(a.topicNames(cmd.Root(), a.manualToComplete(cmd.Context())), typed)
		}),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.usage(cmd.Root())
			}
			return a.help(cmd.Root(), a.manual(cmd.Context()), strings.Join(args, " "))
		},
	}
}

// help shows everything that goes by a name, since a game may use a command's.
func (a *app) help(root *cobra.Command, m client.Manual, name string) error {
	topic := topicOf(m, name)
	command := slices.IndexFunc(root.Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == name })
	condition, havers := conditionOf(m, name)
	if command < 0 && len(topic.Actions)+len(topic.Kinds)+len(topic.Settings)+len(topic.Games)+len(havers) == 0 {
		return fault.Suggesting(fault.Unknown(noTopic, name), name, a.topicNames(root, m))
	}
	draw := func(p *terminal.Page) {
		if command >= 0 {
			a.describe(p, root.Commands()[command])
		}
		for _, action := range topic.Actions {
			p.Action(action)
		}
		for _, kind := range topic.Kinds {
			p.Kind(kind, m.Actions)
		}
		for _, game := range topic.Games {
			p.ManualGame(game, m.Actions)
		}
		if havers != nil {
			p.Condition(condition, havers)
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

// spells takes either language.
func spells(name string, k client.Keyword) bool {
	_, spelt := text.Find([]rules.Word{k.ID}, name)
	same := func(spelling string) bool { return text.FoldWord(spelling) == text.FoldWord(name) }
	return spelt || slices.ContainsFunc([]string{k.Typed, k.Label, string(k.ID)}, same) // a campaign's own words are known only to the server
}

// conditionOf finds a condition, with the kinds that have it.
func conditionOf(m client.Manual, name string) (condition client.Keyword, kinds []client.Keyword) {
	for _, kind := range m.Kinds {
		if i := slices.IndexFunc(kind.Conditions, func(k client.Keyword) bool { return spells(name, k) }); i >= 0 {
			condition, kinds = kind.Conditions[i], append(kinds, kind.Keyword)
		}
	}
	return condition, kinds
}

// topicOf is the part of the manual that a name spells.
func topicOf(m client.Manual, name string) client.Manual {
	other := func(k client.Keyword) bool { return !spells(name, k) }
	m.Games = slices.DeleteFunc(slices.Clone(m.Games), func(game client.ManualGame) bool { return other(game.Keyword) })
	m.Actions = slices.DeleteFunc(slices.Clone(m.Actions), func(action client.Action) bool { return other(action.Keyword) })
	m.Kinds = slices.DeleteFunc(slices.Clone(m.Kinds), func(kind client.Kind) bool { return other(kind.Keyword) })
	if folded := text.Fold(name); folded != settingsTopic.EN && folded != settingsTopic.RU {
		m.Settings = slices.DeleteFunc(slices.Clone(m.Settings), func(setting client.Parameter) bool { return other(setting.Keyword) })
	}
	return m
}

func (a *app) topicNames(root *cobra.Command, m client.Manual) []string {
	names := append(commandNames(root), settingsTopic.In(a.lang))
	for _, kind := range m.Kinds {
		names = append(names, kind.Typed)
	}
	for _, game := range m.Games {
		names = append(names, game.Typed)
	}
	return append(names, actionNames(m)...)
}
