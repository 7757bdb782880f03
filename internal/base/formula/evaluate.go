package formula

import (
	"cmp"
	"slices"
)

// maxThrown bounds a roll whose names stand for formulas, each of which may have all the dice that it can.
const maxThrown = 1000

// Fall is all that a rule can read of a roll.
type Fall struct {
	Value int64
	// Natural adds up the groups of dice, each with its sign. Highest and Lowest are kept scores, or 0 without any.
	Natural, Highest, Lowest int64
	// Scores are those of the kept dice, in any order.
	Scores []int64
}

// Count is how many kept dice have a score.
func (f Fall) Count(score int64) (n int64) {
	for _, s := range f.Scores {
		n += Truth(s == score)
	}
	return n
}

// Reads says what a rule goes on to read of a roll besides its value, so that the odds need tell no more apart.
type Reads struct {
	Natural, Highest, Lowest bool
	// Counts are the scores that it counts. AnyCount means that it works a score out, so each matters.
	Counts   []int64
	AnyCount bool
}

// Add takes in one question about the roll.
func (r *Reads) Add(ref *Ref) {
	switch {
	case ref.Func != Count:
		r.Natural, r.Highest, r.Lowest = r.Natural || ref.Func == Natural, r.Highest || ref.Func == Highest, r.Lowest || ref.Func == Lowest
	case ref.Arg.Op != Number:
		r.AnyCount = true
	case !slices.Contains(r.Counts, ref.Arg.Value):
		r.Counts = append(r.Counts, ref.Arg.Value)
	}
}

// Result is a roll with its working. The terms and the groups that are not aside add up to its value,
// unless that has stopped at [MaxValue].
type Result struct {
	Fall
	Groups []*Thrown
	Terms  []Term
}

// Term is a part of the formula that has no dice, or one that does more than add its dice.
type Term struct {
	Node  *Node
	Scope Scope
	Value int64
	// Aside marks a name or a label that goes into some other term, a test or a count, and is not added itself.
	Aside bool
}

// Value works out a formula that rolls nothing. Any dice in it count as 0.
func (f *Formula) Value(scope Scope) int64 {
	var e evaluator
	return e.value(f.Root, scope, 1)
}

// Roll works the formula out from left to right. Draw may be nil for one that has no dice.
func (f *Formula) Roll(scope Scope, draw Drawer) Result {
	e := evaluator{draw: draw, working: true, spare: MaxDice - f.written()}
	e.terms = make([]Term, 0, len(f.Refs)+1) // as a rule, each name and one term more
	value := e.sum(f.Root, scope, 1)
	r := Result{Fall: Fall{Value: value, Natural: e.natural}, Groups: e.thrown, Terms: e.terms}
	for _, t := range e.thrown {
		for i, face := range t.Faces {
			if t.Fates[i].IsKept() {
				r.Scores = append(r.Scores, t.Group.Score(face))
			}
		}
	}
	if r.Scores != nil {
		r.Highest, r.Lowest = slices.Max(r.Scores), slices.Min(r.Scores)
	}
	return r
}

// written counts the dice whose number is written out.
func (f *Formula) written() (n int) {
	for _, g := range f.Groups {
		n += g.Count
	}
	return n
}

type evaluator struct {
	draw Drawer
	// spare is how many dice may still be rolled beyond those that are written out, and rolled how many first dice have been.
	spare, rolled int
	thrown        []*Thrown
	natural       int64
	// label is that of the brackets or the name that the dice stand in.
	label string

	working bool
	terms   []Term
}

// sum is value for a part of the formula that is simply added, with a sign. It takes that part apart into terms.
func (e *evaluator) sum(n *Node, scope Scope, sign int64) int64 {
	if n.Label != "" && n.Op != Dice && !n.hasDice() {
		return e.term(n, scope, sign)
	}
	defer e.within(n)()
	switch n.Op {
	case Add:
		return n.Op.Of2(e.sum(n.Args[0], scope, sign), e.sum(n.Args[1], scope, sign))
	case Subtract:
		return n.Op.Of2(e.sum(n.Args[0], scope, sign), e.sum(n.Args[1], scope, -sign))
	case Negate:
		return -e.sum(n.Args[0], scope, -sign)
	case If:
		return e.sum(n.branch(e.value(n.Args[0], scope, 1)), scope, sign)
	case Dice:
		if value, t := e.dice(n, scope, sign); t != nil {
			t.Aside, t.Minus = false, sign < 0
			return value
		} else if value != 0 { // dice of one side
			e.terms = append(e.terms, Term{Node: n, Scope: scope, Value: sign * value})
			return value
		}
		return 0
	case Name:
		if m := scope.Resolve(n.Ref); m.Formula != nil && (m.Formula.HasDice() || len(m.Formula.Refs) > 0) {
			e.spare -= m.Formula.written()
			return e.sum(m.Formula.Root, m.Scope, sign)
		}
	}
	return e.term(n, scope, sign)
}

