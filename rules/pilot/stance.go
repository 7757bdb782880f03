package pilot

import (
	"cmp"
	"slices"

	"letopis/rules"
)

// What a machine did this round, and how it stands. They are conditions on the
// machine, so that the GM can set them on one that has no pilot.
var (
	running   = words.Word("running", "Running", "Бежит")
	jumping   = words.Word("jumping", "Jumping", "Прыгает")
	reversing = words.Word("reversing", "Moving backward", "Идёт спиной")
	weaving   = words.Word("weaving", "Weaving", "Петляет")
	sitting   = words.Word("sitting", "Sitting", "Сидит")
	prone     = words.Word("prone", "Prone", "Лежит")
	offKnees  = words.Word("off-knees", "Rising from its knees", "Встаёт с колен")
	offGround = words.Word("off-ground", "Rising from the ground", "Встаёт с земли")
	halted    = words.Word("halted", "Halted by a stumble", "Остановился, споткнувшись")
	// moved is a memo of the round's hexes.
	moved = words.Word("moved", "Moved", "Пройдено")

	gaits    = []rules.Word{running, jumping, reversing, weaving}
	postures = []rules.Word{sitting, prone}
	stances  = slices.Concat(gaits, postures)
	ofRound  = slices.Concat(gaits, []rules.Word{offKnees, offGround, halted, moved})

	thisRound = rules.Expiry{Rounds: 1, Battle: true}

	isWreck   = words.Phrase("is-wreck", "{1} is wrecked", "{1}: машина разбита")
	isStopped = words.Phrase("is-stopped", "{1} is out of action", "{1}: машина выведена из строя")
)

func is(st *rules.State, s *rules.Sheet, stance rules.Word) bool { return st.Conditions(s).Has(stance) }

// adopt leaves alone a stance that is already there, such as one that the GM set for longer.
func adopt(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	if !s.Marks.Has(m.Kind) {
		m.Class, m.Overt = rules.Condition, true
		d.Mark(s, m)
	}
}

// hinder is for what limits the rest of a round, and so only matters in a battle.
func hinder(d *rules.Decision, machine *rules.Sheet, kind rules.Word) {
	if isFighting(d.State(), d.Actor()) {
		adopt(d, machine, rules.Mark{Kind: kind, Until: thisRound})
	}
}

func drop(d *rules.Decision, s *rules.Sheet, kinds ...rules.Word) {
	d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool { return m.Class != rules.Counter && slices.Contains(kinds, m.Kind) })...)
}

// imposeOnBody puts the GM's stance on a pilot's machine, where the rules look for it.
func imposeOnBody(d *rules.Decision, pilot *rules.Sheet, m rules.Mark) error {
	drop(d, body(d, pilot), m.Kind)
	d.Mark(body(d, pilot), m)
	return nil
}

// takePosture stands a machine up if posture is empty.
func takePosture(d *rules.Decision, s *rules.Sheet, posture rules.Word) {
	drop(d, s, postures...)
	if posture != "" {
		adopt(d, s, rules.Mark{Kind: posture, Until: rules.Expiry{Battle: true}})
	}
}

// forgetRound removes what a machine did in a round that never formally ended.
func forgetRound(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool { return m.Until == thisRound && slices.Contains(ofRound, m.Kind) })...)
}

func hexesMoved(s *rules.Sheet) int64 {
	m, _ := s.Marks.Latest(moved)
	return m.Traits[hexesWord].Number()
}

func countHexes(d *rules.Decision, s *rules.Sheet, hexes int64) {
	m, _ := s.Marks.Latest(moved)
	d.Mark(s, rules.Mark{
		ID: m.ID, Kind: moved, Class: rules.Memo, Until: thisRound,
		Overt: true, Traits: rules.Values{hexesWord: rules.NumberValue(min(hexesMoved(s)+hexes, rules.MaxNumber))},
	})
}

// requireWorking is for whatever a pilot does with a body in the field.
func requireWorking(d *rules.Decision, s *rules.Sheet) error {
	return cmp.Or(
		d.RequireSameScene(d.Actor(), s),
		d.Require(!isWrecked(d.State(), s), isWreck, s),
		d.Require(!isDisabledFrame(d, s), isStopped, s),
		requireReadyFrame(d, s),
	)
}

// workingMachine returns the machine of a pilot who is about to roll Piloting.
func workingMachine(d *rules.Decision) (*rules.Sheet, error) {
	machine, err := ownMachine(d)
	if err != nil {
		return nil, err
	}
	return machine, requireWorking(d, machine)
}
