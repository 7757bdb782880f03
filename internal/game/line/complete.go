package line

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// Complete lists what the last word of a partly typed line could become. After
// a space that is every word that could come next.
func Complete(r *rules.Registry, st *rules.State, partial string, lang text.Lang) []string {
	if checkText(partial) != nil {
		return nil
	}
	partial = plainSpaces(partial)
	cut := strings.LastIndexByte(partial, ' ') + 1
	head, last := partial[:cut], partial[cut:]
	l, err := scan(head)
	if err != nil || l.Note != "" {
		return nil
	}
	rs := newResolver(r.For(st), &names{st: st})
	var all []string
	if len(l.tokens) == 0 {
		all = rs.openings(l.Actor, lang)
	} else {
		l.Verb, l.tokens = l.tokens[0].text, l.tokens[1:]
		all = rs.continuations(l, last, lang)
	}
	unquoted := strings.NewReplacer(`"`, "", "«", "")
	all = slices.DeleteFunc(all, func(word string) bool {
		return !strings.HasPrefix(text.FoldName(unquoted.Replace(word)), text.FoldName(unquoted.Replace(last)))
	})
	slices.Sort(all)
	return slices.Compact(all)
}

// openings lists the actor's actions or, before there is an actor, all actions and actors.
func (rs *resolver) openings(actorName string, lang text.Lang) (all []string) {
	actor := rs.names.sheet(actorName)
	for _, a := range rs.registry.Actions() {
		if actorName == "" || (actor != nil && rs.registry.Action(a.Name, actor.Kind) == a) {
			all = append(all, a.Words.Spell(a.Name, lang))
		}
	}
	if actorName == "" {
		for _, name := range rs.tokensFor(rules.Param{Type: rules.SheetRef}, lang) {
			all = append(all, name+":")
		}
	}
	return all
}

func (rs *resolver) continuations(l Line, last string, lang text.Lang) (all []string) {
	if verbs, rest := findVerbs(rs.registry, l); l.Actor == "" && len(rest) == 0 {
		for _, a := range sheetForms(rs.registry, verbs) {
			all = append(all, rs.tokensFor(rules.Param{Type: rules.SheetRef, Kinds: a.Kinds}, lang)...)
		}
	}
	err := rs.line(l)
	if all = append(all, rs.inFormula(l, last, lang)...); err != nil {
		return all
	}
	params := rs.params()
	if key, value, ok := strings.Cut(last, "="); ok {
		p, _ := rs.param(key)
		before := key + "=" + value[:strings.LastIndexByte(value, ',')+1]
		for _, v := range rs.tokensFor(p, lang) {
			all = append(all, before+v)
		}
		return all
	}
	for _, p := range rs.operands {
		if all = append(all, rs.tokensFor(p, lang)...); p.Required && !rs.given[p.Name] {
			return all
		}
	}
	for _, p := range params {
		switch key := spellKey(rs.action.Words, params, p, lang); {
		case p.Hidden || rs.given[p.Name]:
		case p.Name == rules.GuestParam.Name && rs.actor != nil && rs.actor.Visits == nil:
		case p.Type == rules.Flag:
			all = append(all, key)
		case !p.Operand:
			all = append(all, key+"=")
		}
	}
	return all
}

func (rs *resolver) tokensFor(p rules.Param, lang text.Lang) []string {
	all := append(rs.candidates(p, lang), rs.namesOffered(p, lang)...)
	for i, value := range all {
		all[i] = quoteIfNeeded(value, lang)
	}
	return all
}

// namesOffered are those that a form lists for a name, such as the conditions that a sheet can be given.
func (rs *resolver) namesOffered(p rules.Param, lang text.Lang) (all []string) {
	if p.Type != rules.Name || p.Choices != nil || p.Form == nil || p.Form.Options == nil || rs.actor == nil {
		return nil
	}
	words := rs.registry.Kind(rs.actor.Kind).Words
	for _, option := range p.Form.Options(rules.Filling{Registry: rs.registry, State: rs.names.st, Actor: rs.actor, Args: rs.args}) {
		if name := option.Value.Text(); words.Knows(rules.Word(name)) {
			all = append(all, words.Spell(rules.Word(name), lang))
		} else if name != "" {
			all = append(all, name)
		}
	}
	return all
}

// inFormula completes a name after a sign, a bracket or a sheet's dot, in a line whose action takes a formula.
func (rs *resolver) inFormula(l Line, last string, lang text.Lang) (all []string) {
	cut := 0
	if at := strings.LastIndexAny(last, "+-*/(,."); at >= 0 {
		cut = at + 1
	} else if n := len(l.tokens); n == 0 || strings.TrimRight(l.tokens[n-1].text, "+-*/(") == l.tokens[n-1].text {
		return nil
	}
	if rs.action == nil || !HasDice(join(l.tokens)+" "+last) || !slices.ContainsFunc(rs.params(), func(p rules.Param) bool { return p.TakesFormula() }) {
		return nil
	}
	st, of := rs.names.st, rs.actor
	if owner, dotted := strings.CutSuffix(last[:cut], "."); dotted {
		of = st.OwnerNamed(owner[strings.LastIndexAny(owner, "+-*/(,=")+1:])
	} else {
		for _, name := range rs.owners() {
			all = append(all, name+".")
		}
	}
	if of != nil {
		all = append(all, rs.registry.NamesInFormulas(st, of, lang)...)
	}
	for i := range all {
		all[i] = last[:cut] + all[i]
	}
	return all
}
