package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
)

var (
	noSeat = words.Phrase("no-seat",
		"{1} is not in the battle, and {2} is; the GM can bring {1} in with join",
		"{1} вне боя, а {2} в бою; ввести в бой может мастер командой «вступить»").
		InForms("{1} is not in the battle, and {2} is; the GM can bring {1} in", "{1} вне боя, а {2} в бою; ввести в бой может мастер")
	leftOutside = words.Phrase("left-outside",
		"{1}: {2} from outside the battle does not count in it.", "{1}: полученное вне боя в нём не действует ({2}).")
)

// isBystanderTo reports that the other has a seat in the scene's battle, and the character has none.
func (c character) isBystanderTo(other *rules.Sheet) bool {
	_, fights := c.sceneBattle().Seat(other.ID)
	return fights && !c.inBattle()
}

// requireReach is for all that is done to a character or for them. It keeps a
// bystander, whose attacks nobody counts, away from those who fight.
func (c character) requireReach(d *rules.Decision, other *rules.Sheet) error {
	return firstRefusal(d.RequireSameScene(c.Sheet, other), d.Require(!c.isBystanderTo(other), noSeat, c, other))
}

// requireOther also catches a line that names the actor.
func (c character) requireOther(d *rules.Decision, other *rules.Sheet) error {
	if other.ID == c.ID {
		return fault.Invalid(notSelf, c)
	}
	return c.requireReach(d, other)
}

// join ends what cost no attack of this battle. One who comes back within a round goes on with what was left.
func join(d *rules.Decision, s *rules.Sheet) {
	c := view(d.State(), s)
	fromOutside := func(m rules.Mark) bool {
		_, seated := c.sceneBattle().Seat(m.Other)
		return m.Kind == feint || ((m.Kind == barrier || m.Kind == inspired) && !m.Other.IsZero() && !seated)
	}
	var ended []rules.Word
	for _, m := range s.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.Condition && fromOutside(m) }) {
		d.Unmark(s, m)
		if !slices.Contains(ended, m.Kind) {
			ended = append(ended, m.Kind)
			d.Note(leftOutside, s, m.Kind)
		}
	}
	if !c.did(counted, c.ID) {
		c.takeAttacks(d)
	}
}

// moments is the trait of a penalty that lasts a round or two. The battle's end
// or a rest ends it sooner, but merely leaving the battle does not.
const moments rules.Word = "moments"

// passing makes such a penalty. It ends with this round if rounds is 1, and with the next if it is 2.
func passing(kind rules.Word, rounds int64) rules.Mark {
	return rules.Mark{Kind: kind, Until: rules.Expiry{Rounds: rounds}, Traits: rules.Values{moments: rules.FlagValue(true)}}
}

func isPassing(m rules.Mark) bool { return m.Traits.Has(moments) }

func endBattle(d *rules.Decision, s *rules.Sheet, left bool) {
	if left {
		view(d.State(), s).remember(d, counted, s.ID)
		return
	}
	forgetRound(d, s)
	d.Unmark(s, s.Marks.Where(isPassing)...)
}
