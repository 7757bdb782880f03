package formula

import (
	"cmp"
	"slices"
	"strconv"
)

// Group is like dice with their suffixes, which apply in the order of its fields.
type Group struct {
	// At counts the characters before it.
	At int
	// Count and Sides are those written as numbers, or else 0. Computed means that the count is a formula.
	Count, Sides int
	Computed     bool
	// Fate dice have three faces, which score −1, 0 and +1. Bounds go by scores.
	Fate bool

	Reroll *Bound
	// Once lets a die that was rerolled stand.
	Once    bool
	Explode *Bound
	// Keep is how many dice count, the highest if it is positive. Drop is how many do not, the lowest if it is positive.
	Keep, Drop int
	// Success makes the group's value the number of kept dice that meet it.
	Success *Bound

	compounds bool
}

// Bound tests a die's score.
type Bound struct {
	Op Op
	N  int64
	// Top stands for the die's best score, whatever its size.
	Top bool
}

// Score is what a face is worth.
func (g *Group) Score(face int) int64 {
	if g.Fate {
		return int64(face) - 2
	}
	return int64(face)
}

// Meets tests one face of a die. No face meets a nil bound.
func (g *Group) Meets(b *Bound, face, sides int) bool {
	if b != nil && b.Top {
		return face == sides
	}
	return b != nil && b.Op.holds(g.Score(face), b.N)
}

// Meeting counts the faces of a die that meet a bound.
func (g *Group) Meeting(b *Bound, sides int) (n int) {
	for face := 1; face <= sides; face++ {
		n += int(Truth(g.Meets(b, face, sides)))
	}
	return n
}

// Kept says how many of some dice count, and whether those are the highest.
func (g *Group) Kept(of int) (n int, highest bool) {
	if g.Keep != 0 {
		return min(max(g.Keep, -g.Keep), of), g.Keep > 0
	}
	return max(of-max(g.Drop, -g.Drop), 0), g.Drop >= 0
}

// IsPlain reports dice that are only added up, all of them or those that are kept.
func (g *Group) IsPlain() bool {
	return !g.Fate && g.Reroll == nil && g.Explode == nil && g.Drop == 0 && g.Success == nil
}

var signs = map[Op]string{Equal: "=", Less: "<", AtMost: "<=", Greater: ">", AtLeast: ">="}

// Suffixes writes them in the one way that [Parse] reads in any language.
func (g *Group) Suffixes(sides int) (s string) {
	face := func(b *Bound) string {
		switch n := strconv.FormatInt(b.N, 10); {
		case b.Top:
			return ""
		case b.Op == Equal && b.N >= 0:
			return n
		default:
			return signs[b.Op] + n
		}
	}
	counted := func(n int, positive, negative string) {
		if n > 0 {
			s += positive + strconv.Itoa(n)
		} else if n < 0 {
			s += negative + strconv.Itoa(-n)
		}
	}
	if g.Reroll != nil {
		s += "ro"[:1+Truth(g.Once)] + face(g.Reroll)
	}
	if g.Explode != nil {
		if s += "!" + face(g.Explode); g.Explode.Top && g.Success != nil && !g.keeps() { // or the count would be read as the explosion's bound
			s += strconv.FormatInt(g.Score(sides), 10)
		}
	}
	counted(g.Keep, "kh", "kl")
	counted(g.Drop, "dl", "dh")
	if g.Success != nil {
		s += signs[g.Success.Op] + strconv.FormatInt(g.Success.N, 10)
	}
	return s
}

// Thrown is a group as it fell.
type Thrown struct {
	Group *Group
	Label string
	// First is how many of the faces are its first dice. Its rerolls come next, and then its explosions.
	First, Sides int
	Faces        []int
	// Fates has an element for each face.
	Fates []Fate
	Value int64
	// Minus subtracts the value. Aside means that it goes into some other term, and is not added itself.
	Minus, Aside bool
}

// Fate is what became of a die, as a set of bits. Entries store it.
type Fate int

// What can become of a die.
const (
	Rerolled Fate = 1 << iota
	Exploded
	Dropped
	Succeeded
)

// IsKept reports a die that counts.
func (f Fate) IsKept() bool { return f&(Rerolled|Dropped) == 0 }

// Drawer adds n faces to the last group of a roll, which is its index-th.
type Drawer func(index int, t *Thrown, n int)

// throw rolls the first dice, and as many more as are spare.
func (e *evaluator) throw(t *Thrown) {
	g, index := t.Group, len(e.thrown)
	e.draw(index, t, t.First)
	t.Fates = make([]Fate, t.First)
	another := func(i int, fate Fate) {
		if e.spare > 0 {
			e.spare--
			e.draw(index, t, 1)
			t.Fates = append(t.Fates, 0)
			t.Fates[i] |= fate
		}
	}
	for i := 0; g.Reroll != nil && i < len(t.Faces) && (!g.Once || i < t.First); i++ {
		if g.Meets(g.Reroll, t.Faces[i], t.Sides) {
			another(i, Rerolled)
		}
	}
	for i := 0; g.Explode != nil && i < len(t.Faces); i++ {
		if t.Fates[i].IsKept() && g.Meets(g.Explode, t.Faces[i], t.Sides) {
			another(i, Exploded)
		}
	}
	if g.Keep != 0 || g.Drop != 0 {
		t.drop()
	}
	for i, face := range t.Faces {
		switch {
		case !t.Fates[i].IsKept():
		case g.Success == nil:
			t.Value += g.Score(face)
		case g.Meets(g.Success, face, t.Sides):
			t.Fates[i] |= Succeeded
			t.Value++
		}
	}
}

// Keeping returns the fates of plain dice of which some are kept, as [Group.Keep] says.
func Keeping(faces []int, keep int) []Fate {
	t := Thrown{Group: &Group{Keep: keep}, Faces: faces, Fates: make([]Fate, len(faces))}
	t.drop()
	return t.Fates
}

func (t *Thrown) drop() {
	var standing []int
	for i, fate := range t.Fates {
		if fate.IsKept() {
			standing = append(standing, i)
		}
	}
	kept, highest := t.Group.Kept(len(standing))
	slices.SortStableFunc(standing, func(a, b int) int {
		if highest {
			a, b = b, a
		}
		return cmp.Compare(t.Faces[a], t.Faces[b])
	})
	for _, i := range standing[kept:] {
		t.Fates[i] |= Dropped
	}
}
