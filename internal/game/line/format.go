package line

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Format writes an intent as a line that resolves to it again. It leaves out
// hidden arguments and those that say nothing. A sheet or a scene that the state
// lacks is written as its id, "#12".
func Format(r *rules.Registry, st *rules.State, in rules.Intent, lang text.Lang) string {
	f := newFormatter(r, st, in, lang)
	switch {
	case in.Actor.IsZero():
		return f.afterColon()
	case f.action.Subject == rules.Named && in.Crowd == nil: // after the verb, a list could be read as a sheet and its operand
		return strings.Join(append([]string{f.verb(), f.name(f.sheetName(in.Actor))}, f.arguments()...), " ")
	default:
		return f.actors() + ": " + f.afterColon()
	}
}

func (f formatter) afterColon() string {
	return strings.Join(append([]string{f.verb()}, f.arguments()...), " ")
}

func (f formatter) actors() string {
	var names []string
	for _, id := range f.in.Actors() {
		names = append(names, f.actor(f.sheetName(id)))
	}
	return strings.Join(names, ", ")
}

type formatter struct {
	registry *rules.Registry
	st       *rules.State
	in       rules.Intent
	lang     text.Lang
	action   *rules.Action
	params   rules.Params
	longer   *beginnings
}

func newFormatter(r *rules.Registry, st *rules.State, in rules.Intent, lang text.Lang) formatter {
	r = r.For(st)
	action := r.Action(in.Action, in.Kind)
	if action == nil {
		action = &rules.Action{Name: in.Action, Words: vocabularyOf(r)}
	}
	return formatter{r, st, in, lang, action, action.AllParams(r, st, in), &beginnings{}}
}

func (f formatter) verb() string {
	spelling := f.action.Words.Spell(f.action.Name, f.lang)
	if spelling == string(f.action.Name) {
		return quoteIfNeeded(spelling, f.lang)
	}
	if verbs, _ := findVerbs(f.registry, Line{Verb: spelling}); declaration(f.registry, verbs, f.in.Kind) != f.action && !f.action.Bulk {
		spelling = string(f.action.Name)
	}
	return quoteIfNeeded(spelling, f.lang)
}

func (f formatter) arguments() []string {
	var operands, pairs, flags []string
	rest := maps.Clone(f.withSteps(f.in.Args, f.in.Steps))
	positional := true
	for i := 0; i < len(f.params) && len(rest) > 0; i++ {
		name := f.params[i].Name
		v, has := rest[name]
		delta, relative := rest[rules.Delta(name)]
		if !has && !relative && !f.params[i].Operand {
			continue
		}
		p := f.params[i]
		delete(rest, name)
		delete(rest, rules.Delta(name))
		shown := has && !f.silent(p, v)
		if p.Operand && p.Type != rules.Flag && !p.Hidden {
			// After a gap, or an operand of no fixed length, position no longer tells which is which.
			crowd := p.TakesCrowd() && len(v.Texts()) > 1
			if positional = positional && shown && !v.IsZero() && !crowd && !isLoneName(p, v) && (operands != nil || !f.readsAsActor(p, v)); positional {
				operands = append(operands, strings.Join(f.values(p, v), " "))
				positional, shown = !p.Many && p.Type != rules.Prose && p.Type != rules.DiceTerms && (p.Type != rules.Number || v.Texts() == nil), false
			}
		}
		switch {
		case shown && p.Type == rules.Flag && v.Flag() && !f.readsAsOperand(p):
			flags = append(flags, f.key(p))
		case shown:
			pairs = append(pairs, f.key(p)+"="+strings.Join(f.values(p, v), ","))
		}
		if relative && !p.Hidden {
			pairs = append(pairs, f.key(p)+f.change(delta))
		}
	}
	if len(rest) > 0 {
		pairs = append(pairs, f.undeclared(rest)...)
	}
	return slices.Concat(operands, pairs, flags)
}

// isLoneName reports an amount that only its key tells from a spare word.
func isLoneName(p rules.Param, v rules.Value) bool { return p.IsAmount() && formula.IsName(v.Text()) }

