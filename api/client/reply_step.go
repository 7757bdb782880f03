package client

import "letopis/rules"

// EntryStep is one step of an entry: what one sheet of a crowd did, or one of the lines that a line holds.
type EntryStep struct {
	Actor    string               `json:"actor,omitempty"`
	Headline string               `json:"headline"`
	Result   rules.Word           `json:"result,omitempty"`
	Facts    map[rules.Word]int64 `json:"facts,omitempty"`
	// Skipped is why the rules no longer allowed it by the time its turn came.
	Skipped string `json:"skipped,omitempty"`
}

// StepOdds are the chances of one step, were it the first.
type StepOdds struct {
	Headline string   `json:"headline"`
	Results  []Chance `json:"results"`
	Note     string   `json:"note,omitempty"`
	// Bounded is as it is in [Odds].
	Bounded bool `json:"bounded,omitempty"`
}
