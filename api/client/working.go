package client

import (
	"fmt"
	"slices"
	"strconv"

	"letopis/rules"
)

// Die is one face as it is read.
type Die struct {
	DieFate
	// Shows is its number, or a Fate die's sign.
	Shows string
}

// Counts is false for a die that adds nothing to its roll.
func (d Die) Counts() bool { return !d.Rerolled && !d.Dropped && !d.Missed }

// Marks follow the face: ! if it exploded, ↻ if it was rerolled, ✗ if it was dropped and ✓ if it is a success.
func (d Die) Marks() (marks string) {
	for _, mark := range []struct {
		applies bool
		sign    string
	}{{d.Exploded, "!"}, {d.Rerolled, "↻"}, {d.Dropped, "✗"}, {d.Succeeded, "✓"}} {
		if mark.applies {
			marks += mark.sign
		}
	}
	return marks
}

// Thrown returns the faces with their fates.
func (r Roll) Thrown() []Die {
	dice := make([]Die, len(r.Faces))
	for i, face := range r.Faces {
		if dice[i].Shows = strconv.Itoa(face); r.FateDice {
			dice[i].Shows = []string{"−", "0", "+"}[min(max(face, 1), 3)-1]
		}
		if i < len(r.Fates) {
			dice[i].DieFate = r.Fates[i]
		}
	}
	return dice
}

// FaceTexts writes each face with its marks.
func (r Roll) FaceTexts() []string {
	texts := make([]string, len(r.Faces))
	for i, die := range r.Thrown() {
		texts[i] = die.Shows + die.Marks()
	}
	return texts
}

// IsDiceless reports the working of a formula that rolled nothing. A sealed roll has no working.
func (r Roll) IsDiceless() bool { return r.Sides == 0 && r.Source == rules.Drawn }

// Sum is the total of the whole formula. It is nil where that is withheld, waits for dice, or comes with a later roll.
func (r Roll) Sum() *int64 {
	if r.Total == nil || r.Continued || (len(r.Faces) == 0 && !r.IsDiceless()) {
		return nil
	}
	return new(*r.Total + r.Earlier)
}

// Formula is the rolls of one formula, one for each group of its dice.
type Formula []Roll

// Last has the formula's terms and its sum.
func (f Formula) Last() Roll { return f[len(f)-1] }

// Label is empty if its groups of dice have different ones.
func (f Formula) Label() string {
	if slices.ContainsFunc(f, func(r Roll) bool { return r.Label != f[0].Label }) {
		return ""
	}
	return f[0].Label
}

// Formulas gathers an entry's rolls by formula.
func Formulas(rolls []Roll) (all []Formula) {
	for i, r := range rolls {
		if i == 0 || !rolls[i-1].Continued {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], r)
	}
	return all
}

// Figure writes what a term adds, with its sign. What is not added itself stands in brackets.
func (t Term) Figure() string {
	switch {
	case t.Pending:
		return "?"
	case t.Aside:
		return fmt.Sprintf("(%d)", t.Input)
	default:
		return fmt.Sprintf("%+d", t.Value)
	}
}
