package speech

import (
	"slices"

	"letopis/internal/game/line"
	"letopis/rules"
)

// maxSteps bounds the search for readings. A sentence that people type takes a few hundred.
const maxSteps = 20_000

// step is a reading that has taken the words up to end.
type step struct {
	reading
	end int
}

// clause is the action whose arguments are being read.
type clause struct {
	*hearer
	action *rules.Action
	params rules.Params
}

func (h *hearer) clauseOf(r reading) clause {
	in := r.intent()
	c := clause{hearer: h, action: r.verb.action}
	if r.amended != 0 {
		c.action = h.Registry.Action(in.Action, in.Kind)
	}
	c.params = slices.DeleteFunc(c.action.AllParams(h.Registry, h.State, in).And(line.PostParam), func(p rules.Param) bool { return p.Hidden })
	return c
}

// read finds every way to account for the words from a place on.
func (c clause) read(r reading, at int) {
	for at < len(c.words) && r.used&(1<<at) != 0 {
		at++
	}
	if c.steps++; c.steps > maxSteps || r.slips > maxSlips {
		return
	}
	if at == len(c.words) {
		c.finish(r)
		return
	}
	c.noteProgress(r, at)
	for _, next := range slices.Concat(c.skips(r, at), c.arguments(r, at)) {
		taken := span{at: at, end: next.end}.cover()
		if taken&next.used != 0 {
			continue
		}
		following := c
		if next.used |= taken; c.action.Open != nil && c.opens(r, next.reading) {
			following = c.clauseOf(next.reading)
		}
		following.read(next.reading, next.end)
	}
}

// opens reports that a step gave the choice on which further arguments may depend, such as the kind being added.
func (c clause) opens(before, after reading) bool {
	p, fixed := c.action.Params.Find(after.last)
	return fixed && p.Type == rules.Choice && !before.has(p.Name)
}

// skips takes words that add nothing.
func (c clause) skips(r reading, at int) (all []step) {
	spans := from(at, c.say(fillers, asWritten))
	if at < r.verb.at {
		spans = append(spans, from(at, c.say(leadIns, asVerb))...)
		if c.action.Rolls {
			spans = append(spans, from(at, c.say(rollLeadIns, asVerb))...)
		}
	}
	if at > 0 && at < len(c.words)-1 {
		spans = append(spans, from(at, c.say(conjunctions, asWritten))...)
	}
	spans = append(spans, c.asides(r, at)...)
	for _, s := range distinct(spans) {
		if s.slips == 0 && !c.words[s.end-1].key {
			all = append(all, step{r, s.end})
		}
	}
	return all
}

func (c clause) asides(r reading, at int) []span {
	spans := from(at, c.sayings(c.action, rules.Aside, "", asNoun))
	if !r.verb.noun { // "fires a shot"
		spans = append(spans, from(at, c.spell(c.action.Words, c.action.Name, asName))...)
	}
	return spans
}

// arguments takes one argument, with its preposition, its key and its unit.
func (c clause) arguments(r reading, at int) (all []step) {
	var bare []step
	for _, p := range c.order(r) {
		if p.Name == rules.ModParam.Name {
			all = append(all, c.modifier(r, p, at)...)
			continue
		}
		for _, s := range c.argument(r, p, at) {
			if _, fixed := c.action.Params.Find(p.Name); !fixed && p.Name != line.PostParam.Name {
				s.rank = max(s.rank, r.rank+openRank)
			}
			if slices.Contains(s.marked[len(r.marked):], p.Name) {
				all = append(all, s)
			} else if !slices.ContainsFunc(bare, func(earlier step) bool { return c.takesFirst(earlier, s) }) {
				bare = append(bare, s)
			}
		}
	}
	return append(all, bare...)
}

// takesFirst gives a value that nothing marks to the first argument of its type, as the strict grammar does.
func (c clause) takesFirst(earlier, later step) bool {
	a, _ := c.params.Find(earlier.last)
	b, _ := c.params.Find(later.last)
	listed := func(p rules.Param) bool { return p.Type == rules.Choice || p.Type == rules.Name }
	return earlier.end == later.end && earlier.slips <= later.slips && a.Name != b.Name && (a.Type == b.Type || (listed(a) && listed(b)))
}

// order lists the arguments that can still be given: a list that is being read, then operands, then the rest.
func (c clause) order(r reading) (open rules.Params) {
	if p, ok := c.params.Find(r.last); ok && p.Many {
		open = append(open, p)
	}
	for _, operand := range []bool{true, false} {
		for i := range c.params {
			if p := &c.params[i]; p.Operand == operand && (!r.has(p.Name) || (p.Many && p.Operand && p.Name != r.last)) {
				open = append(open, *p)
			}
		}
	}
	return open
}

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
			keyed := opening{marks: marks{lead.preposition, true, last.key, last.sign}, end: key.end, slips: key.slips}
			if all = append(all, keyed); key.end == r.subjectAt.at {
				all = append(all, opening{marks: keyed.marks, end: r.subjectAt.end, slips: key.slips, over: r.subjectAt.cover()})
			}
			for _, link := range from(key.end, c.say(keyLinks, asWritten), c.sayings(c.action, rules.Before, p.Name, asWritten), c.say(fillers, asWritten)) {
				keyed.end = link.end
				all = append(all, keyed)
			}
		}
	}
	return all
}

func (c clause) keys(p rules.Param) []span {
	keys := c.spell(c.action.Words, p.Name, asNoun)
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

func (c clause) argument(r reading, p rules.Param, at int) (all []step) {
	for _, o := range c.openings(r, p, at) {
		opened := r
		opened.slips, opened.used = r.slips+o.slips, r.used&^o.over
		for _, s := range c.values(opened, p, o) {
			all = append(all, c.closings(s, p, o, at)...)
		}
	}
	for _, saying := range c.action.Speech {
		if saying.Part == rules.Means && saying.Param == p.Name {
			for _, s := range from(at, c.say(saying.Words, asNoun)) {
				all = append(all, step{r.naming(mention{span: s}).with(p.Name, saying.Value).marking(p), s.end})
			}
		}
	}
	return all
}

func (r reading) marking(p rules.Param) reading {
	r.marked = append(slices.Clip(r.marked), p.Name)
	return r
}

// closings ends an argument after its value, if enough has marked it, or after a unit or a key that follows.
func (c clause) closings(s value, p rules.Param, o opening, at int) (all []step) {
	switch {
	case o.key || o.preposition || s.speaks:
		all = []step{{s.marking(p), s.end}}
	case !o.needsKey && c.mayBeBare(s, p, at):
		all = []step{s.step}
	}
	if p.Type != rules.Number && p.Type != rules.Choice && p.Type != rules.Name && p.Type != rules.SceneRef {
		return all
	}
	tails := c.sayings(c.action, rules.After, p.Name, asNoun)
	// "From" and "for" are keys too, but only before their values.
	if !o.key && !slices.ContainsFunc(from(s.end, c.say(prepositions, asWritten)), func(t span) bool { return t.end == s.end+1 }) {
		tails = slices.Concat(tails, c.spell(c.action.Words, p.Name, asNoun))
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
		return s.doer || (!s.subjectLike && (p.Operand || c.action.Speech.Has(rules.Bare, p.Name)))
	case p.Type == rules.Choice && first.class == unsigned, p.Type == rules.Number:
		return p.Operand && s.amended == 0
	default:
		return p.Type != rules.SceneRef || p.Operand || c.action.Subject == rules.Table
	}
}
