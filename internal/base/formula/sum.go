package formula

import "slices"

// Summand is a part of a formula that is added to the rest, or taken from it.
type Summand struct {
	*Node
	Minus bool
}

// Summands takes a formula apart at its signs. Brackets that have a label stay whole.
func (f *Formula) Summands() []Summand { return f.Root.summands(nil, false) }

func (n *Node) summands(all []Summand, minus bool) []Summand {
	switch {
	case n.Label != "":
	case n.Op == Add, n.Op == Subtract:
		return n.Args[1].summands(n.Args[0].summands(all, minus), minus != (n.Op == Subtract))
	case n.Op == Negate:
		return n.Args[0].summands(all, !minus)
	}
	return append(all, Summand{n, minus})
}

// IsPlain reports a number, or dice that are written out and only added up.
func (s Summand) IsPlain() bool {
	return s.Op == Number || (s.Op == Dice && s.Group.IsPlain() && !s.Group.Computed && s.Group.Sides != 0)
}

// IsPlainSum reports a formula such as 4d6kh3+2[rage]-1d4.
func (f *Formula) IsPlainSum() bool {
	return !slices.ContainsFunc(f.Summands(), func(s Summand) bool { return !s.IsPlain() })
}
