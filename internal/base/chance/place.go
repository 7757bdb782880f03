package chance

import "letopis/internal/base/formula"

// place is how far a roll has come, over all the ways that its dice have fallen so far.
type place struct {
	// least and most bound how many dice may still be rolled beyond those that are written out.
	least, most int
	// rolled is the most first dice that there can have been.
	rolled int
	// given has the faces of the groups to come.
	given [][]int
}

func start(t Throw) place {
	return place{least: formula.MaxDice, most: formula.MaxDice, given: t.Given}.entering(t.Formula)
}

// entering sets aside the dice that a formula has written out, whether or not it comes to roll them.
func (p place) entering(f *formula.Formula) place {
	for _, g := range f.Groups {
		p = p.using(g.Count, g.Count)
	}
	return p
}

func (p place) using(least, most int) place {
	p.least, p.most = max(p.least-most, 0), max(p.most-least, 0)
	return p
}

// pass goes past a group's first dice, and returns the faces that it was given.
func (p *place) pass(g group) (given []int) {
	if p.rolled += g.count; g.Computed {
		*p = p.using(g.count, g.count)
	}
	if len(p.given) > 0 {
		given, p.given = p.given[0], p.given[1:]
	}
	return given
}

// either is the place after one of several things has happened. A line gives the first faces
// of a roll, so they are used up by then. If some are not, there is no telling whose they are.
func (w *work) either(places []place) place {
	if len(places) == 0 {
		return w.place
	}
	p := places[0]
	for _, other := range places[1:] {
		p.least, p.most, p.rolled = min(p.least, other.least), max(p.most, other.most), max(p.rolled, other.rolled)
		if len(other.given) != len(p.given) {
			w.giveUp()
		}
	}
	return p
}
