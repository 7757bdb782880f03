package events

import (
	"github.com/google/uuid"

	"letopis/internal/base/dice"
	"letopis/rules"
)

// Body is the public part of an entry. It has a Play, a Ruling or a Record; an
// insert is the one ruling that has a Play too.
type Body struct {
	Author Author `json:"author,omitzero"`
	// Request is the digest of what was asked, which tells a retry from a reused command id.
	Request Hash `json:"request,omitempty"`
	// Note is the author's own words. For a ruling or a dispute it is the reason.
	Note string `json:"note,omitempty"`
	// Post is the link of the forum post.
	Post string `json:"post,omitempty"`
	// Key is the dice key that the entry before committed to. It is missing from
	// the first entry, and from one that discloses it in a sealed body.
	Key dice.Key `json:"key,omitempty"`
	// Player is the member who is handed the sheet that Play adds.
	Player uuid.UUID `json:"player,omitzero"`

	Play   *Play   `json:"play,omitempty"`
	Ruling *Ruling `json:"ruling,omitempty"`
	Record *Record `json:"record,omitempty"`
}

// Author is who made an entry. The zero Author is the owner of the data directory.
type Author struct {
	Member uuid.UUID `json:"member,omitzero"`
	Name   string    `json:"name,omitempty"`
	// Via is the name of the bot that made the entry for the member.
	Via string `json:"via,omitempty"`
	// Table marks an entry that the rules made by themselves, such as a new round.
	Table bool `json:"table,omitempty"`
	// Accepts is the proposal or the dispute whose line this entry is, and Proposer the name of its author.
	Accepts  rules.Seq `json:"accepts,omitempty"`
	Proposer string    `json:"proposer,omitempty"`
}

// Play is something that happened in the game.
type Play struct {
	Intent rules.Intent `json:"intent"`
	// Given are the faces that were entered by hand. The key draws all others.
	Given   []rules.Die   `json:"given,omitempty"`
	Outcome rules.Outcome `json:"outcome"`
	Veil    Veil          `json:"veil,omitempty"`
}

// Ruling is a GM's decision on an earlier entry, with all that follows from it.
type Ruling struct {
	Verb Verb `json:"verb"`
	// Target is the entry ruled on. An insert has one only if it answers a dispute.
	Target rules.Seq `json:"target,omitempty"`
	// Before is the entry that an inserted or reordered one goes before.
	Before rules.Seq `json:"before,omitempty"`
	// All makes a rewind cover every scene.
	All       bool       `json:"all,omitempty"`
	Amendment *Amendment `json:"amendment,omitempty"`
	// Rewound are the play entries that a rewind removes.
	Rewound []rules.Seq `json:"rewound,omitempty"`
	// Kept are those that the GM chose to leave standing.
	Kept []rules.Seq `json:"kept,omitempty"`
	// Moves are the places in play order that the ruling sets.
	Moves []Move `json:"moves,omitempty"`
	// Revisions are the play entries that now stand differently, in play order.
	Revisions []Revision `json:"revisions,omitempty"`
}

// Verb is a kind of ruling.
type Verb string

// The rulings.
const (
	Void     Verb = "void"
	Amend    Verb = "amend"
	Reroll   Verb = "reroll"
	Insert   Verb = "insert"
	Reorder  Verb = "reorder"
	Rewind   Verb = "rewind"
	Overturn Verb = "overturn"
	Uphold   Verb = "uphold"
	Concede  Verb = "concede"
)

// Amendment is what an amend changes in an entry's intent and dice.
type Amendment struct {
	Actor rules.ID     `json:"actor,omitzero"`
	Kind  rules.Word   `json:"kind,omitempty"`
	Args  rules.Values `json:"args,omitempty"`
	// Crowd goes with Actor, if there are several. Shares and Steps replace the intent's.
	Crowd  []rules.ID     `json:"crowd,omitempty"`
	Shares []rules.Share  `json:"shares,omitempty"`
	Steps  []rules.Intent `json:"steps,omitempty"`
	// Drop are the arguments that the intent loses.
	Drop []rules.Word `json:"drop,omitempty"`
	Dice []rules.Die  `json:"dice,omitempty"`
}

// Place sorts play entries into play order.
type Place int64

// PlaceOf returns where an entry stands until a ruling moves it. The gap below
// it is for the entries that rulings put before it.
func PlaceOf(seq rules.Seq) Place { return Place(seq) << 20 }

// Move gives a play entry a new place.
type Move struct {
	Seq   rules.Seq `json:"seq"`
	Place Place     `json:"place"`
}

// Status says whether a play entry has effect.
type Status string

// The statuses. Only a standing entry has effect.
const (
	Standing Status = "standing"
	Voided   Status = "voided"
	Lapsed   Status = "lapsed"
	Rewound  Status = "rewound"
)

// Revision is how a play entry stands after a ruling. What it leaves out stays as it was.
type Revision struct {
	Seq    rules.Seq     `json:"seq"`
	Status Status        `json:"status"`
	Intent *rules.Intent `json:"intent,omitempty"`
	// DiceFrom is the reroll whose key and command id draw the Outcome's dice.
	// Without it they are the revised entry's own.
	DiceFrom rules.Seq      `json:"dice_from,omitempty"`
	Outcome  *rules.Outcome `json:"outcome,omitempty"`
	// Lapse is why the rules no longer allow a lapsed entry.
	Lapse *rules.Message `json:"lapse,omitempty"`
	Veil  Veil           `json:"veil,omitempty"`
}
