package fairness

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
)

const (
	// LeastDice is how many dice the tests need: with fewer, their approximations do not hold.
	LeastDice = 3 * perBar
	// perBar is twice the textbook five, since a verdict rests on the far tail of the distribution.
	perBar = 10

	// unusualLevel is the share of fair tallies that are called unusual.
	unusualLevel = 0.05
	// suspectLevel bounds the chance that Judge calls any one of a set of fair tallies suspect.
	suspectLevel = 0.01
)

// Verdict is what a tally shows.
type Verdict string

// The verdicts.
const (
	TooFew Verdict = "too-few"
	Fair   Verdict = "fair"
	// Unusual would stand out alone, but not among all the tallies that were judged.
	Unusual Verdict = "unusual"
	Suspect Verdict = "suspect"
)

// Lean is the way in which a tally departs most from fair dice.
type Lean string

// The leans.
const (
	High   Lean = "high"
	Low    Lean = "low"
	Uneven Lean = "uneven"
)

// Finding is the judgment on one tally.
type Finding struct {
	Verdict Verdict
	// Lean is set on an unusual or suspect tally.
	Lean Lean
	// P bounds the chance that fair dice stray as far. Adjusted allows for the other tallies.
	// Both are missing where there are too few dice.
	P        *float64
	Adjusted *float64
}

// Judge tests tallies together, correcting for their number by Holm's method,
// which holds however they overlap.
func Judge(tallies []Tally) []Finding {
	findings := make([]Finding, len(tallies))
	var tested []*Finding
	for i, t := range tallies {
		if findings[i].Verdict = TooFew; t.Dice() >= LeastDice {
			p, lean := t.test()
			findings[i].P, findings[i].Lean = &p, lean
			tested = append(tested, &findings[i])
		}
	}
	slices.SortStableFunc(tested, func(a, b *Finding) int { return cmp.Compare(*a.P, *b.P) })
	adjusted := 0.0
	for rank, f := range tested {
		adjusted = max(adjusted, min(*f.P*float64(len(tested)-rank), 1))
		switch f.Adjusted = new(adjusted); {
		case adjusted < suspectLevel:
			f.Verdict = Suspect
		case *f.P < unusualLevel:
			f.Verdict = Unusual
		default:
			f.Verdict, f.Lean = Fair, ""
		}
	}
	return findings
}

// test doubles the smaller chance of two. The average notices a run of luck long
// before the spread does, and the spread notices a die that favours both ends.
func (t Tally) test() (p float64, lean Lean) {
	average, spread := t.averageChance(), t.spreadChance()
	switch p = min(2*min(average, spread), 1); {
	case average >= unusualLevel/2:
		return p, Uneven
	case t.Mean() > t.FairMean():
		return p, High
	default:
		return p, Low
	}
}

// averageChance is a two-sided z-test of the sum, with a continuity correction.
func (t Tally) averageChance() float64 {
	off := max(math.Abs(t.sum()-t.FairMean()*float64(t.Dice()))-0.5, 0)
	return math.Erfc(off / t.deviation() / math.Sqrt2)
}

// spreadChance is Pearson's chi-squared test. Neighbouring faces share a bar until each bar expects perBar dice.
func (t Tally) spreadChance() float64 {
	facesPerBar := (perBar*len(t) + t.Dice() - 1) / t.Dice()
	bars := t.Bars(len(t) / facesPerBar)
	var statistic float64
	for _, b := range bars {
		off := float64(b.Count) - b.Expected
		statistic += off * off / b.Expected
	}
	return mathext.GammaIncRegComp(float64(len(bars)-1)/2, statistic/2)
}
