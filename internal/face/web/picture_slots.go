package web

import (
	"letopis/api/client"
	"letopis/rules"
)

type slotGrid struct {
	*rules.SlotGrid
	Filled []slotRow
}

// slotRow is a figure with its slots.
type slotRow struct {
	client.Figure
	// Pending is the damage that waits to be placed here.
	Pending int64
	Slots   []slot
}

type slot struct {
	client.Figure
	Number    int
	Tone      tone
	Destroyed bool
	// Pips has a place for each point, true while the point is there.
	Pips []bool
}

func (l *layout) slots(declared *rules.SlotGrid) *slotGrid {
	if declared == nil {
		return nil
	}
	drawn := &slotGrid{SlotGrid: declared}
	for _, figure := range l.take(declared.Rows...) {
		row := slotRow{Figure: figure, Pending: l.one(declared.Pending.Dot(figure.Key)).Value}
		for i, f := range l.takeNumbered(figure.Key) {
			s := slot{Figure: f, Number: i + 1, Tone: wear(f), Destroyed: l.one(declared.Destroyed.Dot(f.Key)).Value > 0}
			for point := range f.Max {
				s.Pips = append(s.Pips, point < f.Value)
			}
			row.Slots = append(row.Slots, s)
		}
		if row.Slots != nil {
			drawn.Filled = append(drawn.Filled, row)
		}
	}
	return drawn
}
