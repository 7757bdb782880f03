package age

import "letopis/rules"

// abilitySpan keeps the Drama Die above any Dexterity in a tie-break.
const abilitySpan = 1_000_000

// rollInitiative breaks ties as an opposed test does: by the Drama Die, then by Dexterity.
func rollInitiative(d *rules.Decision, s *rules.Sheet) rules.Seat {
	c := deciding(d).character(s)
	a := c.attempt(skillOf(dexterity, initiative))
	a.forOrder = true
	t := a.roll(d, ownRoll(initiative, s))
	trial{throw: t}.rememberUntil(d, initiativeTest.name, rules.Expiry{TurnEnd: c.ID})
	return rules.Seat{Initiative: t.total(), Tiebreak: t.drama()*abilitySpan + c.ability(dexterity)}
}

// initiativeTest moves by the difference, since a Feint may have come since the roll.
var initiativeTest = purpose{name: initiative, redo: func(d *rules.Decision, was, now trial) error {
	c := now.by
	if seat, seated := c.seat(); seated {
		seat.Tiebreak += (now.drama() - was.drama()) * abilitySpan
		d.Seat(c.Scene, seat)
		c.setInitiative(d, c.initiative()+now.total()-was.total())
	}
	now.stateTotal(d)
	return nil
}}

func (c character) seat() (rules.Seat, bool) { return c.st.Scene(c.Scene).Battle.Seat(c.ID) }

// initiative is the character's own number, even while it has seized the top place.
func (c character) initiative() int64 {
	if m, leads := c.Marks.Latest(seizeTheInitiative); leads {
		return amountOf(m)
	}
	seat, _ := c.seat()
	return seat.Initiative
}

func (c character) setInitiative(d *rules.Decision, n int64) {
	if m, leads := c.Marks.Latest(seizeTheInitiative); leads {
		m.Traits = worth(n)
		d.Mark(c.Sheet, m)
	}
	c.sitAt(d, n)
	keepLeaderFirst(d, c.Scene)
}

func (c character) sitAt(d *rules.Decision, n int64) {
	if seat, seated := c.seat(); seated && seat.Initiative != n {
		seat.Initiative = n
		d.Seat(c.Scene, seat)
	}
}

func leaders(d *rules.Decision, scene rules.ID) []character {
	return deciding(d).charactersWhere(func(c character) bool { return c.Scene == scene && c.Marks.Has(seizeTheInitiative) })
}

// seize takes the top place, and sends whoever held it back to their own.
func (c character) seize(d *rules.Decision) {
	for _, old := range leaders(d, c.Scene) {
		own := old.initiative()
		d.Unmark(old.Sheet, old.Marks.Of(seizeTheInitiative)...)
		old.sitAt(d, own)
	}
	renew(d, c.Sheet, rules.Mark{Kind: seizeTheInitiative, Traits: worth(c.initiative()), Until: battleEnd})
	keepLeaderFirst(d, c.Scene)
}

func keepLeaderFirst(d *rules.Decision, scene rules.ID) {
	for _, leader := range leaders(d, scene) {
		top := leader.initiative()
		for _, seat := range d.Scene(scene).Battle.Seats {
			if seat.Sheet != leader.ID {
				top = max(top, seat.Initiative+1)
			}
		}
		leader.sitAt(d, top)
	}
}

// yieldToLeader keeps a newcomer of any kind below whoever has seized the initiative.
func yieldToLeader(d *rules.Decision, s *rules.Sheet) {
	keepLeaderFirst(d, s.Scene)
	for _, leader := range leaders(d, s.Scene) {
		if seat, _ := d.Scene(s.Scene).Battle.Seat(s.ID); seat.Passed && leader.isActing() {
			seat.Acted, seat.Passed = false, false // its place is still to come after all
			d.Seat(s.Scene, seat)
		}
	}
}