// undeclared writes arguments that the action does not have now, such as a counter since removed.
func (f formatter) undeclared(rest rules.Values) (pairs []string) {
	for _, key := range slices.Sorted(maps.Keys(rest)) {
		p := rules.Param{Name: rules.Word(strings.TrimSuffix(string(key), "+")), Type: rules.Prose}
		if p.Name != key {
			pairs = append(pairs, f.key(p)+f.change(rest[key]))
		} else {
			pairs = append(pairs, f.key(p)+"="+strings.Join(f.values(p, rest[key]), ","))
		}
	}
	return pairs
}

func (f formatter) change(v rules.Value) string {
	if arg := v.Formula(); arg.Minus {
		return "-=" + quoteIfNeeded(arg.Written(f.st), f.lang)
	} else if arg.Source != "" {
		return "+=" + quoteIfNeeded(arg.Written(f.st), f.lang)
	}
	delta := v.Number()
	if digits, minus := strings.CutPrefix(strconv.FormatInt(delta, 10), "-"); minus {
		return "-=" + digits
	}
	return "+=" + strconv.FormatInt(delta, 10)
}

// silent reports whether the line means the same without the argument.
func (f formatter) silent(p rules.Param, v rules.Value) bool {
	switch {
	case p.Hidden:
		return true
	case p.Required, p.Type == rules.Flag: // any rule may tell no from a flag that is left out, as own=no takes a counter back
		return false
	case p.Name == rules.NotationParam.Name: // its none would be read as a paste, with the rest of the line
		return v.IsZero()
	case p.Pinned && p.Type == rules.SceneRef:
		return len(f.st.Scenes) == 1 && v.ID() == f.st.Scenes[0].ID
	case p.Pinned && (v.IsZero() || (p.Type == rules.EntryRef && v.Entry() == 0)):
		return !f.couldPin(p)
	default:
		return false
	}
}

// couldPin reports whether the actor has anything that the argument might default to.
func (f formatter) couldPin(p rules.Param) bool {
	actor := f.st.Sheet(f.in.Actor)
	switch {
	case actor == nil:
		return false
	case p.NoneCounts != nil:
		return p.NoneCounts(f.registry, f.st, actor)
	case p.Type == rules.ItemRef:
		return len(actor.Items) > 0
	case p.RestsOn != "":
		return actor.Marks.Has(p.RestsOn)
	default:
		return slices.ContainsFunc(actor.Marks, func(m rules.Mark) bool { return m.Class == rules.OpenRoll })
	}
}

// readsAsActor reports whether a table line's first operand would pick the verb's sheet form.
func (f formatter) readsAsActor(p rules.Param, v rules.Value) bool {
	return f.action.Subject == rules.Table && (p.Type == rules.SheetRef || f.st.SheetNamed(f.plain(p, v)[0]) != nil) &&
		len(sheetForms(f.registry, []rules.Word{f.action.Name})) > 0
}

// readsAsOperand reports whether a bare flag could be taken for a sheet, a scene or a choice.
func (f formatter) readsAsOperand(flag rules.Param) bool {
	key := f.key(flag)
	return slices.ContainsFunc(f.params, func(p rules.Param) bool {
		if !p.Operand {
			return false
		}
		_, choice := f.action.Words.Find(p.Choices, key)
		return choice || (p.Type == rules.SheetRef && f.st.SheetNamed(key) != nil) || (p.Type == rules.SceneRef && f.st.SceneNamed(key) != nil)
	})
}

func (f formatter) key(p rules.Param) string {
	return quoteIfNeeded(spellKey(f.glossary(p), f.params, p, f.lang), f.lang)
}

// glossary spells a sheet's own fields as its game does, since games translate the same id differently.
func (f formatter) glossary(p rules.Param) *text.Glossary {
	if _, fixed := f.action.Params.Find(p.Name); !fixed {
		for _, kind := range f.registry.Kinds() {
			chosen := func(p rules.Param) bool { return p.Type == rules.Choice && f.in.Args[p.Name].Word() == kind.Name }
			if kind.Name == f.in.Kind || slices.ContainsFunc(f.action.Params, chosen) {
				return kind.Words
			}
		}
	}
	return f.action.Words
}

