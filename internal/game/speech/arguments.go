package speech

import (
	"slices"

	"letopis/internal/base/budget"
	"letopis/internal/game/line"
	"letopis/rules"
)

// maxSteps bounds the search for readings. A sentence that people type takes a few hundred.
const maxSteps = 5000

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
	if c.steps++; c.steps > maxSteps || r.slips > maxSlips || budget.Spend(c.ctx) != nil {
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
	if at < r.verb.at && (!r.verb.noun || !hasDoer(c.action)) { // whoever "does damage" does not take it
		spans = append(spans, from(at, c.say(leadIns, asVerb), c.say(beWords, asWritten))...)
		if c.action.Rolls {
			spans = append(spans, from(at, c.say(rollLeadIns, asVerb))...)
		}
	}
	if at > 0 && at < len(c.words)-1 {
		spans = append(spans, from(at, c.say(conjunctions, asWritten))...)
	}
	spans = append(spans, c.asides(r, at)...)
	for _, s := range from(at, c.say(r.verb.SettledBy, asNoun)) {
		settled := r.naming(mention{span: s})
		settled.settled = true
		all = append(all, step{settled, s.end})
	}
	all = append(all, c.unrecordedDoer(r, at)...)
	for _, s := range distinct(spans) {
		if !c.words[s.end-1].key {
			all = append(all, step{r.naming(mention{span: s}), s.end})
		}
	}
	return all
}

// unrecordedDoer passes over whoever deals damage that has no place for them. Dropping a name needs the speaker's word.
func (c clause) unrecordedDoer(r reading, at int) (all []step) {
	if p, _ := c.params.Find(r.verb.Param); r.verb.Part != rules.DoneTo || p.Type == rules.SheetRef {
		return nil
	}
	for _, m := range c.sheets {
		if m.at != at || m.end > r.verb.at || !m.nominative() {
			continue
		}
		if _, open := openRollWith(r.subject, m.sheet); !open {
			m.doubtful = true
			passed := r.naming(m.mention)
			passed.rank += vagueRank
			all = append(all, step{passed, m.end})
		}
	}
	return all
}

func (c clause) asides(r reading, at int) []span {
	spans := from(at, c.sayings(c.action, rules.Aside, "", asNoun), c.sayings(c.action, rules.Aside, "", asVerb))
	if !r.verb.noun { // "fires a shot"
		spans = append(spans, from(at, c.spell(c.action.Name, asName))...)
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
