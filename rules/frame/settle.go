package frame

import "letopis/rules"

var worksAgain = words.Phrase("works-again", `{1}: "{2}" works again`, "{1}: система «{2}» снова работает")

// settle draws the consequences of whatever changed a frame: its own actions, a
// pilot's repair, the GM's adjust or close, or an item that ran out.
func settle(d *rules.Decision, s *rules.Sheet) {
	for _, p := range parameters {
		settlePending(d, s, p)
		destroying := hullOf(d.State(), s, p).destroying()
		for _, sl := range slotsOf(s, p) {
			if sl.works(s) && (sl.isDestroyed(s) || !destroying) {
				clearRuin(d, s, sl.key())
			}
		}
	}
	for _, sys := range systemsOf(s) {
		item, _ := s.ItemNamed(sys.name)
		if copies := copiesOf(s, sys.name); int64(len(copies)) > item.Qty {
			vacate(d, s, firstToGo(copies))
		}
	}
	for _, sys := range systemsOf(s) {
		if sys.state == offline && !sys.cutOff(s) {
			sys.become(d, s, "")
			d.Note(worksAgain, s, sys.title())
		}
	}
}

// settlePending keeps the mark and its number together, so closing the mark drops the damage.
func settlePending(d *rules.Decision, s *rules.Sheet, parameter rules.Word) {
	switch marks := s.Marks.Of(pending.Dot(parameter)); {
	case waiting(s, parameter) == 0:
		d.Unmark(s, marks...)
	case len(marks) == 0:
		d.Set(s, pending.Dot(parameter), 0)
	}
}
