package chance

import (
	"letopis/internal/base/formula"
)

// node follows [formula.Formula.Roll] through a part of a formula. The sign is that of its dice in the
// natural roll. Unless it is valued, nothing reads its value, which may then be any.
func (w *work) node(n *formula.Node, scope formula.Scope, sign int64, valued bool) *Spread {
	if !w.spend(2) {
		return nothing()
	}
	switch n.Op {
	case formula.Number:
		return certain(trace{value: n.Value})
	case formula.Name:
		return w.name(n, scope, sign, valued)
	case formula.Dice:
		return w.round(w.dice(n, scope, sign, valued))
	case formula.If:
		return w.round(w.choice(n, scope, sign, valued))
	case formula.Negate, formula.Not, formula.Abs:
		if n.Op == formula.Negate {
			sign = -sign
		}
		return w.each(w.node(n.Args[0], scope, sign, valued), func(t trace) trace { return t.valued(n.Op.Of1(t.value)) })
	}
	s := w.node(n.Args[0], scope, sign, valued)
	if n.Op == formula.Subtract {
		sign = -sign
	}
	for _, arg := range n.Args[1:] {
		s = w.round(w.combine(n.Op, s, w.node(arg, scope, sign, valued)))
	}
	return s
}

func (w *work) name(n *formula.Node, scope formula.Scope, sign int64, valued bool) *Spread {
	switch m := scope.Resolve(n.Ref); {
	case m.Formula != nil:
		w.place = w.place.entering(m.Formula)
		return w.node(m.Formula.Root, m.Scope, sign, valued)
	case m.Of != nil:
		return w.each(w.node(n.Args[0], scope, sign, valued), func(t trace) trace { return t.valued(formula.Clamp(m.Of(t.value))) })
	default:
		return certain(trace{value: formula.Clamp(m.Value)})
	}
}

// choice works out only the branches that its test can take.
func (w *work) choice(n *formula.Node, scope formula.Scope, sign int64, valued bool) *Spread {
	const otherwise = 2 // its place among the arguments
	tests := w.each(w.node(n.Args[0], scope, 1, true), func(t trace) trace { return t.valued(otherwise - formula.Truth(t.value != 0)) })
	before, branches := w.place, map[int64]*Spread{}
	var sequels []sequel
	var places []place
	for _, test := range tests.ways {
		if branches[test.value] == nil {
			w.place = before
			branches[test.value] = w.node(n.Args[test.value], scope, sign, valued)
			places = append(places, w.place)
		}
		sequels = append(sequels, sequel{test, branches[test.value]})
	}
	w.place = w.either(places)
	return w.mix(sequels, tests.all)
}

// dice works out a group for each count and size that it can have.
func (w *work) dice(n *formula.Node, scope formula.Scope, sign int64, valued bool) *Spread {
	counts := w.node(n.Args[0], scope, 1, true)
	sizes := w.node(n.Args[1], scope, 1, true)
	if !w.spend(len(counts.ways) * len(sizes.ways) * (newSteps + stepsFor(counts.all.BitLen(), sizes.all.BitLen()))) {
		return nothing()
	}
	before, groups := w.place, map[group]*Spread{}
	var sequels []sequel
	var places []place
	for _, count := range counts.ways {
		for _, size := range sizes.ways {
			g := group{Group: n.Group, count: int(max(min(count.value, formula.MaxDice), 0)), sides: int(max(min(size.value, formula.MaxSides), 0)), valued: valued || w.reads.Natural}
			if g.Computed {
				if g.count = min(g.count, before.most); g.count > before.least {
					w.leaveOut()
					continue
				}
			}
			if groups[g] == nil {
				w.place = before
				groups[g] = w.thrown(g, sign)
				places = append(places, w.place)
			}
			sequels = append(sequels, sequel{way{count.with(size.trace), times(count.n, size.n)}, groups[g]})
		}
	}
	w.place, w.hungry = w.either(places), w.hungry-int(formula.Truth(isHungry(n.Group)))
	return w.mix(sequels, times(counts.all, sizes.all))
}

// maxRolled is the most first dice that are followed. A roll has so many only through names, and stops a little later.
const maxRolled = 4 * formula.MaxDice

func (w *work) thrown(g group, sign int64) *Spread {
	switch {
	case !w.spend(2):
		return nothing()
	case w.place.rolled+g.count > maxRolled:
		w.giveUp()
		return nothing()
	case g.count == 0 || g.sides == 0:
		return certain(trace{})
	case g.sides == 1: // they are not rolled, so only their value is read
		kept, _ := g.Kept(g.count)
		return certain(trace{value: int64(kept) * formula.Truth(g.Success == nil || g.Meets(g.Success, 1, 1))})
	}
	s := w.round(w.group(g, w.place.pass(g)))
	if !w.reads.Natural {
		return s
	}
	return w.relabel(s, func(t trace) trace {
		t.natural = sign * t.value
		return t
	})
}