func (e *evaluator) within(n *Node) (leave func()) {
	outer := e.label
	e.label = cmp.Or(n.Label, outer)
	return func() { e.label = outer }
}

func (n *Node) hasDice() bool { return n.Op == Dice || slices.ContainsFunc(n.Args, (*Node).hasDice) }

func (e *evaluator) term(n *Node, scope Scope, sign int64) int64 {
	value := e.compute(n, scope, sign)
	e.terms = append(e.terms, Term{Node: n, Scope: scope, Value: sign * value})
	return value
}

// value works out a part that is not simply added. Its sign is for the natural roll alone.
func (e *evaluator) value(n *Node, scope Scope, sign int64) int64 {
	value := e.compute(n, scope, sign)
	if e.working && (n.Op == Name || (n.Label != "" && n.Op != Dice)) {
		e.terms = append(e.terms, Term{Node: n, Scope: scope, Value: value, Aside: true})
	}
	return value
}

func (e *evaluator) compute(n *Node, scope Scope, sign int64) int64 {
	switch n.Op {
	case Number:
		return n.Value
	case Name:
		return e.name(n, scope, sign)
	case Dice:
		value, _ := e.dice(n, scope, sign)
		return value
	case Apply:
		return Clamp(n.Lookup(e.value(n.Args[0], scope, sign)))
	case Negate:
		return -e.value(n.Args[0], scope, -sign)
	case Not, Abs:
		return n.Op.Of1(e.value(n.Args[0], scope, sign))
	case If:
		return e.value(n.branch(e.value(n.Args[0], scope, 1)), scope, sign)
	}
	value := e.value(n.Args[0], scope, sign)
	if n.Op == Subtract {
		sign = -sign
	}
	for _, arg := range n.Args[1:] {
		value = n.Op.Of2(value, e.value(arg, scope, sign))
	}
	return value
}

func (e *evaluator) name(n *Node, scope Scope, sign int64) int64 {
	switch m := scope.Resolve(n.Ref); {
	case m.Formula != nil:
		e.spare -= m.Formula.written()
		return e.value(m.Formula.Root, m.Scope, sign)
	case m.Of != nil:
		return Clamp(m.Of(e.value(n.Args[0], scope, sign)))
	default:
		return Clamp(m.Value)
	}
}

// dice returns no group if there was nothing to roll.
func (e *evaluator) dice(n *Node, scope Scope, sign int64) (int64, *Thrown) {
	g := n.Group
	count := e.value(n.Args[0], scope, 1)
	sides := min(e.value(n.Args[1], scope, 1), MaxSides)
	if g.Computed {
		count = min(count, int64(e.spare))
	}
	count = min(count, int64(maxThrown-e.rolled))
	if count < 1 || sides < 1 || e.draw == nil {
		return 0, nil
	}
	if sides == 1 {
		return g.ofOnes(int(count)), nil
	}
	t := &Thrown{Group: g, Label: cmp.Or(n.Label, e.label), First: int(count), Sides: int(sides), Aside: true}
	if e.rolled += t.First; g.Computed {
		e.spare -= t.First
	}
	e.throw(t)
	e.thrown, e.natural = append(e.thrown, t), e.natural+sign*t.Value
	return t.Value, t
}

// ofOnes is the value of dice whose size has come to 1. They are not rolled, so they neither explode nor are rerolled.
func (g *Group) ofOnes(count int) int64 {
	kept, _ := g.Kept(count)
	return int64(kept) * Truth(g.Success == nil || g.Meets(g.Success, 1, 1))
}
