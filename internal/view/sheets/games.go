package sheets

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/rules"
)

// Game is one game of the rules, as a campaign has it.
type Game struct {
	Name         rules.Word
	Title, About string
	// Kinds is empty for what all games share.
	Kinds []view.Option
	// Sheets counts those of its kinds that are not in the archive.
	Sheets   int
	Settings []client.Setting
}

// InPlay is true of what all games share, and of a game that has a sheet.
func (g Game) InPlay() bool { return g.Kinds == nil || g.Sheets > 0 }

// Changed counts the house rules that differ from their defaults.
func (g Game) Changed() (n int) {
	for _, s := range g.Settings {
		if s.Changed {
			n++
		}
	}
	return n
}

// Games tells those that have sheets to make or house rules to set.
func (pr Presenter) Games() []Game {
	sheets := map[rules.Word]int{}
	for _, s := range pr.Now.Sheets {
		if !s.Archived {
			sheets[s.Kind]++
		}
	}
	var all []Game
	for _, game := range pr.Registry.Games() {
		told := Game{
			Name: game.Name, Title: cmp.Or(game.Title.In(pr.Lang), game.Words.Label(game.Name, pr.Lang)), About: game.About.In(pr.Lang),
			Settings: pr.settings(pr.Now, game.Settings),
		}
		for _, kind := range game.Kinds {
			told.Kinds = append(told.Kinds, view.Option{Value: string(kind.Name), Label: game.Words.Label(kind.Name, pr.Lang)})
			told.Sheets += sheets[kind.Name]
		}
		all = append(all, told)
	}
	return slices.DeleteFunc(all, func(g Game) bool { return g.Kinds == nil && len(g.Settings) == 0 })
}

func (pr Presenter) settings(st *rules.State, declared rules.Params) []client.Setting {
	told := []client.Setting{}
	for _, p := range declared {
		told = append(told, client.Setting{
			Key: p.Name, Label: pr.Label(p.Name), Value: pr.Value(nil, p, st.Setting(p)),
			Changed: !st.Setting(p).Equal(p.Default), Help: p.Help.In(pr.Lang),
		})
	}
	return told
}

// Unplayed lists the sheets that a GM could hand to a player. Their values are ids.
func (pr Presenter) Unplayed() (free []view.Option) {
	for _, s := range pr.Now.Sheets {
		if !s.Archived && !s.Secret && pr.PlayerOf(s.ID) == "" {
			free = append(free, view.Option{Value: s.ID.String(), Label: s.Name})
		}
	}
	return free
}
