package gamefile

import (
	"cmp"
	"strconv"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

func declare(g *spec.Game, a *spec.Action) rules.Action {
	label, names := labelOf(g, a.ID), diceNamesOf(g, a)
	action := rules.Action{
		Name: a.ID, Was: a.Was, Title: label, Help: cmp.Or(a.Help, label), Group: a.Group, Subject: rules.Acting, GM: a.GM, Rolls: a.Rolls != nil,
		Example: text.T(example(g, a, text.English), example(g, a, text.Russian)), Speech: speechOf(a),
		Decide: func(d *rules.Decision) error { return (&play{d: d, game: g, action: a, names: names}).decide() },
		TakesFrom: func(st *rules.State, in rules.Intent) (payers []*rules.Sheet) {
			for _, who := range payersIn(a) {
				if s := st.Sheet(in.Args[a.Args[who-1].ID].ID()); s != nil {
					payers = append(payers, s)
				}
			}
			return payers
		},
	}
	for _, k := range a.For {
		action.Kinds = append(action.Kinds, k.ID)
	}
	for _, arg := range a.Args {
		action.Params = append(action.Params, paramOf(g, arg))
	}
	// An entry has its pins even if a fix has taken the dice away.
	if action.Params = append(action.Params, rolledParam, amountsParam); a.Rolls == nil && a.MayRoll {
		action.Params = append(action.Params, rules.DiceParam, rules.SecretParam)
	}
	return action
}

var (
	byDefault = text.Say("by default {1}", "по умолчанию {1}")
	theActor  = text.T("The sheet itself", "Сама анкета")
	noItem    = text.T("None", "Без предмета")
)

func paramOf(g *spec.Game, arg *spec.Argument) rules.Param {
	p := arg.Param()
	p.Form = &rules.Form{Main: true}
	unset := func(said func(text.Lang) string) {
		p.Form.Unset = text.T(said(text.English), said(text.Russian))
		p.Help = cmp.Or(p.Help, text.T(byDefault.In(text.English, p.Form.Unset.EN), byDefault.In(text.Russian, p.Form.Unset.RU)))
	}
	switch {
	case arg.Type == spec.Sheet && arg.Other:
		p.Form.Sheets = rules.Nearby
	case !arg.Optional, arg.Type == spec.Flag:
	case arg.Type == spec.Sheet:
		p.Form.Unset, p.Form.Sheets = theActor, rules.Nearby
	case arg.Type == spec.Item:
		p.Form.Unset = noItem
	case arg.Type == spec.Number:
		unset(func(text.Lang) string { return strconv.FormatInt(arg.Default, 10) })
	default:
		unset(func(lang text.Lang) string { return g.Words.Label(arg.Options[arg.Default].ID, lang) })
	}
	return p
}

// payersIn lists the arguments whose money an action can take.
func payersIn(a *spec.Action) (payers []spec.Who) {
	for effect := range a.Effects {
		if e, changes := effect.(*spec.Change); changes && e.Target.To == spec.ToKey && e.Target.Who != spec.Actor && e.Target.Key.ID == rules.Money && e.Sign <= 0 {
			payers = append(payers, e.Target.Who)
		}
	}
	return payers
}

var (
	exampleActor = text.T("Anna", "Анна")
	exampleSheet = text.T("Boris", "Борис")
	exampleItem  = text.T("Sword", "Меч")
)

func example(g *spec.Game, a *spec.Action, lang text.Lang) string {
	parts := []string{exampleActor.In(lang) + ":", g.Words.Spell(a.ID, lang)}
	for _, arg := range a.Args {
		switch {
		case arg.Optional:
		case arg.Type == spec.Sheet:
			parts = append(parts, exampleSheet.In(lang))
		case arg.Type == spec.Item:
			parts = append(parts, exampleItem.In(lang))
		case arg.Type == spec.Number:
			parts = append(parts, strconv.FormatInt(max(min(2, arg.Max), arg.Min), 10))
		default:
			parts = append(parts, g.Words.Spell(arg.Options[0].ID, lang))
		}
	}
	if strings.Contains(parts[1], " ") {
		parts[1] = text.FoldWord(parts[1])
	}
	return strings.Join(parts, " ")
}

// speechOf gives the arguments the prepositions that suit their types. The action's own spellings are its verbs.
func speechOf(a *spec.Action) (speech rules.Speech) {
	seen := map[spec.ArgumentType]bool{}
	for _, arg := range a.Args {
		switch first := !seen[arg.Type]; {
		case first && arg.Type == spec.Sheet:
			speech = speech.Before(arg.ID, "at, on, to, against", "в, во, по, на, против").With(rules.Bare, arg.ID)
		case first && arg.Type == spec.Item:
			speech = speech.Before(arg.ID, "with, using", "с, со, из, с помощью")
		case first && arg.Type == spec.OneOf:
			speech = speech.Before(arg.ID, "on, for, with, using", "на, по, с помощью")
		}
		seen[arg.Type] = true
	}
	return speech
}
