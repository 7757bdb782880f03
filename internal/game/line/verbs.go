package line

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// findVerbs returns the actions that a line's verb spells at its longest, and the tokens after it.
func findVerbs(r *rules.Registry, l Line) ([]rules.Word, []token) {
	verbs, n := verbsWithin(r, l, wordsInWord)
	if n == 0 {
		return nil, nil
	}
	return verbs, l.tokens[n-1:]
}

// verbsWithin finds the longest verb of at most so many words. Among built-in actions an id wins over
// another's label. A file's action is for its own kinds, so it neither hides one of those nor is hidden.
func verbsWithin(r *rules.Registry, l Line, most int) (verbs []rules.Word, n int) {
	all, builtIn := r.ActionNames(), r.For(nil).ActionNames()
	tokens := append(append(make([]token, 0, most), token{text: l.Verb}), l.tokens[:min(len(l.tokens), most-1)]...)
	best, n := findWord(vocabularyOf(r), all, tokens)
	if n == 0 {
		return nil, 0
	}
	verbs, spelling := []rules.Word{best}, join(tokens[:n])
	if string(best) == spelling && slices.Contains(builtIn, best) {
		all = all[len(builtIn):]
	}
	if len(all) > 0 {
		spelt := vocabularyOf(r).SpeltAs(spelling)
		for _, name := range all {
			if spelt(name) && !slices.Contains(verbs, name) {
				verbs = append(verbs, name)
			}
		}
	}
	return verbs, n
}

// verbsMeant is findVerbs, except that a file's verb of several words does not capture a line that is
// read without it: attack_roll leaves "Jazz: attack Roll" alone, unless Jazz is of a kind from a file that has it.
func (rs *resolver) verbsMeant(l Line) ([]rules.Word, []token) {
	r, builtIn := rs.registry, rs.registry.For(nil)
	verbs, n := verbsWithin(r, l, wordsInWord)
	for n > 1 && r != builtIn {
		shorter, m := verbsWithin(r, l, n-1)
		if m == 0 {
			break
		}
		long, _ := rs.tryVerbs(l, verbs, n)
		if _, old := verbsWithin(builtIn, l, n); old == n {
			break
		}
		short, err := rs.tryVerbs(l, shorter, m)
		if short.action == nil || (long.action != nil && (err != nil || (long.actor != nil && !builtIn.Declares(long.actor.Kind)))) {
			break
		}
		verbs, n = shorter, m
	}
	if n == 0 {
		return nil, nil
	}
	return verbs, l.tokens[n-1:]
}

// tryVerbs reads a line apart, with its first words as the verb.
func (rs *resolver) tryVerbs(l Line, verbs []rules.Word, n int) (*resolver, error) {
	trial := newResolver(rs.registry, rs.names)
	trial.crowds = rs.crowds
	if err := trial.lineAs(l, verbs, l.tokens[n-1:]); err != nil {
		return trial, err
	}
	return trial, trial.checkRequired()
}

// ownVerbs leaves out an action whose id has the typed spelling only in another game's file.
func (rs *resolver) ownVerbs(verbs []rules.Word, kind rules.Word) []rules.Word {
	if rs.vocabulary == nil {
		return verbs
	}
	return slices.DeleteFunc(slices.Clone(verbs), func(verb rules.Word) bool {
		a := rs.registry.Action(verb, kind)
		return a != nil && !rs.spells(a)
	})
}

func (rs *resolver) spells(a *rules.Action) bool {
	return rs.verb == "" || rs.vocabulary == nil || slices.Contains(a.Words.OwnSynonyms(a.Name), text.FoldWord(rs.verb))
}

// declaration picks among verbs that share a spelling. One made for the kind
// wins over one for any kind.
func declaration(r *rules.Registry, verbs []rules.Word, kind rules.Word) *rules.Action {
	var best *rules.Action
	for _, verb := range verbs {
		if a := r.Action(verb, kind); a != nil && (best == nil || (len(best.Kinds) == 0 && len(a.Kinds) > 0)) {
			best = a
		}
	}
	return best
}

func sheetForms(r *rules.Registry, verbs []rules.Word) []*rules.Action {
	var forms []*rules.Action
	for _, a := range r.Actions() {
		if a.Subject != rules.Table && slices.Contains(verbs, a.Name) {
			forms = append(forms, a)
		}
	}
	return forms
}

func verbSpellings(r *rules.Registry) []string {
	var all []string
	for _, a := range r.Actions() {
		all = append(all, a.Words.Spellings([]rules.Word{a.Name})...)
	}
	return all
}
