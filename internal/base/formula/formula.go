// Package formula is the one language of free rolls, amounts and game files: dice notation with
// names. It has whole numbers only and no loops, and a formula that parses always has a value.
// docs/playing/formulas.md is the manual.
package formula

// Limits of a formula.
const (
	// MaxLength is in characters, and MaxDepth counts brackets, calls and signs inside one another.
	MaxLength = 1000
	MaxDepth  = 32
	// MaxWritten is how many dice a formula's counts name, and MaxDice where a roll's rerolls,
	// explosions and computed counts stop.
	MaxWritten = 100
	MaxDice    = 200
	MaxSides   = 1000
	// MaxValue is where every result stops, in both directions.
	MaxValue int64 = 1_000_000_000_000
)

// Formula is immutable, and may be shared.
type Formula struct {
	Source string
	Root   *Node
	// Refs are all that it asks of its [Scope], and Groups its dice, both as they are written.
	Refs   []*Ref
	Groups []*Group
}

// Node is an operation on its Args.
type Node struct {
	Op Op
	// Text is the node as written, without its label.
	Text, Label string
	Value       int64
	Args        []*Node
	Ref         *Ref
	Group       *Group
	// Lookup is the function of an [Apply].
	Lookup func(int64) int64
}

// Op says what a node does.
type Op uint8

// The operations.
const (
	Number Op = iota // Value
	Name             // what the scope says of Ref, with one argument for a table or a count
	Dice             // Group, with its count and its sides as arguments
	Apply            // Lookup of one argument; only [Formula.Bind] makes it
	Negate
	Not
	Abs
	Add
	Subtract
	Multiply
	Divide
	Equal
	Unequal
	Less
	AtMost
	Greater
	AtLeast
	And
	Or
	Min // of two arguments or more
	Max
	If
)

// Ref is a name, or a function whose answer only the scope knows. Its names are as typed.
type Ref struct {
	// Index is its place among the formula's Refs, so that a scope can look its names up once.
	Index int
	// At counts the characters before its name.
	At   int
	Func Func
	// Owner is what stands before the first dot, or the sheet that a function is asked about.
	Owner, Key string
	// Arg is the argument of a [Table] or a [Count].
	Arg *Node
}

// Written is the name with its owner.
func (r *Ref) Written() string {
	if r.Owner == "" || r.Key == "" {
		return r.Owner + r.Key
	}
	return r.Owner + "." + r.Key
}

// Func is a question for the scope.
type Func uint8

// The questions.
const (
	Plain    Func = iota // Owner.Key
	Table                // Key(Arg)
	Has                  // has(Owner, Key)
	Fighting             // fighting(Owner)
	Top                  // top(Owner.Key)
	Natural              // natural(Key)
	Highest              // highest(Key)
	Lowest               // lowest(Key)
	Count                // count(Key, Arg)
)

// OfRoll reports a question about a named roll.
func (f Func) OfRoll() bool { return f >= Natural }

// Scope gives a formula's names their meanings. It cannot refuse: whoever makes one checks the Refs first.
type Scope interface {
	Resolve(ref *Ref) Meaning
}

// Meaning is a number, unless one of its other forms is set.
type Meaning struct {
	Value int64
	// Of answers a Ref that has an argument.
	Of func(arg int64) int64
	// Formula stands in the name's place, and rolls afresh wherever the name is used. It is read in Scope.
	Formula *Formula
	Scope   Scope
}

// HasDice reports whether dice are written in the formula itself.
func (f *Formula) HasDice() bool { return len(f.Groups) > 0 }

// Constant returns the value of a formula that has neither dice nor names.
func (f *Formula) Constant() (int64, bool) {
	if f.HasDice() || len(f.Refs) > 0 {
		return 0, false
	}
	return f.Value(nil), true
}

// Bind returns the formula's tree with no [Name] left in it, and with each part that has no dice worked out.
func (f *Formula) Bind(scope Scope) *Node { return bind(f.Root, scope) }

func bind(n *Node, scope Scope) *Node {
	bound := *n
	if n.Op == Name {
		switch m := scope.Resolve(n.Ref); {
		case m.Formula != nil:
			return bind(m.Formula.Root, m.Scope)
		case m.Of != nil:
			bound.Op, bound.Lookup = Apply, m.Of
		default:
			return &Node{Text: n.Text, Value: Clamp(m.Value)}
		}
	}
	bound.Args = make([]*Node, len(n.Args))
	fixed := n.Op != Dice
	for i, arg := range n.Args {
		bound.Args[i] = bind(arg, scope)
		fixed = fixed && bound.Args[i].Op == Number
	}
	switch {
	case fixed:
		return &Node{Text: n.Text, Value: new(evaluator).value(&bound, nil, 1)}
	case n.Op == If && bound.Args[0].Op == Number:
		return bound.branch(bound.Args[0].Value)
	default:
		return &bound
	}
}

// branch is the argument of an [If] that its test chooses.
func (n *Node) branch(test int64) *Node {
	if test != 0 {
		return n.Args[1]
	}
	return n.Args[2]
}