// spellKey names the kind as well, where the translation alone would not be read as this key.
func spellKey(g *text.Glossary, among rules.Params, p rules.Param, lang text.Lang) string {
	spelling := g.Spell(p.Name, lang)
	switch found, _ := among.SpeltIn(g, spelling); {
	case found.Name == p.Name:
		return spelling
	case p.Of != nil:
		return p.Qualified(lang)
	default:
		return string(p.Name)
	}
}

// spell falls back on the id where a translation would be read as another of the words.
func spell(g *text.Glossary, among []rules.Word, w rules.Word, lang text.Lang) string {
	spelling := g.Spell(w, lang)
	if lang != text.English {
		if found, _ := g.Find(among, spelling); found != w {
			return string(w)
		}
	}
	return spelling
}

// values writes each part of a value as a token.
func (f formatter) values(p rules.Param, v rules.Value) []string {
	parts := f.plain(p, v)
	if len(v.Texts()) == 0 {
		return parts
	}
	for i, part := range parts {
		if p.Type == rules.Choice || p.Type == rules.DiceTerms || p.TakesFormula() || slices.Contains(p.Choices, rules.Word(v.Texts()[i])) {
			parts[i] = quoteIfNeeded(part, f.lang)
		} else {
			parts[i] = f.name(part)
		}
		// Unquoted, an address would swallow the comma, and a notation the rest of the line.
		if (i < len(parts)-1 && Address(parts[i]) != "") || p.Name == rules.NotationParam.Name {
			parts[i] = quote(part, f.lang)
		}
	}
	return parts
}

func (f formatter) plain(p rules.Param, v rules.Value) (parts []string) {
	switch {
	case p.Type == rules.Flag && v.Flag():
		return []string{words.Spell(yes, f.lang)}
	case p.Type == rules.Flag:
		return []string{words.Spell(no, f.lang)}
	case v.IsZero(), p.Type == rules.EntryRef && v.Entry() == 0:
		return []string{words.Spell(rules.None, f.lang)}
	case p.Type == rules.Period:
		return []string{period.Period(v.Number()).Typed(f.lang)}
	case p.Type == rules.EntryRef && !p.Many && len(v.Numbers()) == 2:
		return []string{fmt.Sprintf("%d/%d", v.Numbers()[0], v.Numbers()[1])}
	case p.Type == rules.ItemRef && v.ItemName() != "":
		return []string{v.ItemName()}
	case (p.Type == rules.Number || p.Rolled) && !p.Many && v.Texts() != nil:
		return []string{v.Formula().Signed(f.st)}
	}
	for _, n := range v.Numbers() {
		parts = append(parts, strconv.FormatInt(n, 10))
	}
	for _, s := range v.Texts() {
		parts = append(parts, f.plainText(p, s))
	}
	return parts
}

func (f formatter) plainText(p rules.Param, s string) string {
	if p.Type == rules.SheetRef || p.Type == rules.SceneRef {
		switch id, err := rules.ParseID(s); {
		case err != nil:
		case p.Type == rules.SheetRef:
			return f.sheetName(id)
		case f.st.Scene(id) != nil:
			return sceneName(f.st.Scene(id), f.lang)
		default:
			return "#" + s
		}
	}
	if slices.Contains(p.Choices, rules.Word(s)) {
		return spell(f.glossary(p), p.Choices, rules.Word(s), f.lang)
	}
	return s
}

func (f formatter) sheetName(id rules.ID) string {
	if s := f.st.Sheet(id); s != nil {
		return s.Name
	}
	return "#" + id.String()
}

// actor needs no quotes for its spaces, since the colon ends it.
func (f formatter) actor(name string) string {
	if slices.ContainsFunc(strings.Split(name, " "), needsQuotes) {
		return quote(name, f.lang)
	}
	return name
}

// name writes users' text, in quotes if it could be read as anything else.
func (f formatter) name(s string) string {
	p, isKey := f.params.SpeltIn(f.action.Words, s)
	if spells(s, rules.None) || (isKey && p.Type == rules.Flag) || f.longer.has(f.st, s) {
		return quote(s, f.lang)
	}
	return quoteIfNeeded(s, f.lang)
}
