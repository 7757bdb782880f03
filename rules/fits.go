package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Fits reports whether effects that were decided on another state still make
// sense on this one: all that they refer to exists and no number leaves its range.
func (r *Registry) Fits(st *State, effects []Effect) bool {
	r = r.For(st)
	d := newDraft(st)
	d.unwatched = true
	for _, e := range effects {
		if !refersToExisting(d.State, e) {
			return false
		}
		d.apply(e)
		if e.Op == OpNumber {
			s := d.Sheet(e.Sheet)
			if low, high := r.RangeIn(d.State, s, e.Key); s.Numbers[e.Key] < low || s.Numbers[e.Key] > high {
				return false
			}
		}
	}
	return true
}

func refersToExisting(st *State, e Effect) bool {
	s, scene := st.Sheet(e.Subject()), st.Scene(e.Scene)
	switch {
	case e.Op == OpAddSheet:
		return st.Scene(e.New.Scene) != nil && st.sheetCalled(e.New.Name, text.Same) == nil
	case e.Op == OpScene:
		return true
	case s == nil && !e.Subject().IsZero(), scene == nil && !e.Scene.IsZero():
		return false
	}
	switch e.Op {
	case OpQty:
		return slices.ContainsFunc(s.Items, func(item Item) bool { return item.ID == e.ID && item.Qty+e.N >= 0 })
	case OpStow, OpCharges:
		return slices.ContainsFunc(s.Items, func(item Item) bool { return item.ID == e.ID && (e.Op == OpStow || item.ChargesLeft()+e.N >= 0) })
	case OpUnmark:
		same := func(m Mark) bool { return m.ID == e.ID }
		return (s != nil && slices.ContainsFunc(s.Marks, same)) || (s == nil && slices.ContainsFunc(scene.Marks, same))
	case OpClaim:
		return st.claimer(TagID(e.Value.Text())) == 0
	case OpBattle:
		return scene.Battle == nil
	case OpEndBattle, OpSeat, OpUnseat, OpRound, OpTurn, OpTally:
		return scene.Battle != nil
	default:
		return true
	}
}
