package rules

import (
	"slices"
	"strconv"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
)

// Roll is one throw of like dice, with its working. A game fills in all but
// Faces and Sources and hands it to [Decision.Roll].
type Roll struct {
	// Name addresses the dice, so it says the roll's part in the action ("attack",
	// "opposing") and never depends on an argument that a ruling could amend.
	// Only its first word is shown.
	Name Word `json:"name"`
	// As is shown in place of that word, for a roll that a mended rule has renamed.
	As Word `json:"as,omitempty"`
	// Label is users' text.
	Label string `json:"label,omitempty"`
	Sheet ID     `json:"sheet,omitzero"`
	// For is the sheet whose number the dice change, if that is not the one that rolls them.
	For   ID  `json:"for,omitzero"`
	Count int `json:"count"`
	Sides int `json:"sides"`
	// Keep is how many dice count: the highest if positive, the lowest if negative, all if 0.
	Keep int `json:"keep,omitempty"`
	// Minus subtracts the dice.
	Minus bool `json:"minus,omitempty"`
	// Under makes the modifiers a target to roll at or under, and no part of the total.
	Under bool `json:"under,omitempty"`
	// Pool makes the modifiers a difficulty, and the total the number of dice that reach it.
	Pool bool `json:"pool,omitempty"`
	// Critical is the lowest face that is a critical success, in games that have one.
	Critical int `json:"critical,omitempty"`
	// Fumble is the highest face that is a critical failure.
	Fumble    int       `json:"fumble,omitempty"`
	Modifiers Modifiers `json:"modifiers,omitempty"`
	// Secret keeps this roll from players, in an entry that is otherwise open.
	Secret bool `json:"secret,omitempty"`
	// Shape is set for a formula's dice that are rerolled, explode, are dropped or counted, or are Fate dice.
	Shape *Shape `json:"shape,omitempty"`
	// Aside means that the dice go into one of a formula's terms, and are not added themselves.
	Aside bool `json:"aside,omitempty"`
	// Joined means that it is of one formula with the roll before it. See [Roll.Continues].
	Joined bool `json:"joined,omitempty"`
	// ByFace tells the odds that the rule reads single faces, not just their sum.
	ByFace bool `json:"-"`
	// ByLastFace tells them that the result depends on the last die as well as on the sum. All the dice must count.
	ByLastFace bool `json:"-"`
	// Summand tells them that neither the result nor any later roll depends on it, and that it is
	// simply added to the total, if there is one.
	Summand bool `json:"-"`

	Faces []int `json:"faces"`
	// Sources has one element a die, or none if every die was drawn.
	Sources []Source `json:"sources,omitempty"`

	// tags are those of its forum dice, while it is being rolled.
	tags []Tagged
}

// Source says where a face came from.
type Source string

// The sources of a face. Only a drawn one can be verified.
const (
	Drawn      Source = "drawn"
	Entered    Source = "entered"
	Forum      Source = "forum"
	Overridden Source = "override"
)

// Kept returns the sum of the dice that count.
func (r Roll) Kept() (sum int64) {
	if r.Shape != nil {
		return r.Shape.Value
	}
	faces := r.Faces
	if r.Keep != 0 {
		faces = slices.Clone(faces)
		slices.Sort(faces)
	}
	if r.Keep > 0 {
		faces = faces[max(len(faces)-r.Keep, 0):]
	} else if r.Keep < 0 {
		faces = faces[:min(-r.Keep, len(faces))]
	}
	for _, face := range faces {
		sum += int64(face)
	}
	return sum
}

// Total returns the dice that count plus the modifiers, or just those dice for
// a roll under a target, or the successes of a pool.
func (r Roll) Total() int64 {
	switch {
	case r.Pool:
		failed := func(face int) bool { return int64(face) < r.Modifiers.Sum() }
		return int64(len(slices.DeleteFunc(slices.Clone(r.Faces), failed)))
	case r.Under:
		return r.Kept()
	case r.Aside:
		return r.Modifiers.Sum()
	case r.Minus:
		return r.Modifiers.Sum() - r.Kept()
	default:
		return r.Modifiers.Sum() + r.Kept()
	}
}

// Source returns where one die came from.
func (r Roll) Source(index int) Source {
	if index >= len(r.Sources) {
		return Drawn
	}
	return r.Sources[index]
}

// Address returns one die's address within its entry.
func (r Roll) Address(index int) dice.Address {
	return dice.Address{Roll: string(r.Name), Index: index, Sides: r.Sides}
}

// Die is a face that was given by hand, bound to its address.
type Die struct {
	dice.Address
	Face   int    `json:"face"`
	Source Source `json:"source"`
	Tag    Tagged `json:"tag,omitzero"`
}

