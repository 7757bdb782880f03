package age

import "letopis/rules"

const (
	aweCost    = 3
	awePenalty = -1
)

// stoodFirm is the memo of what a witness rolled, for as long as Fortune can still beat it.
const stoodFirm rules.Word = "stood-firm"

var (
	cowed    = words.Phrase("cowed", "{1} is shaken.", "{1} в трепете.")
	notCowed = words.Phrase("not-cowed", "{1} stands firm.", "{1} не поддаётся.")
)

// awe is one roll against each witness's own.
func awe(p purchase) {
	a := p.by.attempt(skillOf(strength, intimidation)).plus(p.footing, p.d.Mod())
	for _, witness := range p.named {
		a = a.plus(p.by.shaken(p.d, witness))
	}
	a.opposed = len(p.named) == 1 // with more, the dice fall in too many ways for exact odds anyway
	t := a.roll(p.d, testWord)
	var trials []trial
	for _, witness := range p.named {
		trials = append(trials, t.opposedBy(p.d, witness, skillOf(willpower, courage, morale)))
	}
	firm := t.cow(p.d, trials)
	if firm == nil || t.doomed {
		return
	}
	memo := trial{throw: t}.remember(p.d, shockAndAwe)
	for _, lost := range firm {
		p.d.Mark(p.by.find(lost.other), rules.Mark{
			Kind: stoodFirm, Class: rules.Memo, Other: p.by.ID, Until: rules.Expiry{With: memo},
			Traits: rules.Values{figuresKey: rules.NumberValue(lost.tn, lost.tieDrama)},
		})
	}
}

// cow shakes each witness whom the throw beats, and returns the trials against the rest.
func (t throw) cow(d *rules.Decision, trials []trial) (firm []trial) {
	for _, against := range trials {
		witness := t.by.find(against.other)
		if against.succeeded() {
			renew(d, witness, rules.Mark{Kind: shockAndAwe, Other: t.by.ID, Traits: worth(awePenalty)})
			d.Note(cowed, witness)
		} else {
			firm = append(firm, against)
			d.Note(notCowed, witness)
		}
	}
	d.Result(resultOf(len(firm) < len(trials)))
	d.Fact(rules.Total, t.total())
	return firm
}

func aweAfterAll(d *rules.Decision, t trial) error {
	var trials []trial
	for _, witness := range t.by.charactersWhere(func(character) bool { return true }) {
		for _, m := range witness.marksWith(stoodFirm, t.by.ID) {
			var figures [2]int64
			copy(figures[:], m.Traits[figuresKey].Numbers())
			trials = append(trials, trial{throw: t.throw, tn: figures[0], tieDrama: figures[1], other: witness.ID})
		}
	}
	t.cow(d, trials)
	return nil
}
