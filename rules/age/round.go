package age

import (
	"slices"

	"letopis/rules"
)

// usedThisRound is the memo of what a character may not do again in this round of their scene's battle.
const usedThisRound rules.Word = "used-this-round"

func (c character) used() []rules.Word {
	m, _ := c.Marks.Latest(usedThisRound)
	return m.Traits[boughtKey].Words()
}

func (c character) hasUsed(what rules.Word) bool { return slices.Contains(c.used(), what) }

// use counts for a bystander too, and outlasts a seat, so that neither is a way round a limit.
func (c character) use(d *rules.Decision, what rules.Word) {
	if c.st.Scene(c.Scene).Battle != nil {
		m, _ := c.Marks.Latest(usedThisRound)
		m.Kind, m.Class, m.Until, m.Lasting = usedThisRound, rules.Memo, thisRound, true
		m.Traits = rules.Values{boughtKey: rules.WordValue(append(c.used(), what)...)}
		d.Mark(c.Sheet, m)
	}
}

var triedThisRound = words.Phrase("tried-this-round", "{1} has had this round's try at: {2}", "{1}: в этом раунде попытка уже была: {2}")

// try takes the round's one try at a roll that costs the turn's action.
func (c character) try(d *rules.Decision, what rules.Word) hurdles {
	unmet := need(!c.hasUsed(what), triedThisRound, c, what)
	c.use(d, what)
	return unmet
}

var (
	missedThisRound = words.Phrase("missed-this-round", "{1} has missed with this round's attack", "{1}: атака этого раунда уже была, и это промах")
	attacksAgain    = words.Phrase("attacks-again", "{1} has already attacked in this round, and no stunt grants this attack.",
		"{1}: в этом раунде атака уже была, а эту не даёт ни один приём.")
)

// tryAttack refuses to repeat a miss. After a hit it only tells the table, since talents that Letopis
// does not know can give another attack. The memo has each attack's result, and again once Fortune has turned it.
func (c character) tryAttack(d *rules.Decision) hurdles {
	for _, what := range slices.Backward(c.used()) {
		switch what {
		case rules.Failure:
			return need(false, missedThisRound, c)
		case rules.Success:
			d.Note(attacksAgain, c)
			return nil
		}
	}
	return nil
}

var stanceEnds = words.Phrase("stance-ends", "{1}: {2} takes an action, so it does not count from before the battle.",
	"{1}: «{2}» требует действия, поэтому взятое до боя в нём не считается.")

// takeSeat ends the stances that cost nothing where there were no turns.
func takeSeat(d *rules.Decision, s *rules.Sheet) {
	for _, m := range slices.Concat(s.Marks.Of(aim), s.Marks.Of(defend)) {
		d.Unmark(s, m)
		d.Note(stanceEnds, s, m.Kind)
	}
	retimeDying(d, s)
}
