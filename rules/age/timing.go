package age

import "letopis/rules"

var battleEnd = rules.Expiry{Battle: true}

// untilNextTurn ends as the character's next turn starts. Outside a battle
// there are no turns, and a new round stands in for one.
func (c character) untilNextTurn() rules.Expiry {
	until := rules.Expiry{TurnStart: c.ID}
	if !c.inBattle() {
		until.Rounds = 1
	}
	return until
}

// throughNextTurn ends as the character's next turn ends.
func (c character) throughNextTurn() rules.Expiry {
	until := rules.Expiry{TurnStart: c.ID, TurnEnd: c.ID}
	if !c.inBattle() {
		until.Rounds = 2
	}
	return until
}

// thisTurn gives one who posts out of order until their own turn comes.
func (c character) thisTurn() rules.Expiry {
	if c.isActing() {
		return rules.Expiry{TurnEnd: c.ID}
	}
	return c.untilNextTurn()
}

// thisRound is for what may be done once a round, which applies only in a battle.
var thisRound = rules.Expiry{Rounds: 1, Battle: true}

func (c character) isActing() bool {
	battle := c.st.BattleOf(c.Sheet)
	return battle != nil && battle.Acting == c.ID
}

// hasCome reports that the turn which a throughNextTurn mark waits for is the one being played.
// That is so for whoever posts a turn out of order too, but an attack that a stunt grants is no turn.
func (c character) hasCome(m rules.Mark, extra extraAttack) bool {
	return m.Until.TurnStart.IsZero() || (!c.isActing() && extra.stunt() == "")
}