// LooseTag is what a forum's tag says of a face that is not bound yet.
type LooseTag struct {
	Tagged
	Sides int
}

// Dice supplies a decision's faces: Loose ones first, then Given, then drawn.
type Dice struct {
	// Loose faces are bound to addresses in the order that dice are rolled.
	Loose       []int64
	LooseSource Source
	// LooseTags has an element for each loose face, if they come from a forum.
	LooseTags []LooseTag
	// Given faces were bound by an earlier decision. The last for an address wins.
	Given []Die
	// Draw fills in each face of the roll that is 0. Settled tells it that the
	// result is known by now, so these dice cannot change the odds.
	Draw func(roll Roll, settled bool)
	// Assume takes the place of every [Decision.Throw], if it is set.
	Assume Assumer
}

var (
	badFace = words.Phrase("bad-face",
		"a d{2} cannot show {1}", "на кубике с {2} гранями не может выпасть {1}")
	spareDice = words.Phrase("spare-dice",
		"{1} {1|face was|faces were} entered, but this rolls {2}", "введено значений кубиков: {1}, а здесь бросается {2}")
)

// Roll throws dice and records them in the outcome. Every refusal must come
// before an action's first roll.
func (d *Decision) Roll(r Roll) Roll {
	n := r.Count
	r = d.named(r)
	r.Count, r.Faces, r.Sources = 0, make([]int, 0, n), make([]Source, 0, n)
	d.addFaces(&r, n)
	d.finish(&r)
	d.outcome.Rolls = append(d.outcome.Rolls, r)
	return r
}

// named gives a roll a name that no other in its entry has.
func (d *Decision) named(r Roll) Roll {
	if d.step != nil {
		r = r.inSlot(*d.step)
	}
	r.Name = d.unusedRollName(r.Name)
	return r
}

// addFaces lengthens a roll by n dice.
func (d *Decision) addFaces(r *Roll, n int) {
	d.checkTagsSuffice(Roll{Count: n, Sides: r.Sides})
	for range n {
		die := d.givenFace(r.Address(r.Count))
		r.Count, r.Faces, r.Sources = r.Count+1, append(r.Faces, die.Face), append(r.Sources, die.Source)
		if die.Tag.ID != "" {
			r.tags = append(r.tags, die.Tag)
		}
	}
	if slices.Contains(r.Faces, 0) {
		d.drew = true
		earlier := slices.Clone(r.Faces[:r.Count-n]) // a Draw whose faces will not count may write over them
		d.dice.Draw(*r, d.outcome.Result != "")
		copy(r.Faces, earlier)
	}
}

// finish is for a roll that has all its faces and its modifiers.
func (d *Decision) finish(r *Roll) {
	d.claim(*r, r.tags)
	if r.tags = nil; !slices.ContainsFunc(r.Sources, func(s Source) bool { return s != Drawn }) {
		r.Sources = nil
	}
}

func (d *Decision) unusedRollName(name Word) Word {
	unused := name
	for n := 2; slices.ContainsFunc(d.outcome.Rolls, func(r Roll) bool { return r.Name == unused }); n++ {
		unused = name.Dot(Word(strconv.Itoa(n)))
	}
	return unused
}

// givenFace returns the face 0 for a die that has to be drawn.
func (d *Decision) givenFace(at dice.Address) Die {
	if next := len(d.bound); d.badDice == nil && next < len(d.dice.Loose) {
		face, tag := d.dice.Loose[next], LooseTag{Sides: at.Sides}
		if d.dice.LooseTags != nil {
			tag = d.dice.LooseTags[next]
		}
		switch {
		case tag.Sides != at.Sides:
			d.badDice = fault.Invalid(otherSides, tag.Sides, at.Sides)
		case face < 1 || face > int64(at.Sides):
			d.badDice = fault.Invalid(badFace, face, at.Sides)
		default:
			d.bound = append(d.bound, Die{Address: at, Face: int(face), Source: d.dice.LooseSource, Tag: tag.Tagged})
			return d.bound[next]
		}
	}
	if d.badDice != nil {
		return Die{Face: 1, Source: Entered} // lets the rule finish without a draw; the decision is thrown away
	}
	for _, die := range slices.Backward(d.dice.Given) {
		if die.Address == at {
			return die
		}
	}
	return Die{Source: Drawn}
}

func (d *Decision) checkLooseDice() error {
	if d.badDice == nil && d.step == nil && len(d.bound) < len(d.dice.Loose) {
		return fault.Invalid(spareDice, len(d.dice.Loose), len(d.bound))
	}
	return d.badDice
}

// DrawOnes makes every die show 1, for a decision whose faces will not count.
func DrawOnes(roll Roll, _ bool) {
	for i := range roll.Faces {
		roll.Faces[i] = 1
	}
}
