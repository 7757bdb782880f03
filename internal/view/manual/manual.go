// Package manual describes the actions, kinds of sheet and settings that some rules declare.
package manual

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/rules"
)

var (
	everyGame = text.T("Every game", "Для всех игр")
	rulings   = text.T("Rulings and disputes", "Решения мастера и споры")
)

// Of reads the declarations.
func Of(r *rules.Registry, lang text.Lang) client.Manual {
	m := client.Manual{Settings: describer{lang: lang}.parameters(r.Settings())}
	added := addedGames(r)
	for _, game := range added {
		m.Games = append(m.Games, describer{game.Words, lang}.game(game))
	}
	var ownActions []client.Action
	for _, a := range r.Actions() {
		d := describer{a.Words, lang}
		action := client.Action{
			Keyword: d.keyword(a.Name), Section: everyGame.In(lang), Help: a.Help.In(lang),
			Usage: line.Usage(a, lang), Example: a.Example.In(lang), Kinds: d.keywords(a.Kinds),
			Actor: a.Subject != rules.Table, GM: a.GM, Arguments: d.parameters(a.Params), Open: a.Open != nil,
		}
		if i := slices.IndexFunc(added, func(game rules.Game) bool { return declares(game, a) }); i >= 0 {
			action.Section = m.Games[i].Label
			ownActions = append(ownActions, action)
			continue
		}
		if len(action.Kinds) > 0 {
			action.Section = action.Kinds[0].Label
		} else if a.Nature != rules.Play {
			action.Section = rulings.In(lang)
		}
		m.Actions = append(m.Actions, action)
	}
	m.Actions = append(ownActions, m.Actions...)
	for _, k := range r.Kinds() {
		d := describer{k.Words, lang}
		m.Kinds = append(m.Kinds, client.Kind{
			Keyword: d.keyword(k.Name), Fields: d.parameters(k.Fields), ItemFields: d.parameters(k.ItemFields),
			Conditions: d.keywords(k.Conditions), Modifiable: d.keywords(k.Modifiable),
		})
	}
	return m
}

// addedGames are those that are not built in.
func addedGames(r *rules.Registry) []rules.Game {
	unreadable := func(game rules.Game) bool { return game.Name == "" }
	return slices.DeleteFunc(slices.Clone(r.Games()[len(r.For(nil).Games()):]), unreadable)
}

func declares(game rules.Game, a *rules.Action) bool {
	return slices.ContainsFunc(game.Actions, func(own rules.Action) bool { return own.Name == a.Name && slices.Equal(own.Kinds, a.Kinds) })
}

type describer struct {
	words *text.Glossary
	lang  text.Lang
}

func (d describer) keyword(w rules.Word) client.Keyword {
	return client.Keyword{ID: w, Typed: d.words.Spell(w, d.lang), Label: d.words.Label(w, d.lang)}
}

func (d describer) game(game rules.Game) client.ManualGame {
	told := client.ManualGame{Keyword: d.keyword(game.Name), About: game.About.In(d.lang)}
	told.Label = cmp.Or(game.Title.In(d.lang), told.Label)
	for _, k := range game.Kinds {
		told.Kinds = append(told.Kinds, d.keyword(k.Name))
	}
	return told
}

func (d describer) keywords(words []rules.Word) []client.Keyword {
	var all []client.Keyword
	for _, w := range words {
		all = append(all, d.keyword(w))
	}
	return all
}

func (d describer) parameters(params rules.Params) []client.Parameter {
	all := []client.Parameter{}
	for _, p := range params {
		if p.Hidden {
			continue
		}
		described := client.Parameter{
			Keyword: d.keyword(p.Name), Type: p.Type, Help: p.Help.In(d.lang), Operand: p.Operand, Required: p.Required,
			GM: p.GM, Many: p.Many, Relative: p.Relative, Formula: p.Formula || p.TakesFormula(), Choices: d.keywords(p.Choices), Default: d.initial(p),
		}
		if p.Type == rules.Number {
			described.Min, described.Max = &p.Min, &p.Max
		}
		all = append(all, described)
	}
	return all
}

// initial spells a parameter's default.
func (d describer) initial(p rules.Param) string {
	var parts []string
	switch {
	case p.Default.IsZero():
	case p.Type == rules.Flag && p.Default.Flag():
		return view.Yes.In(d.lang)
	case p.Type == rules.Flag:
		return view.No.In(d.lang)
	case p.Type == rules.Choice:
		for _, w := range p.Default.Words() {
			parts = append(parts, d.words.Spell(w, d.lang))
		}
	default:
		parts = append(parts, p.Default.Texts()...)
		for _, n := range p.Default.Numbers() {
			parts = append(parts, strconv.FormatInt(n, 10))
		}
	}
	return strings.Join(parts, ",")
}
