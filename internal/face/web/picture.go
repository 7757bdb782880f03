package web

import (
	"slices"
	"strconv"

	"letopis/api/client"
	"letopis/rules"
)

// picture is a sheet laid out for drawing. Its kind declares what goes where, in a [rules.Picture].
type picture struct {
	// Bars and Glance go on the sheet's card, and Charted is drawn over time.
	Bars, Glance, Charted []client.Figure
	// Groups are the figures that no drawing shows.
	Groups []group
	// Conditions are those that no drawing shows.
	Conditions []client.Condition

	Ladder   *ladder
	Body     *bodyDiagram
	Slots    *slotGrid
	Gauge    *gauge
	Segments []segment
}

type group struct {
	Label   string
	Figures []client.Figure
}

// layout is a sheet being laid out, with the figures that are not yet in the picture.
type layout struct {
	picture
	sheet client.Sheet
	left  []client.Figure
}

// mostBars keeps a card short.
const mostBars = 3

// Picture lays a sheet out as its kind declares.
func (pc *pageContext) Picture(sheet client.Sheet) picture {
	return pictureOf(sheet, pc.Campaign.Rules.Kind(sheet.Kind).Picture)
}

func pictureOf(sheet client.Sheet, declared rules.Picture) picture {
	l := &layout{sheet: sheet, left: slices.Clone(sheet.Figures)}
	l.Conditions = lastingConditions(sheet.Conditions)
	if len(sheet.Figures) > 0 { // a secret sheet has none
		l.draw(declared)
	}
	if sheet.Values[rules.Money] != 0 {
		l.Glance = append(l.Glance, l.find(rules.Money)...)
	} else if !sheet.Workshop {
		l.take(rules.Money) // most sheets never have any
	}
	l.Charted = slices.Concat(l.Charted, l.find(rules.Money))
	for _, f := range l.left {
		i := slices.IndexFunc(l.Groups, func(g group) bool { return g.Label == f.GroupLabel })
		switch {
		case f.Drawn:
		case i < 0:
			l.Groups = append(l.Groups, group{f.GroupLabel, []client.Figure{f}})
		default:
			l.Groups[i].Figures = append(l.Groups[i].Figures, f)
		}
	}
	return l.picture
}

// lastingConditions leaves out whose turn it is, which a card shows by the name.
func lastingConditions(conditions []client.Condition) []client.Condition {
	return slices.DeleteFunc(slices.Clone(conditions), func(c client.Condition) bool { return c.ID == string(rules.IsActing) })
}

func (l *layout) draw(declared rules.Picture) {
	l.Bars, l.Glance = l.bars(declared), l.find(declared.Glance...)
	l.glanceAtCounters()
	l.Ladder, l.Body, l.Slots = l.ladder(declared.Ladder), l.body(declared.Body), l.slots(declared.Slots)
	l.Gauge, l.Segments = l.gauge(declared.Gauge), l.segments(declared.Segments)
	if l.Charted = l.find(declared.Charted...); len(declared.Charted) > 0 {
		return
	}
	if l.Gauge != nil {
		l.Charted = append(l.Charted, l.Gauge.Figure)
	}
	l.Charted = append(l.Charted, l.Bars...)
	for _, s := range l.Segments {
		l.Charted = append(l.Charted, s.Figure)
	}
}

// mostCounters keeps a card short too.
const mostCounters = 12

// glanceAtCounters shows the counters that have no bar, on a sheet that lives by them.
func (l *layout) glanceAtCounters() {
	for _, f := range l.left {
		if f.Group == rules.Counters && len(l.Glance) < mostCounters {
			l.Glance = append(l.Glance, f)
		}
	}
}

func (l *layout) bars(declared rules.Picture) (bars []client.Figure) {
	if len(declared.Bars) > 0 || declared.HasDrawing() {
		return slices.DeleteFunc(l.take(declared.Bars...), func(f client.Figure) bool { return declared.HideEmptyBars && f.Max == 0 })
	}
	for _, f := range l.sheet.Figures {
		if f.Max > 0 && !f.Drawn && len(bars) < mostBars {
			bars = append(bars, l.one(f.Key))
		}
	}
	return bars
}

// find returns those of the figures that the sheet has.
func (l *layout) find(keys ...rules.Word) (found []client.Figure) {
	for _, key := range keys {
		if i := slices.IndexFunc(l.sheet.Figures, func(f client.Figure) bool { return f.Key == key }); i >= 0 {
			found = append(found, l.sheet.Figures[i])
		}
	}
	return found
}

// take is find for figures that the picture draws, and so the groups need not list.
func (l *layout) take(keys ...rules.Word) []client.Figure {
	l.left = slices.DeleteFunc(l.left, func(f client.Figure) bool { return slices.Contains(keys, f.Key) })
	return l.find(keys...)
}

// one takes a figure, which is zero if the sheet lacks it.
func (l *layout) one(key rules.Word) client.Figure { return append(l.take(key), client.Figure{})[0] }

// takeNumbered takes key.1, key.2 and so on, as far as the sheet has them.
func (l *layout) takeNumbered(key rules.Word) (found []client.Figure) {
	for {
		next := l.take(key.Dot(rules.Word(strconv.Itoa(len(found) + 1))))
		if next == nil {
			return found
		}
		found = append(found, next...)
	}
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
