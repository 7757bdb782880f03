package web

import (
	"slices"
	"strconv"

	"letopis/api/client"
	"letopis/rules"
)

type framePicture struct {
	Rows []slotRow
	// Heat is drawn on a gauge that ends at Top.
	Heat    client.Figure
	Cooling []client.Figure
	Top     int64
	Tiers   []client.Figure
}

// slotRow is one parameter, or the arms.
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

func numbered(key rules.Word, n int) rules.Word { return key.Dot(rules.Word(strconv.Itoa(n))) }

func paintFrame(e *easel) {
	p := &framePicture{Heat: e.one("heat"), Cooling: e.take("capacity", "dissipation", "next-tier")}
	for level := 1; e.find(numbered("tier", level)) != nil; level++ {
		p.Tiers = append(p.Tiers, e.one(numbered("tier", level)))
	}
	if n := len(p.Tiers); n > 0 {
		p.Top = p.Tiers[n-1].Value + p.Tiers[0].Value
	}
	for _, figure := range e.take("grid", "cpu", "engines", "psi", "arms") {
		row := slotRow{Figure: figure, Pending: e.one(rules.Word("pending").Dot(figure.Key)).Value}
		for n := 1; e.find(numbered(figure.Key, n)) != nil; n++ {
			row.Slots = append(row.Slots, e.slot(numbered(figure.Key, n), n))
		}
		if row.Slots != nil {
			p.Rows = append(p.Rows, row)
		}
	}
	e.Bars = slices.DeleteFunc(e.take("shield", "armor"), func(f client.Figure) bool { return f.Max == 0 })
	e.Charted, e.Frame = append([]client.Figure{p.Heat}, e.Bars...), p
}

func (e *easel) slot(key rules.Word, number int) slot {
	s := slot{Figure: e.one(key), Number: number, Destroyed: e.one(rules.Word("destroyed").Dot(key)).Value > 0}
	s.Tone = wear(s.Figure)
	for point := range s.Max {
		s.Pips = append(s.Pips, point < s.Value)
	}
	return s
}

// wear is how a part with points fares.
func wear(f client.Figure) tone {
	switch {
	case f.Value >= f.Max:
		return plain
	case f.Value > 0:
		return poor
	default:
		return bad
	}
}
