package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// verb is what a sentence names its action by.
type verb struct {
	span
	action *rules.Action
	rules.Saying
	// noun means that it is the action's own name, which says nothing of where the subject stands.
	noun bool
	// unspoken means that an argument stands for it.
	unspoken bool
	person   person
	// yields means that a game has the same word for an action of its own, which goes first.
	yields bool
}

// verbs finds every word that could name an action.
func (h *hearer) verbs() (all []verb) {
	for _, a := range h.Registry.Actions() {
		all = append(all, h.verbsOf(a)...)
	}
	for i, v := range all {
		all[i].yields = v.action.Kinds == nil && slices.Contains(rules.Handlings, v.action.Name) &&
			slices.ContainsFunc(all, func(own verb) bool { return own.at == v.at && own.action.Kinds != nil })
	}
	for _, a := range h.Registry.Actions() {
		for _, saying := range a.Speech {
			if saying.Part == rules.Alone {
				all = append(all, verb{span: span{at: len(h.words), end: len(h.words)}, action: a, Saying: saying, noun: true, unspoken: true})
			}
		}
	}
	return all
}

func (h *hearer) verbsOf(a *rules.Action) (all []verb) {
	for _, saying := range a.Speech {
		switch {
		case saying.Part == rules.Exclaims:
			for _, s := range h.say(saying.Words, asWritten) {
				all = append(all, verb{span: s, action: a, Saying: saying})
			}
		case saying.Part == rules.Does || saying.Part == rules.DoneTo || (saying.Part == rules.HopesTo && h.hoping):
			for _, s := range h.say(saying.Words, asVerb) {
				all = append(all, verb{span: s, action: a, Saying: saying, person: personOf(h.words[s.at].folded)})
			}
		}
	}
	// "Odds to hit" does not say how, though "Jazz hits" does.
	for _, hope := range slices.Clone(all) {
		all = slices.DeleteFunc(all, func(v verb) bool { return hope.Part == rules.HopesTo && v.Part != rules.HopesTo && v.at == hope.at })
	}
	for _, s := range h.spellIn(a.Words, a.Name, asVerb) {
		v := verb{span: s, action: a, noun: s.form != sameStem || !isRussian(h.words[s.at].folded) || a.Subject == rules.Named}
		if typed := h.words[s.at].folded; s.form == sameStem {
			if isRussian(typed) && !slices.ContainsFunc(a.Words.OwnSynonyms(a.Name), infinitive.MatchString) { // "готовит" is no form of "готово"
				continue
			}
			v.person = personOf(typed)
		}
		// A conjugated name follows what is declared for that verb.
		if s.form != sameStem || !slices.ContainsFunc(all, func(other verb) bool { return other.at == s.at && other.end == s.end }) {
			all = append(all, v)
		}
	}
	return slices.DeleteFunc(all, func(v verb) bool { return h.words[v.end-1].key })
}

// subjects starts a reading for each sheet that a verb's action could be about.
func (h *hearer) subjects(v verb) (all []reading) {
	start := reading{verb: v, used: v.cover(), slips: v.slips}
	if v.unspoken || v.yields {
		start.rank += unspokenRank
	}
	if v.action.GM && !h.GM {
		start.rank += forbiddenRank
	}
	// A roll that names nobody is the player's, if they have just one sheet, and otherwise the table's.
	playsOne := !h.GM && len(h.own()) == 1
	if v.action.Subject == rules.Table {
		if playsOne && h.Registry.Action(v.action.Name, h.own()[0].Kind) != nil {
			start.rank += looseSubjectRank
		}
		return []reading{start}
	}
	if v.person == plural && v.Part != rules.DoneTo && !h.ofCrowd {
		return nil
	}
	for _, m := range h.sheets {
		if m.cover()&start.used == 0 && h.can(m.sheet, v.action) {
			all = append(all, h.namedSubject(start, m)...)
		}
	}
	if v.Part == rules.DoneTo || (v.action.GM && h.GM) {
		return all
	}
	// "My damage" may be dealt or taken.
	start.implied, start.doubtful = true, h.subjectMayFollow(v) || (v.noun && v.at > 0 && hasDoer(v.action))
	if !playsOne && h.Registry.Action(v.action.Name, "") != nil {
		start.rank += looseSubjectRank
	}
	for _, own := range h.unnamed(v.action) {
		if r := start; h.can(own, v.action) {
			if r.subject = own; h.isMachine(own) {
				r.rank += looseSubjectRank
			}
			all = append(all, r)
		}
	}
	return all
}

