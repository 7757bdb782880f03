package web

import (
	"slices"

	"letopis/api/client"
	"letopis/rules"
)

type ladder struct {
	*rules.Ladder
	Cost, Left client.Figure
	Rungs      []rung
	// IsDead leaves out all that speaks of a next use.
	IsDead bool
}

func (l *layout) ladder(declared *rules.Ladder) *ladder {
	if declared == nil {
		return nil
	}
	drawn := &ladder{Ladder: declared, Cost: l.one(declared.Spent), Left: l.one(declared.Margin)}
	drawn.IsDead = slices.ContainsFunc(l.sheet.Conditions, func(c client.Condition) bool { return c.ID == string(declared.Dead) })
	drawn.Rungs = rungsOf(drawn.Cost.Value, drawn.Left, drawn.IsDead)
	if drawn.Cost.Value > 0 {
		l.Glance = append(l.Glance, drawn.Cost)
	}
	return drawn
}

// rung is the total cost after one more use.
type rung struct {
	Cost               int64
	Spent, Next, Fatal bool
}

// mostRungs fit across a phone.
const mostRungs = 7

// rungsOf climbs 1, 3, 6, 10… to the rung that kills. The margin's working gives the next
// rung and the limit, so the ladder agrees with the rules even after a GM's adjustment.
// That of the dead stops where they did.
func rungsOf(now int64, margin client.Figure, dead bool) (rungs []rung) {
	if len(margin.Terms) == 0 {
		return nil
	}
	step := -margin.Terms[len(margin.Terms)-1].Value
	limit := now + step + margin.Value
	mostSpent := mostRungs / 2
	if dead {
		mostSpent = mostRungs
	}
	for spent, size := now, step-1; spent > 0 && size > 0 && len(rungs) < mostSpent; spent, size = spent-size, size-1 {
		rungs = slices.Insert(rungs, 0, rung{Cost: spent, Spent: true, Fatal: spent == now && now >= limit})
	}
	for next := now + step; !dead && len(rungs) < mostRungs; next += step {
		rungs = append(rungs, rung{Cost: next, Next: next == limit-margin.Value, Fatal: next >= limit})
		if step++; next >= limit {
			break
		}
	}
	return rungs
}
