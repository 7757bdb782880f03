package web

import (
	"slices"

	"letopis/api/client"
	"letopis/rules"
)

// picture is a sheet laid out for drawing. A kind with no painter gets a bar for each track.
type picture struct {
	// Bars and Glance go on the sheet's card, and Charted is drawn over time.
	Bars, Glance, Charted []client.Figure
	// Groups are the figures that no drawing shows.
	Groups []group
	// Conditions are those that no drawing shows.
	Conditions []client.Condition

	Spark *sparkPicture
	Frame *framePicture
	Mech  *mechPicture
}

type group struct {
	Label   string
	Figures []client.Figure
}

// easel is a sheet being laid out, with the figures that are not yet in the picture.
type easel struct {
	picture
	sheet client.Sheet
	left  []client.Figure
}

var painters = map[rules.Word]func(*easel){
	"spark": paintSpark,
	"frame": paintFrame,
	"mech":  paintMech,
}

// mostBars keeps a card short.
const mostBars = 3

func pictureOf(sheet client.Sheet) picture {
	e := &easel{sheet: sheet, left: slices.Clone(sheet.Figures)}
	e.Conditions = afflictions(sheet.Conditions)
	if paint := painters[sheet.Kind]; paint != nil && len(sheet.Figures) > 0 {
		paint(e)
	} else {
		paintTracks(e)
	}
	if sheet.Values[rules.Money] != 0 {
		e.Glance = append(e.Glance, e.find(rules.Money)...)
	} else if !sheet.Workshop {
		e.take(rules.Money) // most sheets never have any
	}
	e.Charted = slices.Concat(e.Charted, e.find(rules.Money))
	for _, f := range e.left {
		i := slices.IndexFunc(e.Groups, func(g group) bool { return g.Label == f.GroupLabel })
		switch {
		case f.Drawn:
		case i < 0:
			e.Groups = append(e.Groups, group{f.GroupLabel, []client.Figure{f}})
		default:
			e.Groups[i].Figures = append(e.Groups[i].Figures, f)
		}
	}
	return e.picture
}

// afflictions leaves out whose turn it is, which a card shows by the name.
func afflictions(conditions []client.Condition) []client.Condition {
	return slices.DeleteFunc(slices.Clone(conditions), func(c client.Condition) bool { return c.ID == string(rules.IsActing) })
}

func paintTracks(e *easel) {
	for _, f := range e.sheet.Figures {
		if f.Max > 0 && !f.Drawn && len(e.Bars) < mostBars {
			e.Bars = append(e.Bars, e.take(f.Key)...)
		}
	}
	e.Glance, e.Charted = e.find("defense"), e.Bars
}

// find returns those of the figures that the sheet has.
func (e *easel) find(keys ...rules.Word) (found []client.Figure) {
	for _, key := range keys {
		if i := slices.IndexFunc(e.sheet.Figures, func(f client.Figure) bool { return f.Key == key }); i >= 0 {
			found = append(found, e.sheet.Figures[i])
		}
	}
	return found
}

// take is find for figures that the picture draws, and so the groups need not list.
func (e *easel) take(keys ...rules.Word) []client.Figure {
	e.left = slices.DeleteFunc(e.left, func(f client.Figure) bool { return slices.Contains(keys, f.Key) })
	return e.find(keys...)
}

// one takes a figure, which is zero if the sheet lacks it.
func (e *easel) one(key rules.Word) client.Figure { return append(e.take(key), client.Figure{})[0] }
