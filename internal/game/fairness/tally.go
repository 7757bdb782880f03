// Package fairness tests whether dice fall evenly. docs/playing/posts.md describes the test.
package fairness

import "math"

// Tally counts how often each face of one kind of die came up, the first at index 0.
type Tally []int

// Dice returns how many dice were counted.
func (t Tally) Dice() (n int) {
	for _, count := range t {
		n += count
	}
	return n
}

func (t Tally) sum() (sum float64) {
	for i, count := range t {
		sum += float64((i + 1) * count)
	}
	return sum
}

// Mean returns the average face of a tally that is not empty.
func (t Tally) Mean() float64 { return t.sum() / float64(t.Dice()) }

// FairMean returns the average face of a fair die.
func (t Tally) FairMean() float64 { return float64(len(t)+1) / 2 }

// deviation is the standard deviation of the sum of as many fair dice.
func (t Tally) deviation() float64 {
	return math.Sqrt(float64(t.Dice()) * float64(len(t)*len(t)-1) / 12)
}

// UsualMeans returns the range in which as many fair dice average about 19 times in 20.
func (t Tally) UsualMeans() (low, high float64) {
	margin := 1.96 * t.deviation() / float64(t.Dice())
	return max(t.FairMean()-margin, 1), min(t.FairMean()+margin, float64(len(t)))
}

// Bar is a run of neighbouring faces.
type Bar struct {
	From  int
	To    int
	Count int
	// Expected is the count of fair dice, on average.
	Expected float64
}

// Bars splits the faces into at most so many runs, as even as they can be.
func (t Tally) Bars(most int) []Bar {
	bars, dice := make([]Bar, min(most, len(t))), t.Dice()
	for i := range bars {
		from, to := i*len(t)/len(bars), (i+1)*len(t)/len(bars)
		bars[i] = Bar{From: from + 1, To: to, Count: t[from:to].Dice(), Expected: float64(dice*(to-from)) / float64(len(t))}
	}
	return bars
}
