package table

import (
	"maps"
	"slices"

	"letopis/internal/base/dice"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	perRoundWord = words.Word("per-round", "Per round", "За раунд")
	roundsWord   = words.Word("rounds", "Rounds", "Раунды", "раундов")

	roundsParam = rules.Param{
		Name: roundsWord, Type: rules.Number, Amount: true, Max: maxRounds,
		Help: text.T("how many new rounds it takes to end; 0 is never", "через сколько новых раундов закончится; 0 — бессрочно"),
		Form: &rules.Form{Main: true, Title: text.T("Lasts for rounds", "Сколько раундов длится")},
	}
	newParam = rules.Param{
		Name: words.Word("new", "New", "Новое", "новый"), Type: rules.Flag,
		Help: text.T("define it afresh, whatever its name recalls or resembles", "определить заново, даже если такое или похожее название уже есть"),
		Form: &rules.Form{Title: text.T("Define afresh", "Определить заново"), Asked: isHomeMade},
	}
	// recalledParam lists the arguments that came from a definition and not from the line.
	recalledParam = rules.Param{
		Name: words.Word("recalled", "Recalled", "Из определения"), Type: rules.Prose, Many: true, Pinned: true, Hidden: true,
	}

	notRecalled = words.Phrase("not-recalled",
		`this part of "{1}" does not apply here: {2}`, "эта часть определения «{1}» здесь неприменима: {2}")
	notRemembered = words.Phrase("not-remembered",
		`"{1}" cannot be reused by name: a campaign remembers at most {2} definitions`,
		"«{1}» не получится использовать повторно по названию: кампания помнит не больше {2} определений")
)

// paramSet holds the names in some lists of parameters, so that no name comes twice in them.
type paramSet map[rules.Word]bool

func (seen paramSet) add(params, more rules.Params) rules.Params {
	for i := range more {
		if !seen[more[i].Name] {
			params, seen[more[i].Name] = append(params, more[i]), true
		}
	}
	return params
}

func (seen paramSet) addModifiers(params rules.Params, kinds ...*rules.Kind) rules.Params {
	for _, kind := range kinds {
		for _, key := range kind.Modifiable {
			if !seen[key] {
				params, seen[key] = append(params, modifierParam(key)), true
			}
		}
	}
	return params
}

func changesPerRound(field rules.Param) bool {
	return isNumber(field) && (field.Track || field.Name == rules.Money)
}

func perRoundParams(fields rules.Params) rules.Params {
	var params rules.Params
	for _, field := range fields {
		if changesPerRound(field) {
			params = append(params, rules.Param{
				Name: perRoundWord.Dot(field.Name), Type: rules.Number, Min: -rules.MaxNumber, Max: rules.MaxNumber,
				Help: text.T("added at each new round", "прибавляется в каждом новом раунде"), Form: ruleKey,
			})
		}
	}
	return params
}

// amendedRule returns a rule with the line's modifiers and changes per round, where 0 removes one.
func amendedRule(d *rules.Decision, rule rules.Rule, params rules.Params) rules.Rule {
	for _, p := range params {
		if !d.Has(p.Name) {
			continue
		}
		if first, key := p.Name.Cut(); first == perRoundWord {
			rule.PerRound = withNumber(rule.PerRound, key, d.Arg(p.Name).Number())
		} else {
			rule.Modifiers = withNumber(rule.Modifiers, p.Name, d.Arg(p.Name).Number())
		}
	}
	return rule
}

func withNumber(numbers rules.Numbers, key rules.Word, n int64) rules.Numbers {
	out := rules.Numbers{}
	maps.Copy(out, numbers)
	if out[key] = n; n == 0 {
		delete(out, key)
	}
	if len(out) == 0 {
		return nil // as it reads back from an entry
	}
	return out
}

// definitionOf returns what the line's name stands for, under the keys of its parameters, or a blank definition of that name.
func definitionOf(d *rules.Decision, params rules.Params) (def rules.Definition, known bool) {
	action, name := d.Intent().Action, givenName(d)
	if def, ok := d.State().Definition(action, name); ok && !d.Arg(newParam.Name).Flag() {
		def.Args = d.Registry().Following(d.Intent(), def.Args, params)
		return def, true
	}
	return rules.Definition{Action: action, Name: name}, false
}

// recall pins the definition's arguments that the line leaves out. It does so
// once: the entry then stands by itself, whatever becomes of the definition.
func recall(d *rules.Decision, def rules.Definition, params rules.Params) {
	var recalled []rules.Word
	var unfit []text.Typed
	for _, key := range slices.Sorted(maps.Keys(def.Args)) {
		switch p, ok := params.Find(key); {
		case d.Has(key) && !slices.Contains(d.Arg(recalledParam.Name).Words(), key):
		case !ok || !accepts(p, def.Args[key]):
			unfit = append(unfit, text.Typed(key))
		case !d.Has(recalledParam.Name):
			d.Pin(key, def.Args[key])
			recalled = append(recalled, key)
		}
	}
	d.Pin(recalledParam.Name, rules.WordValue(recalled...))
	if unfit != nil {
		d.Note(notRecalled, def.Name, unfit)
	}
}

// accepts is needed because two games may give one key different types.
func accepts(p rules.Param, v rules.Value) bool {
	numbers, words := v.Numbers(), v.Words()
	if !p.Many && len(numbers)+len(words) > 1 {
		return false
	}
	switch p.Type {
	case rules.Flag:
		return numbers != nil && (numbers[0] == 0 || numbers[0] == 1)
	case rules.Number:
		return numbers != nil && slices.Min(numbers) >= p.Min && slices.Max(numbers) <= p.Max
	case rules.Choice:
		return words != nil && !slices.ContainsFunc(words, func(w rules.Word) bool { return !slices.Contains(p.Choices, w) })
	case rules.DiceTerms:
		_, err := dice.Parse(v.Text())
		return err == nil || (p.Formula && words != nil) // the holder's kind checks a formula
	case rules.Name, rules.Prose, rules.Link:
		return words != nil
	default: // a reference belongs to the one thing that it was given for
		return false
	}
}

// redefined returns the definition with what the line itself gave, and whether that is news.
func redefined(d *rules.Decision, def rules.Definition, params rules.Params) (rules.Definition, bool) {
	before := def.Args
	for _, p := range params {
		switch {
		case !d.Has(p.Name) || slices.Contains(d.Arg(recalledParam.Name).Words(), p.Name):
		case p.Local: // where one holder keeps a thing is no part of what it is
		case d.Arg(p.Name).IsZero():
			def.Args = def.Args.Without(p.Name)
		default:
			def.Args = def.Args.With(p.Name, d.Arg(p.Name))
		}
	}
	return def, !maps.EqualFunc(before, def.Args, rules.Value.Equal)
}

func remember(d *rules.Decision, def rules.Definition) {
	if _, known := d.State().Definition(def.Action, def.Name); !known && len(d.State().Definitions) >= maxDefinitions {
		d.Note(notRemembered, def.Name, maxDefinitions)
		return
	}
	d.Emit(rules.Effect{Op: rules.OpDefine, Definition: &def})
}
