package odds

import (
	"fmt"
	"math/big"

	"letopis/rules"
)

// walk goes through the tree of an action's rolls, one path to a decision. A
// decision is pure, so the same falls always lead to the same next roll.
type walk struct {
	path  []branch
	depth int
	known map[shape][]fall
	// tooWide means that one roll alone has too many falls.
	tooWide bool
}

// branch is a roll on the path, and which of its falls is being followed.
type branch struct {
	falls []fall
	taken int
}

// shape is all that a roll's falls depend on.
type shape struct {
	sides, keep int
	byFace      bool
	faces       string
}

func (w *walk) draw(roll rules.Roll, settled bool) {
	if !settled && !w.tooWide && w.depth == len(w.path) {
		key := shape{roll.Sides, roll.Keep, roll.ByFace, fmt.Sprint(roll.Faces)}
		if w.known[key] == nil {
			w.known[key] = fallsOf(roll)
		}
		w.path, w.tooWide = append(w.path, branch{falls: w.known[key]}), w.known[key] == nil
	}
	if settled || w.tooWide {
		fillWith(roll, 1)
		return
	}
	b := w.path[w.depth]
	w.depth++
	faces := b.falls[b.taken].faces
	for i, face := range roll.Faces {
		if face == 0 {
			roll.Faces[i], faces = faces[0], faces[1:]
		}
	}
}

func fillWith(roll rules.Roll, face int) {
	for i := range roll.Faces {
		if roll.Faces[i] == 0 {
			roll.Faces[i] = face
		}
	}
}

// chance returns how likely the present path is.
func (w *walk) chance() *big.Rat {
	chance := big.NewRat(1, 1)
	for _, b := range w.path {
		chance.Mul(chance, b.falls[b.taken].chance)
	}
	return chance
}

// advance moves to the next path, if there is one.
func (w *walk) advance() bool {
	w.depth = 0
	for len(w.path) > 0 {
		last := &w.path[len(w.path)-1]
		if last.taken++; last.taken < len(last.falls) {
			return true
		}
		w.path = w.path[:len(w.path)-1]
	}
	return false
}
