package client

// Trial is what some lines did in a scratch copy: an empty campaign under one game file, of which nothing is kept.
type Trial struct {
	// Problems are the file's. If it has any, nothing is tried.
	Problems []Remark `json:"problems"`
	// Seed gives the same line the same dice when it is sent again, whatever else has changed.
	Seed  string      `json:"seed"`
	Lines []TriedLine `json:"lines"`
	// Sheets are as the last line leaves them.
	Sheets []Sheet `json:"sheets"`
	// Examples are lines to start from, made from the file's kinds and actions.
	Examples []Example `json:"examples"`
}

// TriedLine is one line of a [Trial], with its entry or else its refusal. The lines after a refusal are still tried.
type TriedLine struct {
	Line string `json:"line"`
	// Entry is as it was when it was made. Its number is the scratch copy's, which later lines can rule on.
	Entry *Entry `json:"entry,omitempty"`
	// Odds are those that the line had before its dice fell.
	Odds    *Odds  `json:"odds,omitempty"`
	Refusal string `json:"refusal,omitempty"`
}

// Example makes a sheet of one kind, or takes one action.
type Example struct {
	Label string `json:"label"`
	// Setup makes the sheets and the items that Line names. Examples share these lines, and each is sent only once.
	Setup []string `json:"setup"`
	// Line is missing from the example of a kind.
	Line string `json:"line,omitempty"`
}