func (h *hearer) can(s *rules.Sheet, a *rules.Action) bool {
	return h.Registry.Action(a.Name, s.Kind) == a && (a.Among == nil || a.Among(s))
}

// namedSubject reads a mention as the subject, if its place and its case allow that.
func (h *hearer) namedSubject(r reading, m sheetMention) (all []reading) {
	v, first := r.verb, m.end <= r.verb.at
	r = r.naming(m.mention)
	r.subject, r.subjectAt, r.used = m.sheet, m.span, r.used|m.cover()
	if h.isSelf(m.span) && h.isMachine(m.sheet) {
		r.rank += looseSubjectRank
	}
	marked := h.subjectMarks(r, m)
	switch {
	case v.Part == rules.DoneTo:
		if first && m.nominative() { // it is the doer, unless a preposition says otherwise
			return marked
		}
		r.doubtful = r.doubtful || (first && m.form == genitive && hasDoer(v.action)) // "Jazz's damage" may be dealt or taken
		return append(marked, r)
	case first && m.nominative():
		all = []reading{r}
	case v.person == third && m.at == v.end && m.nominative():
		return []reading{r}
	case v.noun && (first || m.form <= genitive || v.action.Subject == rules.Named || hasPart(v.action, rules.DoneTo)):
		marked = append(marked, r)
	}
	for _, loose := range marked {
		if v.noun {
			loose.looseSubject, loose.rank = true, loose.rank+looseSubjectRank
			loose.doubtful = loose.doubtful || (m.form == genitive && loose.used == r.used && hasDoer(v.action))
			all = append(all, loose)
		}
	}
	return all
}

func hasPart(a *rules.Action, part rules.Part) bool {
	return slices.ContainsFunc(a.Speech, func(s rules.Saying) bool { return s.Part == part })
}

// hasDoer is true of an action that one sheet can do to another, its subject.
func hasDoer(a *rules.Action) bool {
	return slices.ContainsFunc(a.Speech, func(s rules.Saying) bool { return s.Part == rules.DoneTo && s.Param != "" && !s.Vague })
}

// subjectMarks takes a preposition along with the subject that follows it.
func (h *hearer) subjectMarks(r reading, m sheetMention) (all []reading) {
	for _, mark := range slices.Concat(h.say(ownerMarks, asWritten), h.sayings(r.verb.action, rules.Before, "", asWritten)) {
		if mark.cover()&r.used == 0 && slices.Contains(h.pastFillers(mark.end), m.at) {
			marked := r
			marked.used |= mark.cover()
			marked.doubtful = r.doubtful || (hasDoer(r.verb.action) && from(mark.at, h.say(ownerMarks, asWritten)) != nil) // "у Джаза урон 10"
			all = append(all, marked)
		}
	}
	return all
}

// sayings finds the words that an action declares for one part of one argument.
func (h *hearer) sayings(a *rules.Action, part rules.Part, param rules.Word, like likeness) (all []span) {
	for _, saying := range a.Speech {
		if saying.Part == part && saying.Param == param {
			all = append(all, h.say(saying.Words, like)...)
		}
	}
	return all
}

// pastFillers lists a place, and those that skipping fillers from it leads to.
func (h *hearer) pastFillers(at int) []int {
	places := []int{at}
	for i := 0; i < len(places); i++ {
		for _, s := range from(places[i], h.say(fillers, asWritten)) {
			places = append(places, s.end)
		}
	}
	return places
}

// InUse returns a test of whether sentences about a kind of sheet take a folded word for a verb or for a question.
func InUse(r *rules.Registry, kind rules.Word) func(word string) bool {
	stems := map[string]bool{}
	add := func(phrases text.Text) {
		for phrase := range strings.SplitSeq(phrases.EN+","+phrases.RU, ",") {
			stems[stem(text.FoldWord(phrase))] = true
		}
	}
	for _, cue := range cues {
		add(cue)
	}
	for _, a := range r.Actions() {
		for _, saying := range a.Speech {
			if (saying.Part == rules.Does || saying.Part == rules.DoneTo || saying.Part == rules.Exclaims) && r.Action(a.Name, kind) == a {
				add(saying.Words)
			}
		}
	}
	return func(word string) bool { return stems[stem(word)] }
}
