package events

import (
	"letopis/internal/base/dice"
	"letopis/rules"
)

// Ask is a proposed line with its names resolved, so that it means the same whatever is renamed later.
type Ask struct {
	// Intent is play, or the arguments of a ruling or a record.
	Intent rules.Intent `json:"intent"`
	// Dice, Forum and Post are what the line gives beside its intent.
	Dice  []int64     `json:"dice,omitempty"`
	Forum []ForumDice `json:"forum,omitempty"`
	Post  string      `json:"post,omitempty"`
	// Inner is the play that an insert adds, or what an amend changes.
	Inner *Ask `json:"inner,omitempty"`
	// Amended is as much of an amended entry's intent as says which arguments it has.
	Amended *rules.Intent `json:"amended,omitempty"`
}

// ForumDice is a forum roll that a proposed line gives as its dice: a pasted Tag,
// or else the roll with a Number, from 1, in the Entry that imported it.
type ForumDice struct {
	Tag dice.Tag `json:"tag,omitzero"`
	// Scramblable means that the tag's faces depend on the forum's scheme.
	Scramblable bool      `json:"scramblable,omitempty"`
	Entry       rules.Seq `json:"entry,omitempty"`
	Number      int       `json:"number,omitempty"`
}
