package frame

import (
	"slices"

	"letopis/rules"
)

// Damage is what one part of a frame is missing.
type Damage struct {
	// Part is the part's figure: a slot such as grid.5, or armor or shield.
	Part   rules.Word
	Points int64
	// Slot tells a slot from armour and shield.
	Slot bool
	// Destroyed marks a destroyed slot. Its points can be restored, but not its system.
	Destroyed bool
}

// Damaged lists a frame's damage in the default order of repair: the slots from
// the lowest, through Grid, CPU, Engines and Psi, then armour, then shield.
//
// Damage that waits to be placed is not listed. It outlasts the battle, as an
// open roll on the frame that owes [rules.OwesChoice].
func Damaged(s *rules.Sheet) []Damage {
	var all []Damage
	for _, sl := range slotsOf(s, parameters...) {
		all = append(all, Damage{Part: sl.key(), Points: slotPoints - sl.points(s), Slot: true, Destroyed: sl.isDestroyed(s)})
	}
	for _, defence := range slices.Backward(defences) {
		all = append(all, Damage{Part: defence, Points: s.Numbers[full(defence)] - s.Numbers[defence]})
	}
	return where(all, func(part Damage) bool { return part.Points > 0 })
}

var (
	awaitsMend  = words.Phrase("awaits-mend", `{1}: "{2}" is damaged, and only the GM can mend it`, "{1}: система «{2}» повреждена, починить её может только мастер")
	needsPoints = words.Phrase("needs-points", `{1}: to work, "{2}" needs a point in each of: {3}`, "{1}: чтобы система «{2}» работала, нужно вернуть хотя бы по очку в: {3}")
)

// BrokenSystems says of each system in trouble what, if anything, would bring it back.
func BrokenSystems(s *rules.Sheet) (notes []rules.Message) {
	for _, sys := range systemsOf(s) {
		switch sys.trouble(s) {
		case destroyed:
			notes = append(notes, lostForGood.With(s, sys.title()))
		case damaged:
			notes = append(notes, awaitsMend.With(s, sys.title()))
		case failing, offline:
			var dead []rules.Word
			for _, sl := range where(sys.slots, func(sl slot) bool { return !sl.works(s) }) {
				dead = append(dead, sl.key())
			}
			notes = append(notes, needsPoints.With(s, sys.title(), dead))
		}
	}
	return notes
}

// Parts lists each parameter and every part that [Damaged] could name on any frame, as the choices of an argument.
func Parts() []rules.Word {
	parts := slices.Clone(parameters)
	for _, parameter := range parameters {
		for n := range int64(maxSlots) {
			parts = append(parts, slot{parameter, n + 1}.key())
		}
	}
	return append(parts, armor, shield)
}

// Restore gives one point back to a part, and reports whether it was missing one.
func Restore(d *rules.Decision, s *rules.Sheet, part rules.Word) bool {
	if !slices.ContainsFunc(Damaged(d.Find(s.ID)), func(missing Damage) bool { return missing.Part == part }) {
		return false
	}
	d.Add(s, part, 1)
	if !slices.Contains(defences, part) {
		clearRuin(d, s, part)
	}
	return true
}

func clearRuin(d *rules.Decision, s *rules.Sheet, slotKey rules.Word) {
	for _, key := range []rules.Word{ruinWord.Dot(slotKey), destroyed.Dot(slotKey)} {
		if d.Find(s.ID).Numbers[key] != 0 {
			d.Set(s, key, 0)
		}
	}
}
