package client

import (
	"letopis/events"
	"letopis/rules"
)

// Odds are the chances of a roll that has not been made. They are exact unless they are Bounded.
type Odds struct {
	Results []Chance `json:"results"`
	// Note says what is known when there are no results to list, and what the figures leave out.
	Note string `json:"note,omitempty"`
	// Bounded means that some outcomes were not counted, so that no figure is exact.
	Bounded bool `json:"bounded,omitempty"`
	// Steps take the place of Results for a crowd, or for the lines that a line holds.
	Steps []StepOdds `json:"steps,omitempty"`
	// Digest stands for the line, its working and these odds, as [Entry.Digest] does for an outcome.
	Digest events.Hash `json:"digest,omitempty"`
}

// Chance is the chance of one result.
type Chance struct {
	Result rules.Word `json:"result"`
	Label  string     `json:"label"`
	// Fraction is exact, such as 3/8. It is empty if the chance is only bounded.
	Fraction string  `json:"fraction"`
	Percent  float64 `json:"percent"`
	// AtMost is set if the chance is only known to lie between Percent and this. Bounds writes the two for a reader.
	AtMost float64 `json:"at_most,omitempty"`
	Bounds string  `json:"bounds,omitempty"`
}
