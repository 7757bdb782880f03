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

	gaits    = []rules.Word{running, jumping, reversing, weaving}
	postures = []rules.Word{sitting, prone}
	stances  = slices.Concat(gaits, postures)

	isWreck   = words.Phrase("is-wreck", "{1} is wrecked", "{1}: машина разбита")
	isStopped = words.Phrase("is-stopped", "{1} is out of action", "{1}: машина выведена из строя")
)

func is(st *rules.State, s *rules.Sheet, stance rules.Word) bool { return st.Conditions(s).Has(stance) }

// adopt leaves alone a stance that is already there, such as one that the GM set for longer.
func adopt(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	if !s.Marks.Has(m.Kind) {
		m.Class, m.Overt, m.Lasting = rules.Condition, true, m.Until.Battle
		d.Mark(s, m)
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

// requireWorking is for whatever a pilot does with a body in the field.
func requireWorking(d *rules.Decision, s *rules.Sheet) error {
	return cmp.Or(
		d.RequireSameScene(d.Actor(), s),
		d.Require(!isWrecked(d.State(), s), isWreck, s),
		d.Require(!isDisabledFrame(d, s), isStopped, s),
		requireReadyFrame(d, s),
	)
}

func giving(d *rules.Decision, s *rules.Sheet, _ rules.Item) error {
	return requireWorking(d, d.Find(bodyOf(d.State(), s).ID))
}

// drivenMachine returns the machine of a pilot who is about to make a manoeuvre.
func drivenMachine(d *rules.Decision) (*rules.Sheet, error) {
	machine, err := ownMachine(d)
	if err != nil {
		return nil, err
	}
	return machine, cmp.Or(act(d, machine), requireEngines(d, machine))
}
