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

// isPassive is true of "Jazz is shielded", though not of "Jazz is done" or "Jazz is hiding".
func (h *hearer) isPassive(v verb) bool {
	return v.form == sameStem && strings.HasSuffix(h.words[v.at].folded, "ed") && endsAt(v.at, h.say(beWords, asWritten))
}

// subjectMayFollow is true of "атакует Старскрим", where the case says that Starscream is who attacks.
func (h *hearer) subjectMayFollow(v verb) bool {
	return v.person == third && slices.ContainsFunc(h.sheets, func(m sheetMention) bool {
		return m.at == v.end && m.nominative() && hasCases(h.words[m.at].folded) && h.can(m.sheet, v.action)
	})
}
