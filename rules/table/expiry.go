package table

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// bearer is what carries marks: a sheet, or else a scene. It must hold the
// decision's own pointer, which stays current.
type bearer struct {
	sheet *rules.Sheet
	scene *rules.Scene
}

func (b bearer) Arg() text.Arg {
	if b.sheet != nil {
		return b.sheet.Arg()
	}
	return b.scene.Arg()
}

func (b bearer) marks() rules.Marks {
	if b.sheet != nil {
		return b.sheet.Marks
	}
	return b.scene.Marks
}

func (b bearer) mark(d *rules.Decision, m rules.Mark) {
	if b.sheet != nil {
		d.Mark(b.sheet, m)
		return
	}
	if m.ID.IsZero() {
		m.ID = d.NewID()
	}
	d.Emit(rules.Effect{Op: rules.OpMark, Scene: b.scene.ID, Mark: &m})
}

func (b bearer) unmark(d *rules.Decision, marks ...rules.Mark) {
	if b.sheet != nil {
		d.Unmark(b.sheet, marks...)
		return
	}
	for _, gone := range marks {
		d.Emit(rules.Effect{Op: rules.OpUnmark, Scene: b.scene.ID, ID: gone.ID})
		for _, s := range d.Awaiting(gone.ID) {
			d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool { return m.Until.With == gone.ID })...)
		}
	}
}

func (b bearer) expire(d *rules.Decision, m rules.Mark) {
	b.unmark(d, m)
	if b.sheet != nil && d.Kind(b.sheet).Expired != nil {
		d.Kind(b.sheet).Expired(d, b.sheet, m)
	}
}

// borne is a mark where it lies.
type borne struct {
	bearer
	id rules.ID
}

// markList is taken before any hook runs, so a mark that a hook makes is not
// ended by the very moment that made it.
type markList []borne

// listMarks finds marks on the scene and on some sheets, wherever those are.
func listMarks(d *rules.Decision, scene *rules.Scene, sheets []*rules.Sheet, match func(*rules.Mark) bool) markList {
	var list markList
	for _, s := range sheets {
		for i := range s.Marks {
			if match(&s.Marks[i]) {
				list = append(list, borne{bearer{sheet: d.Find(s.ID)}, s.Marks[i].ID})
			}
		}
	}
	for i := range scene.Marks {
		if match(&scene.Marks[i]) {
			list = append(list, borne{bearer{scene: scene}, scene.Marks[i].ID})
		}
	}
	return list
}

func everySheet(*rules.Sheet) bool { return true }

func presentIn(scene *rules.Scene) func(*rules.Sheet) bool {
	return func(s *rules.Sheet) bool { return s.Scene == scene.ID && !s.Archived && !s.Offstage }
}

// each visits the marks as they are by then, less those that have gone meanwhile.
func (list markList) each(visit func(bearer, rules.Mark)) {
	for _, at := range list {
		if i := slices.IndexFunc(at.marks(), func(m rules.Mark) bool { return m.ID == at.id }); i >= 0 {
			visit(at.bearer, at.marks()[i])
		}
	}
}

func (list markList) expire(d *rules.Decision) {
	list.each(func(b bearer, m rules.Mark) { b.expire(d, m) })
}

func endsWithBattle(m rules.Mark) bool {
	return m.Until.Battle || !m.Until.TurnStart.IsZero() || !m.Until.TurnEnd.IsZero()
}

func expireAtTurnStart(d *rules.Decision, scene *rules.Scene, sheet rules.ID) {
	due := listMarks(d, scene, d.Awaiting(sheet), func(m *rules.Mark) bool { return m.Until.TurnStart == sheet })
	due.each(func(b bearer, m rules.Mark) {
		if m.Until.TurnEnd.IsZero() {
			b.expire(d, m)
			return
		}
		m.Until.TurnStart = rules.ID{}
		b.mark(d, m)
	})
}

func expireAtTurnEnd(d *rules.Decision, scene *rules.Scene, sheet rules.ID) {
	listMarks(d, scene, d.Awaiting(sheet), func(m *rules.Mark) bool { return m.Until.TurnEnd == sheet && m.Until.TurnStart.IsZero() }).expire(d)
}

// timedBy lists the marks that wait for a turn of one of the seats.
func timedBy(d *rules.Decision, scene *rules.Scene, seats ...rules.Seat) markList {
	seated, sheets := map[rules.ID]bool{}, d.State().Sheets
	for _, seat := range seats {
		seated[seat.Sheet] = true
	}
	if len(seats) == 1 {
		sheets = d.Awaiting(seats[0].Sheet)
	}
	return listMarks(d, scene, sheets, func(m *rules.Mark) bool { return seated[m.Until.TurnStart] || seated[m.Until.TurnEnd] })
}

func countDown(d *rules.Decision, scene *rules.Scene) {
	timed := listMarks(d, scene, d.Present(scene.ID), func(m *rules.Mark) bool { return m.Until.Rounds > 0 })
	for _, s := range d.Present(scene.ID) {
		for _, item := range s.Items {
			switch {
			case item.Rounds == 1:
				d.AddQty(s, item, -item.Qty)
			case item.Rounds > 1:
				item.Rounds--
				d.PutItem(s, item)
			}
		}
	}
	timed.each(func(b bearer, m rules.Mark) {
		switch {
		case m.Until.Rounds == 1:
			b.expire(d, m)
		case m.Until.Rounds > 1:
			m.Until.Rounds--
			b.mark(d, m)
		}
	})
}
