package web

import (
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/rules"
)

// chart is one number over time, in a box 100 wide and 100 high. Each change takes an equal step,
// since forum play has gaps of days. A number that never changed has no Line.
type chart struct {
	client.Figure
	Line, Area  string
	Low, High   int64
	Start       int64
	First, Last rules.Seq
}

func chartOf(figure client.Figure, steps []client.Step) chart {
	steps = slices.DeleteFunc(slices.Clone(steps), func(s client.Step) bool { return s.From == s.To })
	if len(steps) == 0 {
		return chart{}
	}
	values := []int64{steps[0].From}
	for _, s := range steps {
		values = append(values, s.To)
	}
	c := chart{
		Figure: figure, Low: min(0, slices.Min(values)), High: max(figure.Max, slices.Max(values)),
		Start: values[0], First: steps[0].Seq, Last: steps[len(steps)-1].Seq,
	}
	for i, value := range values {
		y := 100 * float64(c.High-value) / float64(c.High-c.Low)
		if i == 0 {
			c.Line = fmt.Sprintf("M0 %.1f", y)
		}
		c.Line += fmt.Sprintf("V%.1fH%.1f", y, 100*float64(i+1)/float64(len(values)))
	}
	c.Area = c.Line + "V100H0Z"
	return c
}
