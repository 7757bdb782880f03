package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
)

// oddsLinks may come between the word for odds and the action.
var oddsLinks = text.T("of, to, for, on, that, if, are, is, it, is it", "на, что, того что, если, при, у меня, для")

// odds reads the action of a question about odds.
func (h *hearer) odds(action sentence) (Meaning, error) {
	typed := strings.TrimRight(action.typed, "?! ")
	strict := h.readStrictly(typed)
	strict.Line = h.withRoller(strict)
	if strict.err == nil && !strict.suspect && strict.mine {
		return Meaning{strict.Line, &Question{Topic: Odds, Written: typed}}, nil
	}
	if len(action.words) == 0 || len(action.words) > maxWords {
		return Meaning{}, h.refusal(strict.err)
	}
	action.asks = true
	inner := h.again(action)
	inner.hoping = true
	actions := inner.hear().best(true)
	switch {
	case len(actions) == 1 && !actions[0].doubtful:
		l, err := line.Parse(actions[0].written)
		return Meaning{l, &Question{Topic: Odds, Written: actions[0].written}}, err
	case actions != nil:
		return Meaning{}, inner.ambiguity(actions, nil)
	case strict.err == nil:
		return Meaning{strict.Line, &Question{Topic: Odds, Written: typed}}, nil
	default:
		return Meaning{}, inner.refusal(strict.err)
	}
}

// oddsOf returns the action whose odds a sentence asks for, if it does. What comes before the cue may name its subject.
func (h *hearer) oddsOf() (action sentence, asked bool) {
	a := asker{hearer: h}
	for _, cue := range h.say(cues[Odds], asWritten) {
		rest := cue.end
		for next := from(rest, h.say(oddsLinks, asWritten)); next != nil; next = from(rest, h.say(oddsLinks, asWritten)) {
			rest = next[len(next)-1].end
		}
		if rest == len(h.words) {
			continue
		}
		tail := span{at: cue.at, end: len(h.words)}.cover()
		if a.covered(tail, false) {
			return h.withSubject(rest), true
		}
		for _, m := range h.sheets {
			if m.end <= cue.at && a.covered(tail|m.cover(), false) {
				return split(line.Quote(m.sheet.Name, h.Lang) + " " + h.between(rest, len(h.words))), true
			}
		}
	}
	return sentence{}, false
}

// withSubject returns the sentence from a word on. A name there is the subject in any case: "шансы Джаза попасть".
func (h *hearer) withSubject(at int) sentence {
	for _, start := range slices.Backward(slices.Concat([]int{at}, endsOf(from(at, h.say(ownerMarks, asWritten))))) {
		for _, m := range h.sheets {
			if m.at == start && m.form == genitive && !m.doubtful && m.end < len(h.words) {
				rest := slices.Max(append(endsOf(from(m.end, h.say(oddsLinks, asWritten))), m.end))
				return split(line.Quote(m.sheet.Name, h.Lang) + " " + h.between(min(rest, len(h.words)-1), len(h.words)))
			}
		}
	}
	return split(h.between(at, len(h.words)))
}

func endsOf(spans []span) (ends []int) {
	for _, s := range spans {
		ends = append(ends, s.end)
	}
	return ends
}
