package formula

import (
	"cmp"
	"unicode"

	"letopis/internal/base/fault"
)

// Russian writes к or д for d, ф for F, and л (лучшие) and х (худшие) for kh and kl.
func isDieLetter(r rune) bool { return r == 'd' || r == 'к' || r == 'д' }

// startsDice tells "d20" from "dex". Without a count before it, "df" may also start a name.
func (p *parser) startsDice(counted bool) bool {
	next := p.peek(1)
	fate := (next == 'f' || next == 'ф') && (counted || !isInWord(p.peek(2)))
	return isDieLetter(p.peek(0)) && (isDigit(next) || next == '%' || next == '(' || fate)
}

func (p *parser) dice(start int, count *Node) *Node {
	g := &Group{At: start, Computed: p.src[start] == '('}
	if !g.Computed {
		if count.Value > MaxWritten {
			return p.fail(start, badCount, MaxWritten)
		}
		g.Count = int(count.Value)
	}
	p.at++
	sides := p.sides(g)
	if p.err != nil {
		return sides
	}
	for bare := p.since(start); p.suffix(g, bare); {
		continue
	}
	if p.checkEnd(start); g.compounds && (g.keeps() || g.Success != nil) {
		p.fail(start, compounding)
	}
	p.formula.Groups = append(p.formula.Groups, g)
	n := p.node(Dice, start, count, sides)
	n.Group = g
	return n
}

func (p *parser) sides(g *Group) *Node {
	switch at := p.at; {
	case p.peek(0) == '(':
		return p.bracketed()
	case p.take("%"):
		g.Sides = 100
	case p.take("f", "ф"):
		g.Sides, g.Fate = 3, true
	default:
		sides := p.digits()
		if sides < 2 || sides > MaxSides {
			return p.fail(at, badSides, MaxSides)
		}
		g.Sides = int(sides)
	}
	return &Node{Value: int64(g.Sides)}
}

// suffix reads one, if there is one. Bare is the dice as written without any.
func (p *parser) suffix(g *Group, bare string) bool {
	start, before := p.at, *g
	var repeated bool
	switch {
	case p.take("kl"):
		g.Keep, repeated = -p.kept(g, start), before.keeps()
	case p.peek(0) == 'х':
		g.Keep, repeated = -p.worst(g, bare), before.keeps()
	case p.take("kh", "k", "л"):
		g.Keep, repeated = p.kept(g, start), before.keeps()
	case p.take("dh", "ph"):
		g.Drop, repeated = -p.dropped(g, start), before.keeps()
	case p.take("dl", "pl"), isDigit(p.peek(1)) && p.take("d"):
		g.Drop, repeated = p.dropped(g, start), before.keeps()
	case p.take("r"):
		g.Once = !p.take("r") && p.take("o")
		if g.Reroll, repeated = p.bound(true), before.Reroll != nil; g.Reroll == nil {
			p.fail(start, noFace)
		}
	case p.peek(0) == '!' && p.peek(1) == '=':
		p.fail(start, explodesOrDiffers)
	case p.take("!!"): // it adds up as an explosion does, but makes one die of several
		g.Explode, g.compounds, repeated = cmp.Or(p.bound(true), &Bound{Top: true}), true, before.Explode != nil
	case p.take("!"), !unicode.IsLetter(p.peek(1)) && p.take("e"):
		if g.Explode, repeated = p.bound(true), before.Explode != nil; g.Explode == nil {
			g.Explode = &Bound{Top: true}
		}
	case g.Success == nil: // a second bound is a comparison
		g.Success = p.bound(false)
	}
	if repeated {
		p.fail(start, twice, string(p.src[start:p.at]))
	}
	return p.at > start && p.err == nil
}

func (g *Group) keeps() bool { return g.Keep != 0 || g.Drop != 0 }

// howMany reads a suffix's number, where none means one.
func (p *parser) howMany() int {
	if !isDigit(p.peek(0)) {
		return 1
	}
	return int(min(p.digits(), MaxDice+1))
}

func (p *parser) kept(g *Group, start int) int {
	n, of := p.howMany(), g.most()
	if n < 1 || n > of {
		p.fail(start, badKeep, of)
	}
	return n
}

// most is how many dice there can be to keep.
func (g *Group) most() int {
	if g.Computed || g.Explode != nil {
		return MaxDice
	}
	return g.Count
}

// worst reads a Russian х, which people also write for "times".
func (p *parser) worst(g *Group, bare string) int {
	start := p.at
	p.at++
	if n := p.howMany(); !p.recorded && !g.Computed && n >= g.Count {
		written := string(p.src[start:p.at])
		p.fail(start, keepsAll, written, bare+"*"+string(p.src[start+1:p.at]))
		return n
	}
	p.at = start + 1
	return p.kept(g, start)
}

func (p *parser) dropped(g *Group, start int) int {
	n, of := p.howMany(), g.most()
	if n < 1 || n >= of {
		p.fail(start, badDrop, of)
	}
	return n
}

// bound reads a comparison with a number, or with bare a number alone. Before anything else, such as a name, it reads nothing.
func (p *parser) bound(bare bool) *Bound {
	start := p.at
	op, compares := p.comparer()
	sign := int64(1)
	if compares && p.take("-") {
		sign = -1
	}
	if (compares || bare) && op != Unequal && isDigit(p.peek(0)) {
		return &Bound{Op: op, N: sign * min(p.digits(), MaxValue)}
	}
	p.at = start
	return nil
}

// CheckBounds refuses what a line is unlikely to mean: a count that every face meets, or none, and a
// reroll or an explosion that never starts or never ends. It passes dice whose size is a formula.
func (f *Formula) CheckBounds() error { return f.Root.checkBounds() }

func (n *Node) checkBounds() error {
	for _, arg := range n.Args {
		if err := arg.checkBounds(); err != nil {
			return err
		}
	}
	g := n.Group
	if g == nil || g.Sides == 0 {
		return nil
	}
	all := func(b *Bound) bool { return g.Meeting(b, g.Sides) == g.Sides }
	none := func(b *Bound) bool { return b != nil && g.Meeting(b, g.Sides) == 0 }
	switch {
	case all(g.Success):
		return fault.Invalid(countsAlike, n.Text, everyFace.With())
	case none(g.Success):
		return fault.Invalid(countsAlike, n.Text, noneOfThem.With())
	case all(g.Explode), all(g.Reroll) && !g.Once:
		return fault.Invalid(endless, n.Text)
	case none(g.Explode), none(g.Reroll):
		return fault.Invalid(neverAgain, n.Text)
	default:
		return nil
	}
}
