package speech

import (
	"slices"

	"letopis/rules"
)

// marks is what came before a value.
type marks struct {
	// preposition is one that the action declares for this argument.
	preposition bool
	// key is the argument's name, and equals means that = followed it.
	key, equals bool
	sign        int64
}

// opening is the words up to where a value could start.
type opening struct {
	marks
	end, slips int
	// needsKey means that its preposition could be any argument's.
	needsKey bool
	// over is the subject, where that stands between the key and its value: "силу Джаза на 1".
	over cover
}

func (c clause) openings(r reading, p rules.Param, at int) []opening {
	leads := []opening{{end: at}}
	for _, s := range from(at, c.sayings(c.action, rules.Before, p.Name, asWritten)) {
		for _, end := range c.pastFillers(s.end) {
			leads = append(leads, opening{marks: marks{preposition: true}, end: end})
		}
	}
	for _, s := range from(at, c.say(prepositions, asWritten)) {
		for _, end := range c.pastFillers(s.end) {
			leads = append(leads, opening{end: end, needsKey: true})
		}
	}
	all := slices.Clone(leads)
	for _, lead := range leads {
		for _, key := range from(lead.end, c.keys(p)) {
			last := c.words[key.end-1]
			if lead.end > at && !last.key && endsAt(key.end, c.sayings(c.action, rules.After, p.Name, asNoun)) { // "to hex 5" is no five hexes
				continue
			}
			keyed := opening{marks: marks{lead.preposition, true, last.key, last.sign}, end: key.end, slips: key.slips}
			if all = append(all, keyed); key.end == r.subjectAt.at {
				all = append(all, opening{marks: keyed.marks, end: r.subjectAt.end, slips: key.slips, over: r.subjectAt.cover()})
			}
			for _, link := range from(key.end, c.say(keyLinks, asWritten), c.sayings(c.action, rules.Before, p.Name, asWritten), c.say(fillers, asWritten)) {
				if keyed.end = link.end; !p.Relative || !isRussian(c.words[link.at].folded) { // "здоровье в 2" is halved or doubled
					all = append(all, keyed)
				}
			}
		}
	}
	return all
}

func (c clause) keys(p rules.Param) []span {
	keys := c.spell(p.Name, asNoun)
	if p.Type == rules.EntryRef || isEntryNumber(c.action, p) {
		return slices.Concat(keys, c.say(entryWords, asNoun))
	}
	if p.Name == rules.DiceParam.Name {
		return slices.Concat(keys, c.say(diceMarks, asWritten))
	}
	return keys
}

// isEntryNumber is true of the numbers of a ruling or a record, which has no others.
func isEntryNumber(a *rules.Action, p rules.Param) bool {
	return a.Nature != rules.Play && p.Type == rules.Number
}

// closings ends an argument after its value, if enough has marked it, or after a unit or a key that follows.
func (c clause) closings(s value, p rules.Param, o opening, at int) (all []step) {
	switch {
	case o.key || o.preposition:
		all = []step{{s.marking(p), s.end}}
	case !o.needsKey && c.mayBeBare(s, p, at):
		all = []step{s.step}
	}
	if p.Type != rules.Number && p.Type != rules.Choice && p.Type != rules.Name && p.Type != rules.SceneRef {
		return all
	}
	if o.needsKey && !o.key && p.Type == rules.Number && c.action.Speech.Has(rules.Before, p.Name) { // "через 2 раунда" is not "на 2 раунда"
		return all
	}
	tails := c.sayings(c.action, rules.After, p.Name, asNoun)
	// "From" and "for" are keys too, but only before their values.
	// "Two entries" are a count, and not entry 2.
	if !o.key && !isEntryNumber(c.action, p) && !slices.ContainsFunc(from(s.end, c.say(prepositions, asWritten)), func(t span) bool { return t.end == s.end+1 }) {
		tails = slices.Concat(tails, c.spell(p.Name, asNoun))
	}
	for _, tail := range from(s.end, tails) {
		if !c.words[tail.end-1].key {
			all = append(all, step{s.naming(mention{span: tail}).marking(p), tail.end})
		}
	}
	return all
}

// mayBeBare says which values tell their argument by themselves.
func (c clause) mayBeBare(s value, p rules.Param, at int) bool {
	_, fixed := c.action.Params.Find(p.Name)
	switch first := c.words[at]; {
	case s.continues || first.class == forumDice || first.class == link:
		return true
	case !fixed:
		return false
	case p.Type == rules.SheetRef || p.Type == rules.EntryRef && first.class != entryNumber:
		unmarked := (p.Operand && !c.action.Speech.Has(rules.Marked, p.Name)) || c.action.Speech.Has(rules.Bare, p.Name)
		return s.doer || (unmarked && !s.subjectLike && !s.asTool)
	case p.Type == rules.Choice && first.class == unsigned, p.Type == rules.Number:
		return (p.Operand || c.action.Speech.Has(rules.Bare, p.Name)) && s.amended == 0
	case p.Type == rules.ItemRef || p.Type == rules.Name: // "даю мечом" gives a blow
		return !s.asTool || c.action.Speech.Has(rules.Before, p.Name)
	default:
		return p.Type != rules.SceneRef || p.Operand || c.action.Subject == rules.Table
	}
}
