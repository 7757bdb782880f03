package speech

import (
	"slices"
	"strconv"

	"letopis/internal/base/period"
	"letopis/rules"
)

// number is one found in a sentence, in digits or in words.
type number struct {
	end    int
	n      int64
	signed bool
}

func (h *hearer) numbersAt(at int) (all []number) {
	if at >= len(h.words) {
		return nil
	}
	if w := h.words[at]; (w.class == unsigned || w.class == signed) && h.whole(span{at: at, end: at + 1}) {
		return []number{{at + 1, w.number, w.class == signed}}
	}
	for i, numeral := range numerals {
		for _, s := range from(at, h.say(numeral, asWritten)) {
			all = append(all, number{end: s.end, n: int64(i + 1)})
		}
	}
	for sign, spans := range map[int64][]span{1: h.say(plusWords, asWritten), -1: h.say(minusWords, asWritten)} {
		for _, s := range from(at, spans) {
			for _, n := range h.numbersAt(s.end) {
				if !n.signed {
					all = append(all, number{n.end, sign * n.n, true})
				}
			}
		}
	}
	return all
}

func (c clause) numbers(r reading, p rules.Param, o opening) (all []value) {
	switch w := c.words[o.end]; {
	case p.Name == rules.DiceParam.Name:
		return c.dice(r, p, o.end)
	case w.class == expression:
		return c.formulas(r, p, o)
	case p.Relative:
		return c.changes(r, p, o)
	case isEntryNumber(c.action, p) && (w.class == entryNumber || w.class == unsigned):
		return []value{{step: step{r.with(p.Name, rules.NumberValue(w.number)), o.end + 1}}}
	case isEntryNumber(c.action, p):
		return nil
	}
	_, fixed := c.action.Params.Find(p.Name)
	for _, n := range c.numbersAt(o.end) {
		// A sign marks the modifier, unless this argument is named or is itself one, as a condition's are.
		if (!n.signed || o.key || !fixed) && (!n.signed || o.equals || r.amended == 0) {
			all = append(all, value{step: step{r.with(p.Name, rules.NumberValue(n.n)), n.end}})
		}
	}
	return all
}

// periods reads "48h", "a week" and "two days".
func (c clause) periods(r reading, p rules.Param, at int) (all []value) {
	starts := map[int]string{at: ""}
	for _, n := range c.numbersAt(at) {
		if !n.signed {
			starts[n.end] = strconv.FormatInt(n.n, 10)
		}
	}
	for end := at + 1; end <= min(len(c.words), at+period.MostWords); end++ {
		for start := at; start < end; start++ {
			count, known := starts[start]
			if length, ok := period.Parse(count + " " + c.typed[c.words[start].from:c.words[end-1].to]); ok && known {
				all = append(all, value{step: step{r.with(p.Name, rules.NumberValue(int64(length))), end}})
				break
			}
		}
	}
	return all
}

// changes reads a number that can be set or changed: "health -5", "loses 5 health", "health to 50".
func (c clause) changes(r reading, p rules.Param, o opening) (all []value) {
	set := func(n number) value { return value{step: step{r.with(p.Name, rules.NumberValue(n.n)), n.end}} }
	change := func(n number, sign int64) value {
		return value{step: step{r.with(rules.Delta(p.Name), rules.NumberValue(sign*n.n)), n.end}}
	}
	// With no verb, "stealth +2" is more likely a roll than a change to the sheet.
	if r.verb.unspoken && !p.Track && p.Name != rules.Money {
		return nil
	}
	for _, n := range c.numbersAt(o.end) {
		switch {
		case o.sign*r.verb.Sign < 0, o.equals && o.sign == 0 && r.verb.Sign != 0: // "spends money=100" says both
		case o.sign != 0:
			all = append(all, change(n, o.sign))
		case o.equals && !r.verb.unspoken:
			all = append(all, set(n))
		case n.signed && !o.equals && n.n*r.verb.Sign >= 0:
			if all = append(all, change(n, 1)); n.n < 0 && p.Min < 0 && !p.Track && r.verb.Sign == 0 { // "strength -1" could be its value
				all = append(all, set(n))
			}
		case n.signed || r.verb.unspoken:
		case r.verb.Sign != 0:
			all = append(all, change(n, r.verb.Sign))
		case !o.needsKey:
			all = append(all, set(n))
		}
	}
	for _, mark := range from(o.end, c.say(toMarks, asWritten)) {
		for _, n := range c.numbersAt(mark.end) {
			if !r.verb.unspoken && (r.subject == nil || (n.n-r.subject.Numbers[p.Name])*r.verb.Sign >= 0) {
				all = append(all, set(n))
			}
		}
	}
	for _, mark := range from(o.end, c.say(byMarks, asWritten)) {
		for _, n := range c.numbersAt(mark.end) {
			if n.signed && r.verb.Sign == 0 {
				all = append(all, change(n, 1))
			} else if !n.signed && r.verb.Sign != 0 {
				all = append(all, change(n, r.verb.Sign))
			}
		}
	}
	return all
}

// modifier reads "-2", "with +2", "со штрафом 2" or "a +2 bonus to hit".
func (c clause) modifier(r reading, p rules.Param, at int) (all []step) {
	starts := []int{at}
	for _, mark := range from(at, c.say(modifierMarks, asWritten)) {
		starts = append(starts, c.pastFillers(mark.end)...)
	}
	take := func(n number, name modifierName, end int) {
		if n.signed && n.n*name.sign < 0 { // "penalty +2" says both
			return
		} else if !n.signed && name.sign != 0 {
			n.n *= name.sign
		}
		taken := r.naming(mention{span: name.span}).with(p.Name, rules.NumberValue(n.n)).marking(p)
		// "+1" to an entry that has a modifier may be meant on top of it.
		taken.doubtful = taken.doubtful || (name.end == 0 && r.target.Args[p.Name].Number() != 0)
		all = append(all, step{taken, end})
		for _, tail := range from(end, c.say(modifierTails, asWritten)) {
			all = append(all, step{taken, tail.end})
		}
	}
	for _, start := range starts {
		for _, n := range c.numbersAt(start) {
			if n.signed {
				take(n, modifierName{}, n.end)
			}
			for _, name := range c.modifierNames(p, n.end) {
				take(n, name, name.end)
			}
		}
		for _, name := range c.modifierNames(p, start) {
			for _, link := range append(from(name.end, c.say(keyLinks, asWritten), c.say(valueMarks, asWritten)), name.span) {
				for _, n := range c.numbersAt(link.end) {
					take(n, name, n.end)
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(s step) bool { return c.words[s.end-1].key })
}

// modifierName is a word for the modifier, with the sign that it implies.
type modifierName struct {
	span
	sign int64
}

func (c clause) modifierNames(p rules.Param, at int) (all []modifierName) {
	for sign, spans := range map[int64][]span{0: c.keys(p), 1: c.say(bonusWords, asNoun), -1: c.say(penaltyWords, asNoun)} {
		for _, s := range from(at, spans) {
			if c.words[s.end-1].sign == 0 {
				all = append(all, modifierName{s, sign})
			}
		}
	}
	return all
}
