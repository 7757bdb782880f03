package rules

import "letopis/internal/base/text"

// Picture says how a sheet is drawn. It is plain data: it names the sheet's figures and conditions,
// and which of the general drawings shows them. A figure that a sheet lacks is left out,
// and one that nothing draws is listed with its group.
type Picture struct {
	// Bars are the figures drawn as bars. With none, and no drawing, they are the sheet's first tracks.
	Bars []Word
	// HideEmptyBars leaves out a bar whose top is 0, such as a shield that was never fitted.
	HideEmptyBars bool
	// Glance are the figures that the sheet's card shows as plain numbers.
	Glance []Word
	// Charted are the figures drawn over time. With none, they are the gauge, the bars and the segments.
	Charted []Word

	Ladder *Ladder
	Body   *BodyDiagram
	Slots  *SlotGrid
	Gauge  *Gauge
	// Segments draws each figure Segments.PART at that part of a machine.
	Segments Word

	// Companion is a field that names another sheet, which the workshop draws beside this one.
	Companion Word
}

// HasDrawing reports whether the picture is more than bars and numbers.
func (p Picture) HasDrawing() bool {
	return p.Ladder != nil || p.Body != nil || p.Slots != nil || p.Gauge != nil || p.Segments != ""
}

// Ladder draws a cost that grows by one more with each use (1, 3, 6, 10…), up to the use that kills.
type Ladder struct {
	// Spent is the cost so far. The sheet's card shows it once it is above 0.
	Spent Word
	// Margin is what the next use would leave. The last term of its working must be that use's cost.
	Margin Word
	// Dead is the condition after which there is no next use.
	Dead Word
	// Caption describes the ladder to those who cannot see it, and DeadNote takes the place of Warning.
	Title, Caption, DeadNote text.Text
	// Warning takes the margin as its argument.
	Warning *text.Phrase
}

// BodyDiagram draws each condition PART.Damaged or PART.Destroyed at that part of a body.
type BodyDiagram struct {
	Damaged, Destroyed Word
	// Covers gives the parts that a word for several stands for, such as both arms.
	Covers map[Word][]Word
}

// SlotGrid draws rows of slots. The figures ROW.1, ROW.2 and so on are a row's slots.
type SlotGrid struct {
	Rows []Word
	// Pending.ROW is the damage that waits to be placed in a row, and Destroyed.ROW.N is above 0 for a slot that is gone.
	Pending, Destroyed Word
	// Place is the action that tapping a slot starts while damage waits. It takes the row as RowParam and the slot's number as SlotParam.
	Place, RowParam, SlotParam Word
}

// Gauge draws one figure against marks, which are the figures Marks.1, Marks.2 and so on.
type Gauge struct {
	Value, Marks Word
	// Beside are the figures listed under it.
	Beside  []Word
	Caption text.Text
}
