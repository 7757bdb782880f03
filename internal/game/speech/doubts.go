package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// These find what keeps a reading from being taken, though its words would fit.

// isRequest is true of "прикрой меня", which asks somebody else.
func (c clause) isRequest(r reading, m sheetMention) bool {
	return r.implied && from(m.at, c.say(selfObject, asWritten)) != nil
}

// mayOwnItem is true of the sheet in "Arcee's medkit" and "аптечку Старскрима", unless an item of that argument's is wanted.
func (c clause) mayOwnItem(p rules.Param, m sheetMention) bool {
	beside := func(item nameMention) bool {
		return (c.words[m.end-1].possessive && item.at == m.end) || (isRussian(c.words[m.at].folded) && item.end == m.at && item.form != instrumental)
	}
	return m.form == genitive && slices.ContainsFunc(c.items(), beside) && !slices.ContainsFunc(c.params, func(item rules.Param) bool { return item.Holder == p.Name })
}

// mayBeSubject is true of the last name in "Арси ударил Старскрим": its case is a subject's, and the first name shows none.
func (c clause) mayBeSubject(r reading, m sheetMention) bool {
	if r.implied || r.subject == nil || r.verb.person != third || r.verb.Part == rules.DoneTo || m.at < r.verb.end {
		return false
	}
	first := c.words[r.subjectAt.end-1].folded
	return m.nominative() && hasCases(c.words[m.at].folded) && !hasCases(first) && c.can(m.sheet, c.action) && r.subjectAt.end <= r.verb.at
}

// withSiblings doubts a word that is also the last of other choices, and adds those: "an arm" is the left or the right, not both.
func (c clause) withSiblings(p rules.Param, found []nameMention) []nameMention {
	all := slices.Clone(found)
	for i, m := range found {
		typed, w := c.words[m.at].folded, m.value.Word()
		if m.end-m.at > 1 || typed == string(w) || typed == text.Fold(c.action.Words.Spell(w, text.Russian)) {
			continue
		}
		for _, other := range p.Choices {
			// A plural ends like its parts: arms, left-arm and right-arm.
			if strings.HasSuffix(string(other)+"s", "-"+string(w)) {
				all[i].doubtful = true
				all = append(all, nameMention{all[i].mention, rules.WordValue(other)})
			}
		}
	}
	return all
}

// mayBeInflected is true of a new name that may be an object, as in "добавь пилота Петра". It would be stored so.
func (c clause) mayBeInflected(r reading, at int) bool {
	endsIn := func(w word, endings string) bool { return strings.TrimRight(w.folded, endings) != w.folded }
	return endsIn(c.words[at], "ую") || (endsIn(c.words[at], "ая") && (at != r.verb.end || r.verb.form != same))
}

// isPassive is true of "Jazz is shot" and "Naomi is knocked prone", though not of "is done", "is hiding" or "is stunned".
func (c clause) isPassive(r reading) bool {
	v := r.verb
	return slices.ContainsFunc(c.say(beWords, asWritten), func(be span) bool {
		switch {
		case be.end > v.at || be.end == len(c.words) || strings.HasSuffix(c.words[be.end].folded, "ing"):
			return false
		case v.unspoken:
			return c.action.Subject != rules.Named && !endsAt(be.end, c.sayings(c.action, rules.Aside, "", asNoun))
		default:
			return v.Part != rules.Exclaims && (!v.noun || v.form != same) && !endsAt(be.end, c.sayings(c.action, rules.Aside, "", asNoun))
		}
	})
}

// subjectMayFollow is true of "атакует Старскрим" and "стреляет Арси", where the name may be who attacks.
// In the past tense the verb may be the speaker's, so only a name whose case shows counts.
func (h *hearer) subjectMayFollow(v verb) bool {
	return v.person == third && slices.ContainsFunc(h.sheets, func(m sheetMention) bool {
		return m.at == v.end && m.nominative() && h.can(m.sheet, v.action) && (hasCases(h.words[m.at].folded) || !pastTense.MatchString(h.words[v.at].folded))
	})
}

// isAddressed is true of the name in "стреляй, Арси", which is who is spoken to.
func (c clause) isAddressed(r reading, p rules.Param, m sheetMention) bool {
	return r.implied && r.last != p.Name && m.nominative() && m.at > 0 && m.end == len(c.words) &&
		strings.Contains(c.typed[c.words[m.at-1].to:c.words[m.at].from], ",")
}

// isPlural is true of the item in "покупаю лазеры", which is not to be taken for one.
func (c clause) isPlural(m nameMention) bool {
	last := c.words[m.end-1].folded
	return m.form != same && strings.TrimRight(last, "ыиs") != last
}

// isMachine is true of a sheet that another of the speaker's names, which is who pays or is done.
func (h *hearer) isMachine(s *rules.Sheet) bool {
	return slices.ContainsFunc(h.own(), func(pilot *rules.Sheet) bool { return slices.Contains(h.Registry.Linked(h.State, pilot), s) })
}
