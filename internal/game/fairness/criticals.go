package fairness

import (
	"math"

	"letopis/rules"
)

// Criticals compares the critical rolls with what fair dice would give.
type Criticals struct {
	// Rolls are those that could have been critical.
	Rolls             int
	Successes         int
	ExpectedSuccesses float64
	Failures          int
	ExpectedFailures  float64
}

// Add counts a roll against its own critical ranges, if it has any and one die decides it.
func (c *Criticals) Add(r rules.Roll) {
	if r.Critical+r.Fumble == 0 || (r.Count > 1 && r.Keep != 1) {
		return
	}
	highestAtMost := func(face int) float64 { return math.Pow(float64(face)/float64(r.Sides), float64(r.Count)) }
	c.Rolls++
	c.ExpectedFailures += highestAtMost(r.Fumble)
	if r.Kept() <= int64(r.Fumble) {
		c.Failures++
	}
	if r.Critical != 0 {
		c.ExpectedSuccesses += 1 - highestAtMost(r.Critical-1)
		if r.Kept() >= int64(r.Critical) {
			c.Successes++
		}
	}
}
