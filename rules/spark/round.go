package spark

import (
	"slices"

	"letopis/rules"
)

// A memo records what a character has done in the round. It names its round in
// place of expiring with it, so that leaving the battle and coming back forgets nothing.
const memoRound rules.Word = "since"

// sceneBattle is the battle around the character, who may have no seat in it.
func (c character) sceneBattle() *rules.Battle { return c.st.Scene(c.Scene).Battle }

// did reports whether the character has a memo of this round about a sheet, which may be their own.
func (c character) did(what rules.Word, about rules.ID) bool {
	battle := c.sceneBattle()
	return battle != nil && slices.ContainsFunc(c.Marks, func(m rules.Mark) bool {
		// The memo of a search may be stored with an expiry and no round.
		current := m.Traits[memoRound].Entry() == battle.Since || m.Until.Rounds > 0
		return m.Class == rules.Memo && m.Kind == what && m.Other == about && current
	})
}

// remember does nothing where there is no battle, and so no round.
func (c character) remember(d *rules.Decision, what rules.Word, about rules.ID) {
	if battle := c.sceneBattle(); battle != nil && !c.did(what, about) {
		d.Mark(c.Sheet, rules.Mark{Kind: what, Class: rules.Memo, Other: about, Traits: rules.Values{memoRound: rules.EntryValue(battle.Since)}})
	}
}

func forgetRound(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.Memo && m.Traits.Has(memoRound) })...)
}

func startRound(d *rules.Decision, s *rules.Sheet) {
	forgetRound(d, s)
	if surges := s.Marks.Of(surge); len(surges) > 0 {
		d.Unmark(s, surges...)
		afflict(d, s, passing(stunned, 1))
	}
	if c := view(d.State(), s); c.inBattle() {
		c.refreshAttacks(d)
	}
}

// attacksPerRound leaves out the Agility lost to a condition that says itself how many attacks it takes.
func (c character) attacksPerRound() int64 {
	score := c.attribute(agility).Sum()
	for _, i := range c.influences {
		if i.mods[attacks] < 0 {
			score -= i.mods[agility]
		}
	}
	return max(score/c.st.Setting(agilityPerAttack).Number(), c.st.Setting(leastAttacks).Number())
}

func (c character) refreshAttacks(d *rules.Decision) { d.Set(c.Sheet, attacks, c.attacksPerRound()) }

func (c character) hasSpentAttacks() bool { return c.did(attacks, c.ID) }

// counted is the memo of one who has no seat, but has had this round's attacks.
const counted rules.Word = "counted"

func (c character) countsAttacks() bool { return c.inBattle() || c.did(counted, c.ID) }

// takeAttacks gives a round's attacks to one who had none to count, and so made any barrier without them.
func (c character) takeAttacks(d *rules.Decision) {
	c.dropBarriers(d)
	c.refreshAttacks(d)
}

// startCounting makes a bystander spend attacks for the rest of the round.
func (c character) startCounting(d *rules.Decision) {
	if !c.countsAttacks() && c.sceneBattle() != nil {
		c.takeAttacks(d)
		c.remember(d, counted, c.ID)
	}
}

// attacksLeft is the full number outside a battle, where nothing is spent.
func (c character) attacksLeft() rules.Modifiers {
	terms := c.base(attacks)
	if !c.countsAttacks() {
		terms = rules.Modifiers{{Source: agility, Value: c.attacksPerRound()}}
	}
	terms = append(terms, c.modifiers(attacks)...)
	return terms.Plus(limit, min(max(terms.Sum(), 0), maxAttacks)-terms.Sum())
}

var tooFewAttacks = words.Phrase("too-few-attacks",
	"{1} needs {2} {2|attack|attacks} this round, and has {3}", "{1}: не хватает атак в этом раунде: нужно {2}, осталось {3}")

// requireAttacks always allows one outside a battle, but no more than a round would give.
func (c character) requireAttacks(d *rules.Decision, n int64) error {
	left := c.attacksLeft().Sum()
	return d.Require(left >= n || (n == 1 && !c.countsAttacks()), tooFewAttacks, c, n, left)
}

// spendAttacks runs up no debt for an action that the GM forced.
func (c character) spendAttacks(d *rules.Decision, n int64) {
	if c.countsAttacks() {
		d.Add(c.Sheet, attacks, -min(n, c.attacksLeft().Sum()))
		c.remember(d, attacks, c.ID)
	}
}
