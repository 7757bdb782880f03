package speech

import (
	"context"
	"slices"

	"letopis/rules"
)

// hearer is one search for the readings of one sentence.
type hearer struct {
	ctx context.Context
	Table
	finder
	// hoping means that the sentence is part of a question about odds.
	hoping bool
	// ofCrowd means that one sheet stands for several, so that its verb may be plural.
	ofCrowd bool
	// anybody lets any sheet be the subject that a sentence leaves out, to suggest some.
	anybody bool

	sheets []sheetMention
	named  map[string][]nameMention

	steps      int
	candidates []candidate
	// stuck is the first word that no reading has got past.
	stuck int
	// verbFound means that some word names an action.
	verbFound bool
}

// maxSlips is the most typos that a suggestion mends.
const maxSlips = 2

func newHearer(ctx context.Context, t Table, s sentence) *hearer {
	return &hearer{ctx: ctx, Table: t, finder: finder{sentence: s, found: map[search][]span{}}, named: map[string][]nameMention{}}
}

// again starts another search of the same kind.
func (h *hearer) again(s sentence) *hearer {
	other := newHearer(h.ctx, h.Table, s)
	other.hoping = h.hoping
	return other
}

// hear finds every reading of the sentence as an action.
func (h *hearer) hear() *hearer {
	h.sheets = h.findSheets()
	h.asks = h.asks || h.isInverted()
	for _, v := range h.verbs() {
		h.verbFound = h.verbFound || !v.unspoken
		for _, r := range h.subjects(v) {
			for _, start := range h.amendments(r) {
				h.clauseOf(start).read(start, 0)
			}
		}
	}
	if h.steps > maxSteps { // a reading that was not reached might have made these ambiguous
		h.candidates = nil
	}
	return h
}

// isInverted knows an English question that has no question mark: "did I pay Olga".
func (h *hearer) isInverted() bool {
	if from(0, h.say(auxiliaries, asWritten)) == nil || slices.ContainsFunc(h.sheets, func(m sheetMention) bool { return m.at == 0 }) {
		return false
	}
	// "Do a stealth check" is an order.
	return h.words[0].folded != "do" || from(1, h.say(selfSubject, asWritten)) != nil
}

// amendments turns a reading of a verb that amends into one of the entry whose number follows it.
func (h *hearer) amendments(r reading) (all []reading) {
	if !hasPart(r.verb.action, rules.Amending) {
		return []reading{r}
	}
	places := h.pastFillers(r.verb.end)
	for _, s := range h.say(entryWords, asNoun) {
		if slices.Contains(places, s.at) {
			places = append(places, s.end)
		}
	}
	for _, at := range places {
		if at == len(h.words) || (h.words[at].class != unsigned && h.words[at].class != entryNumber) {
			continue
		}
		amending := r
		amending.amended, amending.used = rules.Seq(h.words[at].number), r.used|span{at: r.verb.end, end: at + 1}.cover()
		if target, ok := h.played(amending.amended); ok && h.Registry.Action(target.Action, target.Kind) != nil {
			amending.target, amending.subject = target, h.State.Sheet(target.Actor)
			all = append(all, amending)
		}
	}
	return all
}

// mostSubjects is how many sheets are tried as the subject that a sentence leaves out.
const mostSubjects = 8

// unnamed lists the sheets that a sentence with no subject could be about.
func (h *hearer) unnamed(a *rules.Action) []*rules.Sheet {
	if !h.anybody {
		return h.own()
	}
	var acting, others []*rules.Sheet
	for _, s := range h.State.Sheets {
		switch battle := h.State.BattleOf(s); {
		case s.Archived || !h.can(s, a) || slices.ContainsFunc(h.sheets, func(m sheetMention) bool { return m.sheet == s }):
		case battle != nil && battle.Acting == s.ID:
			acting = append(acting, s)
		default:
			others = append(others, s)
		}
	}
	all := append(acting, others...)
	return all[:min(len(all), mostSubjects)]
}

func (h *hearer) noteProgress(r reading, at int) {
	if !r.verb.unspoken || len(r.args) > 0 {
		h.stuck = max(h.stuck, at)
	}
}

// best returns the candidates that take the least for granted, among those that the strict grammar accepts or among those that it does not.
func (h *hearer) best(accepted bool) (best []candidate) {
	for _, c := range h.candidates {
		switch {
		case (c.refusal == nil) != accepted:
		case best == nil || c.slips < best[0].slips || (c.slips == best[0].slips && c.rank < best[0].rank):
			best = []candidate{c}
		case c.slips == best[0].slips && c.rank == best[0].rank:
			best = append(best, c)
		}
	}
	return best
}
