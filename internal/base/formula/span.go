package formula

// Span holds every value that a formula could come to. It may be wider than those values.
type Span struct{ Low, High int64 }

// Span works out how low and how high a formula could go, without rolling it.
func (f *Formula) Span(scope Scope) Span { return f.Bind(scope).span() }

func (n *Node) span() Span {
	switch n.Op {
	case Number:
		return Span{n.Value, n.Value}
	case Dice:
		return n.Group.span(n.Args[0].span(), n.Args[1].span())
	case Apply:
		return Span{-MaxValue, MaxValue}
	case Negate:
		a := n.Args[0].span()
		return Span{-a.High, -a.Low}
	case Abs:
		a := n.Args[0].span()
		return Span{max(a.Low, -a.High, 0), max(-a.Low, a.High)}
	case If:
		return n.Args[1].span().with(n.Args[2].span())
	case Add, Subtract, Multiply, Divide, Min, Max:
		all := n.Args[0].span()
		for _, arg := range n.Args[1:] {
			all = n.Op.span(all, arg.span())
		}
		return all
	default:
		return Span{0, 1}
	}
}

func (s Span) with(other Span) Span { return Span{min(s.Low, other.Low), max(s.High, other.High)} }

// span is for operations that have their extremes at the corners, as division does on either side of 0.
func (op Op) span(a, b Span) Span {
	seconds := []int64{b.Low, b.High}
	for n := int64(-1); op == Divide && n <= 1; n++ {
		seconds = append(seconds, max(min(n, b.High), b.Low))
	}
	all := Span{MaxValue, -MaxValue}
	for _, second := range seconds {
		x, y := op.Of2(a.Low, second), op.Of2(a.High, second)
		all = all.with(Span{min(x, y), max(x, y)})
	}
	return all
}

func (g *Group) span(count, sides Span) Span {
	fewest, most := max(count.Low, 0), max(min(count.High, MaxDice), 0)
	if g.Computed { // other dice may have used up the spare ones
		fewest = 0
	}
	if g.Explode != nil && most > 0 {
		most = MaxDice
	}
	least, _ := g.Kept(int(fewest))
	kept, _ := g.Kept(int(most))
	switch {
	case g.Success != nil:
		return Span{0, int64(kept)}
	case g.Fate:
		return Span{-int64(kept), int64(kept)}
	default:
		return Span{int64(least) * Truth(sides.Low > 0), int64(kept) * max(min(sides.High, MaxSides), 0)}
	}
}
