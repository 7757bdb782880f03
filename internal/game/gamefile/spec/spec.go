// Package spec reads a game file into a game whose every name is known, or lists all that is wrong
// with it. docs/running/game-files.md is the format.
package spec

import (
	"cmp"
	"slices"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Limits of a file. They keep the work of one decision or one reading small, whatever a file holds.
const (
	// MaxSize is in bytes, with every alias written out.
	MaxSize = 256 << 10

	maxKinds      = 100
	maxKeys       = 500 // of one kind
	maxActions    = 500
	maxConditions = 500
	maxParts      = 200    // arguments, requirements, rolls, results or effects of one action
	maxWorking    = 32_000 // characters in the formulas that one sheet is read by
	maxText       = 500
)

// Game is immutable once it is read.
type Game struct {
	ID           rules.Word
	Title, About text.Text
	Words        *text.Glossary
	// Kinds are its own, and the built-in ones that it adds to or has actions for.
	Kinds      []*Kind
	Conditions []*Condition
	Actions    []*Action

	tables     map[string]*Table
	conditions map[string]*Condition
	spellings  map[rules.Word][]string
	names      map[string]*labels
	firstIDs   map[rules.Word]rules.Word
}

// FirstID returns the id that something had before all its renames.
func (g *Game) FirstID(id rules.Word) rules.Word { return cmp.Or(g.firstIDs[id], id) }

// Spellings lists the ways to type one of its ids, folded by [text.FoldWord].
func (g *Game) Spellings(id rules.Word) []string { return g.spellings[id] }

// Thing is what a file gives an id to.
type Thing struct {
	ID rules.Word
	At Place
	// Was are the ids that it had before, the first of them first. Each is still a spelling of it.
	Was []rules.Word
}

// Is reports an id that it has, or had.
func (t Thing) Is(id rules.Word) bool { return t.ID == id || slices.Contains(t.Was, id) }

// Kind is a kind of sheet.
type Kind struct {
	Thing
	// Base is the built-in kind that it adds to, or nil.
	Base *rules.Kind
	// Keys are its fields and values, in the order that they are shown.
	Keys            []*Key
	Items           []*ItemKey
	Initiative, Out *Expr
	Status, Buttons []rules.Word
	Conditions      []*Condition
	// Rolls are the named rolls of its actions.
	Rolls []rules.Word

	game  *Game
	keys  map[string]*Key
	items map[string]*ItemKey
}

// Key is a stored field, or a value if it has a formula for that.
type Key struct {
	Thing
	// Index is its place among the kind's keys. It is −1 for one that the file does not declare.
	Index int
	Group rules.Word
	Value *Expr
	// Top makes a field a track.
	Default, Top   *Expr
	Min, Max       int64
	Hidden, Burden bool
	// Derived is set for a built-in key that is not stored.
	Derived bool
	// ModifiedBy are the conditions that modify it and follow from the numbers.
	ModifiedBy []*Condition
}

// IsField reports a key that is stored, and so can be changed.
func (k *Key) IsField() bool { return k.Value == nil && !k.Derived }

// ItemKey is something that a kind's items have. Default may be nil, for 0.
type ItemKey struct {
	Thing
	Default *Expr
}

// Key finds a field or a value by any spelling that is folded by [text.FoldWord], or returns nil.
func (k *Kind) Key(folded string) *Key { return k.keys[folded] }

// ItemKey is [Kind.Key] for items.
func (k *Kind) ItemKey(folded string) *ItemKey { return k.items[folded] }

// Kind returns the game's part in a kind of sheet, or nil.
func (g *Game) Kind(id rules.Word) *Kind {
	for _, k := range g.Kinds {
		if k.ID == id {
			return k
		}
	}
	return nil
}

// Condition is set on a sheet, or follows from its numbers if it has a When.
type Condition struct {
	Thing
	When *Expr
	// Mark is what setting it puts on a sheet. Its rule has the changes per round that are plain numbers.
	Mark rules.Mark
	// UntilTurn ends it as its sheet's next turn starts.
	UntilTurn bool
	// PerRound are the changes that a mark's rule cannot hold.
	PerRound []*Change
}

// Action is one that a sheet takes.
type Action struct {
	Thing
	For        []*Kind
	GM, Turn   bool
	Group      rules.Group
	Help, Says text.Text
	Args       []*Argument
	Require    []Requirement
	Rolls      []*Roll
	// Total is the index of the roll whose value is the entry's total, and Mod of the one that takes mod=.
	Total, Mod int
	Results    []*Result
	Then       []Effect
	// Needs are the keys that its formulas and effects use, of whichever sheet or item.
	Needs []Need
	// Amounts is how many names its effects give with let, and MayRoll whether any of its formulas can have dice.
	Amounts int
	MayRoll bool
}

// Effects yields every effect in the order of the file, whatever result or branch it is in.
func (a *Action) Effects(yield func(Effect) bool) {
	var each func(effects []Effect) bool
	each = func(effects []Effect) bool {
		return !slices.ContainsFunc(effects, func(effect Effect) bool {
			branch, chooses := effect.(*Branch)
			return !yield(effect) || (chooses && !each(slices.Concat(branch.Then, branch.Else)))
		})
	}
	if !slices.ContainsFunc(a.Results, func(r *Result) bool { return !each(r.Then) }) {
		each(a.Then)
	}
}

// Argument is one of an action's.
type Argument struct {
	Thing
	Type     ArgumentType
	Help     text.Text
	Optional bool
	// Kinds narrows a sheet, and Other keeps it from being the actor.
	Kinds []rules.Word
	Other bool
	// Default is a number's, or the index of an option.
	Min, Max, Default int64
	Options           []Option
	// Of is whose key a [OneOf] stands for.
	Of Who
}

// ArgumentType says what a line gives for an argument.
type ArgumentType string

// The types.
const (
	Sheet  ArgumentType = "sheet"
	Item   ArgumentType = "item"
	Number ArgumentType = "number"
	Flag   ArgumentType = "flag"
	OneOf  ArgumentType = "one_of"
	Choice ArgumentType = "choice"
)

// Option is a key of a [OneOf], or a word of a [Choice] with its number.
type Option struct {
	ID    rules.Word
	Key   KeyName
	Value int64
}

// Requirement is checked before any die.
type Requirement struct {
	That *Expr
	Else text.Text
}

// Roll is a named roll.
type Roll struct {
	Thing
	Formula *Expr
	// By is the sheet that makes it.
	By Who
	// Reads is what the results read of it, and Decisive whether they or the total depend on it at all.
	Reads    formula.Reads
	Decisive bool
	// Valued means that they read its value too.
	Valued bool
}

// Result is one way for an action to turn out. The last has no When.
type Result struct {
	Thing
	When *Expr
	Then []Effect
}

// Effect is a [*Change], [*Marking], [*Let], [*Branch] or [*Note].
type Effect interface{ isEffect() }

// Change sets a number, or adds to it with a Sign.
type Change struct {
	Target Link
	Sign   int64
	Amount *Expr
}

// Marking sets a condition or clears it. Condition is nil for a built-in one.
type Marking struct {
	Who       Who
	ID        rules.Word
	Condition *Condition
	Clear     bool
	Rounds    *Expr
}

// Let names an amount.
type Let struct {
	ID     rules.Word
	Slot   int
	Amount *Expr
}

// Branch chooses between effects.
type Branch struct {
	If         *Expr
	Then, Else []Effect
}

// Note tells the table something. Its phrase has a numbered gap for each of Gaps.
type Note struct {
	Phrase text.Text
	Gaps   []Gap
}

// Gap is filled by a formula, or else by an argument or the actor.
type Gap struct {
	Formula *Expr
	Who     Who
}

func (*Change) isEffect()  {}
func (*Marking) isEffect() {}
func (*Let) isEffect()     {}
func (*Branch) isEffect()  {}
func (*Note) isEffect()    {}
