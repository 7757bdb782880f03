// Package manual describes the actions, kinds of sheet and settings that some rules declare.
package manual

import (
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
	for _, a := range r.Actions() {
		d := describer{a.Words, lang}
		action := client.Action{
			Keyword: d.keyword(a.Name), Section: everyGame.In(lang), Help: a.Help.In(lang),
			Usage: line.Usage(a, lang), Example: a.Example.In(lang), Kinds: d.keywords(a.Kinds),
			Actor: a.Subject != rules.Table, GM: a.GM, Arguments: d.parameters(a.Params), Open: a.Open != nil,
		}
		if len(action.Kinds) > 0 {
			action.Section = action.Kinds[0].Label
		} else if a.Nature != rules.Play {
			action.Section = rulings.In(lang)
		}
		m.Actions = append(m.Actions, action)
	}
	for _, k := range r.Kinds() {
		d := describer{k.Words, lang}
		m.Kinds = append(m.Kinds, client.Kind{
			Keyword: d.keyword(k.Name), Fields: d.parameters(k.Fields), ItemFields: d.parameters(k.ItemFields),
			Conditions: d.keywords(k.Conditions), Modifiable: d.keywords(k.Modifiable),
		})
	}
	return m
}

type describer struct {
	words *text.Glossary
	lang  text.Lang
}

func (d describer) keyword(w rules.Word) client.Keyword {
	return client.Keyword{ID: w, Typed: d.words.Spell(w, d.lang), Label: d.words.Label(w, d.lang)}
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
