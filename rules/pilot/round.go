package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
	"letopis/rules/frame"
)

// Memos of what a body has done in a round. Only looked lies on the pilot.
var (
	moved    = words.Word("moved", "Moved", "Пройдено")
	postured = words.Word("postured", "Changed posture", "Смена положения")
	struck   = words.Word("struck", "Made a close attack", "Атака вблизи")
	looked   = words.Word("looked", "Looked out", "Осмотрелся")
	fired    = words.Word("fired", "Fired", "Выстрел сделан")

	ofRound   = slices.Concat(gaits, []rules.Word{offKnees, offGround, halted, moved, postured, struck, fired})
	thisRound = rules.Expiry{Rounds: 1, Battle: true}

	// covers are the gaits that make a machine harder to hit.
	covers = []rules.Word{running, weaving}
)

// inRounds reports that the actor's body has a round's budget. Leaving the battle does not end that.
func inRounds(d *rules.Decision) bool { return hasFought(d.State(), d.Actor()) }

func noteForRound(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	m.Class, m.Until, m.Lasting, m.Overt = rules.Memo, thisRound, true, true
	d.Mark(s, m)
}

// hinder is for what limits the rest of a round, and so only matters in a battle.
func hinder(d *rules.Decision, machine *rules.Sheet, kind rules.Word) {
	if inRounds(d) {
		adopt(d, machine, rules.Mark{Kind: kind, Until: thisRound})
	}
}

// forgetRound removes what a machine did in a round that never formally ended.
func forgetRound(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool {
		return (m.Until == thisRound && slices.Contains(ofRound, m.Kind)) || isOldCover(m)
	})...)
}

func hexesMoved(s *rules.Sheet) int64 {
	m, _ := s.Marks.Latest(moved)
	return m.Traits[hexesWord].Number()
}

func countHexes(d *rules.Decision, s *rules.Sheet, hexes int64) {
	m, _ := s.Marks.Latest(moved)
	noteForRound(d, s, rules.Mark{ID: m.ID, Kind: moved, Traits: rules.Values{hexesWord: rules.NumberValue(min(hexesMoved(s)+hexes, rules.MaxNumber))}})
}

// keepCover carries a run into the next round, up to the runner's turn, so that those
// who go before it have to shoot at a running target too.
func keepCover(d *rules.Decision, pilot *rules.Sheet) {
	machine := body(d, pilot)
	seat, seated := firstSeat(d.Scene(pilot.Scene).Battle, pilot, machine)
	if !seated {
		return
	}
	for _, m := range machine.Marks.Where(func(m rules.Mark) bool { return m.Until == thisRound && slices.Contains(covers, m.Kind) }) {
		m.Until = rules.Expiry{Rounds: 2, TurnStart: seat.Sheet} // this round's end takes one of the two
		m.Traits = rules.Values{speed: rules.NumberValue(runningSpeed(d.State(), machine))}
		d.Mark(machine, m)
	}
}

func isOldCover(m rules.Mark) bool {
	return slices.Contains(covers, m.Kind) && !m.Until.TurnStart.IsZero()
}

// act comes before whatever a pilot does in the field of their own accord, and ends the last round's cover.
func act(d *rules.Decision, s *rules.Sheet) error {
	d.Unmark(s, s.Marks.Where(isOldCover)...)
	if err := requireWorking(d, s); err != nil || s.Kind != frame.Kind {
		return err
	}
	return frame.Act(d, s)
}

// attack is act for a shot or a blow. It returns the body that the line attacks.
func attack(d *rules.Decision, attacker *rules.Sheet) (*rules.Sheet, error) {
	target := body(d, d.Sheet(targetWord))
	if target.ID == attacker.ID {
		return nil, fault.Refused(ownBody, attacker)
	}
	return target, cmp.Or(d.RequireSameScene(attacker, target), frame.RequireSeat(d, attacker), act(d, attacker))
}

// limitsAttacks reports that the actor's attacks are counted.
func limitsAttacks(d *rules.Decision) bool { return inRounds(d) && d.State().Setting(oneAttack).Flag() }
