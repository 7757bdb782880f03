package spec

import (
	"letopis/internal/base/formula"
	"letopis/rules"
)

// Expr is a formula whose names have been looked up.
type Expr struct {
	*formula.Formula
	// Links has one for each of its Refs.
	Links []Link
	// MayRoll is also true if it reads an item, whose keys may hold dice.
	MayRoll bool

	in span
}

// Fixed returns the value of a formula that is a plain number. The formula may be nil.
func (e *Expr) Fixed() (int64, bool) {
	if e == nil {
		return 0, false
	}
	return e.Constant()
}

// Who is the acting sheet, or else an argument by its number from 1.
type Who int

// Actor is the acting sheet, or the one being read.
const Actor Who = 0

// KeyName finds a key on a sheet of any kind: by Folded among a kind's spellings, or else by its ID.
type KeyName struct {
	ID     rules.Word
	Folded string
}

// Link is what a name stands for.
type Link struct {
	To  Target
	Who Who
	Key KeyName
	// Slot is the index of a roll or an amount.
	Slot  int
	Table *Table
	// Condition is the file's, where Key is not a built-in one.
	Condition *Condition
}

// Target says which of a link's fields it uses.
type Target uint8

// What a name can stand for.
const (
	ToNothing   Target = iota
	ToKey              // Key of the sheet Who, or its top
	ToItemKey          // Key of the item Who
	ToArgument         // the number, flag or option Who
	ToRoll             // Slot
	ToAmount           // Slot
	ToTable            // Table
	ToCondition        // Condition or Key, on the sheet Who
	ToSheet            // Who
)

// Need is a key that a sheet or an item must turn out to have before an action rolls anything.
type Need struct {
	Link
	Changed bool
}
