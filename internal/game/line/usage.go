package line

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

var placeholders = map[rules.Type]text.Text{
	rules.Number:    text.T("N", "N"),
	rules.Choice:    text.T("CHOICE", "ВАРИАНТ"),
	rules.Name:      text.T("NAME", "ИМЯ"),
	rules.Prose:     text.T("TEXT", "ТЕКСТ"),
	rules.Period:    text.T("TIME", "ВРЕМЯ"),
	rules.Link:      text.T("LINK", "ССЫЛКА"),
	rules.DiceTerms: text.T("DICE", "КУБИКИ"),
	rules.SheetRef:  text.T("SHEET", "АНКЕТА"),
	rules.SceneRef:  text.T("SCENE", "СЦЕНА"),
	rules.ItemRef:   text.T("ITEM", "ПРЕДМЕТ"),
	rules.EntryRef:  text.T("ENTRY", "ЗАПИСЬ"),
}

var openPairs = text.T("[key=value…]", "[ключ=значение…]")

// choicesInUsage is how many choices a synopsis spells out.
const choicesInUsage = 4

// Usage returns an action's synopsis, such as "SHEET: attack TARGET [mod=N] [sneak]".
func Usage(a *rules.Action, lang text.Lang) string {
	verb, sheet := a.Words.Spell(a.Name, lang), placeholders[rules.SheetRef].In(lang)
	var head, pairs, flags []string
	switch a.Subject {
	case rules.Acting:
		head = []string{sheet + ":", verb}
	case rules.Named:
		head = []string{verb, sheet}
	case rules.Table:
		head = []string{verb}
	}
	for _, p := range a.Params {
		key := spell(a.Words, a.Params.Names(), p.Name, lang)
		switch {
		case p.Hidden:
		case p.Type == rules.Flag:
			flags = append(flags, synopsis(p, key, ""))
		case p.Operand:
			head = append(head, synopsis(p, strings.ToUpper(key), "…"))
		default:
			pairs = append(pairs, synopsis(p, key+"="+placeholder(a, p, lang), ",…"))
		}
	}
	if a.Open != nil {
		pairs = append(pairs, openPairs.In(lang))
	}
	return strings.Join(slices.Concat(head, pairs, flags), " ")
}

func placeholder(a *rules.Action, p rules.Param, lang text.Lang) string {
	if p.Type != rules.Choice || len(p.Choices) > choicesInUsage {
		return placeholders[p.Type].In(lang)
	}
	var choices []string
	for _, choice := range p.Choices {
		choices = append(choices, spell(a.Words, p.Choices, choice, lang))
	}
	return strings.Join(choices, "|")
}

func synopsis(p rules.Param, s, more string) string {
	if p.Many {
		s += more
	}
	if !p.Required {
		return "[" + s + "]"
	}
	return s
}
