package rules

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/fault"
)

// Step is one of several intents that share an entry.
type Step struct {
	// Slot addresses its dice and numbers what it makes, so it stays the same whatever becomes of the others.
	Slot   int
	Intent Intent
}

// StepOutcome is how one step came out. Its rolls and effects are among the entry's.
type StepOutcome struct {
	Slot   int     `json:"slot,omitempty"`
	Result Word    `json:"result,omitempty"`
	Facts  Numbers `json:"facts,omitempty"`
	// Effects is how many of the entry's effects are this step's. They come in the order of the steps.
	Effects int `json:"effects,omitempty"`
	// Skipped is why the rules no longer allowed it by the time its turn came.
	Skipped *Message `json:"skipped,omitempty"`
}

// slotMarker parts a roll's name from its step's slot. Slot 0 has none, so an entry keeps its dice if a ruling makes a crowd of it.
const slotMarker = ".of-"

func (r Roll) inSlot(slot int) Roll {
	if slot > 0 {
		r.Name += Word(slotMarker + strconv.Itoa(slot))
	}
	return r
}

// CutSlot returns the roll as its rule named it, and the slot of the step that made it.
func (r Roll) CutSlot() (_ Roll, slot int) {
	name, after, _ := strings.Cut(string(r.Name), slotMarker)
	digits, repeat := Word(after).Cut()
	if r.Name = Word(name); repeat != "" {
		r.Name = r.Name.Dot(repeat)
	}
	slot, _ = strconv.Atoi(string(digits)) // no digits are slot 0
	return r, slot
}

// series is steps to decide in order, each on the state that the one before has left.
type series struct {
	steps []Step
	// blame words the refusal of the whole for one step's.
	blame func(s Step, why Message) Message
	// loose lets the rest go on without a step that a ruling has made impossible.
	loose bool
}

// taken is a step as it was decided.
type taken struct {
	Verdict
	skipped *Message
}

// takeInOrder returns the steps' intents with their defaults pinned.
//
// No refusal may follow a die, or a bad roll could be had again for free. So the series is first
// rehearsed without its real dice, and after those a step that turns out impossible is only skipped.
func (d *Decision) takeInOrder(s series) ([]Intent, error) {
	if !d.revising {
		if err := d.rehearse(s); err != nil {
			return nil, err
		}
	}
	dice := d.dice
	dice.Draw = func(roll Roll, settled bool) {
		d.drew = true
		d.dice.Draw(roll, settled)
	}
	all, err := d.run(s, dice, true)
	if err != nil {
		return nil, err
	}
	intents, first := make([]Intent, len(all)), true
	for i, t := range all {
		d.outcome.Steps = append(d.outcome.Steps, StepOutcome{
			Slot: s.steps[i].Slot, Result: t.Outcome.Result, Facts: t.Outcome.Facts, Effects: len(t.Outcome.Effects), Skipped: t.skipped,
		})
		if intents[i] = t.Intent; t.skipped == nil {
			d.absorb(t.Verdict, first)
			first = false
		}
	}
	return intents, nil
}

// rehearse refuses a series that fails both on the lowest faces and on the highest.
func (d *Decision) rehearse(s series) error {
	dice := d.dice
	dice.Draw = DrawOnes
	_, err := d.run(s, dice, false)
	if err == nil {
		return nil
	}
	dice.Draw = func(roll Roll, _ bool) {
		for i := range roll.Faces {
			roll.Faces[i] = roll.Sides
		}
	}
	if _, alsoHigh := d.run(s, dice, false); alsoHigh == nil {
		return nil
	}
	return err
}

// run changes nothing in the decision.
func (d *Decision) run(s series, dice Dice, inEarnest bool) ([]taken, error) {
	st, all, rolled := d.State(), make([]taken, len(s.steps)), false
	var firstRefusal error
	for i, step := range s.steps {
		verdict, err := d.registry.Decide(st, Question{Seq: d.seq, Intent: step.Intent, Dice: dice, Revising: d.revising, step: &step.Slot})
		refusal, refused := errors.AsType[*fault.Error](err)
		switch {
		case err == nil:
			st, all[i], dice = verdict.State, taken{Verdict: verdict}, dice.after(len(verdict.Bound))
			rolled = rolled || countDice(verdict.Outcome.Rolls) > len(verdict.Bound)
		case !refused:
			return nil, err
		case inEarnest && (rolled || (s.loose && refusal.Code != fault.CodeInvalid)):
			all[i] = taken{Verdict{Intent: step.Intent}, &refusal.Message}
			if firstRefusal == nil {
				firstRefusal = err
			}
		default:
			return nil, &fault.Error{Code: refusal.Code, Message: s.blame(step, refusal.Message)}
		}
	}
	if !slices.ContainsFunc(all, func(t taken) bool { return t.skipped == nil }) {
		return nil, firstRefusal
	}
	return all, nil
}

// after returns the dice that are left once some loose faces are bound.
func (dice Dice) after(bound int) Dice {
	if dice.Loose = dice.Loose[bound:]; dice.LooseTags != nil {
		dice.LooseTags = dice.LooseTags[bound:]
	}
	return dice
}

func countDice(rolls []Roll) (n int) {
	for i := range rolls {
		n += rolls[i].Count
	}
	return n
}
