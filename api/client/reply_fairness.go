package client

import (
	"fmt"
	"strconv"

	"letopis/rules"
)

// Fairness says whether the dice fall evenly.
type Fairness struct {
	// Summary is the verdict on the whole campaign, whichever series were asked for.
	Summary string `json:"summary"`
	// Headline is the verdict on the series that were asked for.
	Headline string `json:"headline"`
	// Tested is how many series had enough dice. Each verdict allows for all of them.
	Tested int          `json:"tested"`
	Series []DiceSeries `json:"series"`
	// SecretsOmitted tells a GM that they could have had more.
	SecretsOmitted bool `json:"-"`
}

// DiceSeries is the dice of one size and one source that the table, a player or a sheet has rolled.
type DiceSeries struct {
	Of   Roller `json:"of" enum:"table,player,sheet"`
	Name string `json:"name"`
	// Die is its notation, such as d40.
	Die         string       `json:"die"`
	Sides       int          `json:"sides"`
	Source      rules.Source `json:"source"`
	SourceLabel string       `json:"source_label"`
	Dice        int          `json:"dice"`
	Mean        float64      `json:"mean"`
	// Bars have a face each, up to 40 sides.
	Bars      []Bar     `json:"bars"`
	Criticals Criticals `json:"criticals,omitzero"`
	Finding
	// VerdictLabel is the verdict in a word or two, VerdictText explains it, and Details give the figures.
	VerdictLabel string   `json:"verdict_label"`
	VerdictText  string   `json:"verdict_text"`
	Details      []string `json:"details"`
}

// Roller says whose dice a series has.
type Roller string

// The rollers, in the order that they are listed.
const (
	OfTable  Roller = "table"
	OfPlayer Roller = "player"
	OfSheet  Roller = "sheet"
)

// Bar is a run of neighbouring faces, with how often they came up.
type Bar struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Count int `json:"count"`
	// Expected is the count of fair dice, on average.
	Expected float64 `json:"expected"`
}

// Faces writes the bar's face, or its run of them.
func (b Bar) Faces() string {
	if b.From == b.To {
		return strconv.Itoa(b.From)
	}
	return fmt.Sprintf("%d–%d", b.From, b.To)
}

// Criticals compares the critical rolls with what fair dice would give.
type Criticals struct {
	// Rolls are those that could have been critical.
	Rolls             int     `json:"rolls"`
	Successes         int     `json:"successes"`
	ExpectedSuccesses float64 `json:"expected_successes"`
	Failures          int     `json:"failures"`
	ExpectedFailures  float64 `json:"expected_failures"`
}

// Finding is the judgment on one series.
type Finding struct {
	Verdict Verdict `json:"verdict" enum:"too-few,fair,unusual,suspect"`
	// Lean is set on an unusual or suspect series.
	Lean Lean `json:"lean,omitempty" enum:"high,low,uneven"`
	// P bounds the chance that fair dice stray as far. Adjusted allows for the other series.
	// Both are missing where there are too few dice.
	P        *float64 `json:"p,omitempty"`
	Adjusted *float64 `json:"adjusted_p,omitempty"`
}

// Verdict is what a series shows.
type Verdict string

// The verdicts.
const (
	VerdictTooFew Verdict = "too-few"
	VerdictFair   Verdict = "fair"
	// VerdictUnusual would stand out alone, but not among all the series that were judged.
	VerdictUnusual Verdict = "unusual"
	VerdictSuspect Verdict = "suspect"
)

// Lean is the way in which a series departs most from fair dice.
type Lean string

// The leans.
const (
	LeanHigh   Lean = "high"
	LeanLow    Lean = "low"
	LeanUneven Lean = "uneven"
)
