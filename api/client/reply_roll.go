package client

import (
	"letopis/rules"
)

// Roll is one throw with its working.
type Roll struct {
	Name  rules.Word `json:"name"`
	Label string     `json:"label"`
	Sheet string     `json:"sheet,omitempty"`
	// Dice is the notation, such as 4d6kh3.
	Dice  string `json:"dice"`
	Sides int    `json:"sides"`
	Faces []int  `json:"faces"`
	// Source is the least trustworthy source among the faces. Only drawn dice can be verified.
	Source      rules.Source `json:"source"`
	SourceLabel string       `json:"source_label"`
	// Sources has one element a face, if they are not all from one source.
	Sources   []rules.Source `json:"sources,omitempty"`
	Modifiers []Term         `json:"modifiers"`
	// Kept is what the dice that count add to the total.
	Kept int64 `json:"kept"`
	// Total is withheld where a secret has a part in it.
	Total *int64 `json:"total,omitempty"`
	// Secret marks a roll that only a GM sees. For anyone else it has no dice.
	Secret bool `json:"secret,omitempty"`
	// Target is what the dice must not exceed, in games that roll under. The modifiers add up to it.
	Target *int64 `json:"target,omitempty"`
	// Difficulty is the lowest face that succeeds in a pool. The modifiers add up to it, and Total counts the successes.
	Difficulty *int64 `json:"difficulty,omitempty"`
	// Critical is the lowest face that is a critical success.
	Critical int `json:"critical,omitempty"`
	// Origin is set on a roll that was imported from a thread.
	Origin *Origin `json:"origin,omitempty"`
	// Fates has one element a face, unless all the dice are simply added up.
	Fates []DieFate `json:"fates,omitempty"`
	// FateDice score −1, 0 and +1 for the faces 1, 2 and 3.
	FateDice bool `json:"fate_dice,omitempty"`
	// Aside means that the dice go into one of the formula's terms, and are not added themselves.
	Aside bool `json:"aside,omitempty"`
	// Continued means that the next roll is of the same formula. The last of them has the terms,
	// and in Earlier what the others add to its total.
	Continued bool  `json:"continued,omitempty"`
	Earlier   int64 `json:"earlier,omitempty"`
}

// DieFate is what became of one die.
type DieFate struct {
	// A die that is Rerolled or Dropped does not count. One that has Exploded counts, and brought another.
	Rerolled bool `json:"rerolled,omitempty"`
	Dropped  bool `json:"dropped,omitempty"`
	Exploded bool `json:"exploded,omitempty"`
	// Succeeded and Missed are for dice that are counted, and not added up.
	Succeeded bool `json:"succeeded,omitempty"`
	Missed    bool `json:"missed,omitempty"`
}

// Term is one term of a working.
type Term struct {
	Source rules.Word `json:"source"`
	Label  string     `json:"label"`
	Value  int64      `json:"value"`
	// Entry is the entry that brought the term about.
	Entry rules.Seq `json:"entry,omitempty"`
	// Aside marks a name that goes into another term, a test or a number of dice. It adds nothing itself, and Input is what it stood for.
	Aside bool  `json:"aside,omitempty"`
	Input int64 `json:"input,omitempty"`
	// Pending marks a term whose value waits for dice that have not been rolled.
	Pending bool `json:"pending,omitempty"`
}
