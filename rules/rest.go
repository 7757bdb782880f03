package rules

import (
	"slices"

	"letopis/internal/base/fault"
)

var nothingOpen = words.Phrase("nothing-open",
	"this follows from “{3}” in entry {1}, but that entry now has no such thing for {2}",
	"основанием служит «{3}» из записи {1}, но теперь {2} ничего такого от неё не получает")

// RestOn resolves the argument from= to one of a sheet's marks. Without the
// argument it pins the latest mark that fits, or none. It returns nil for none,
// and refuses if the entry named has no such mark, so that the action lapses with it.
func (d *Decision) RestOn(s *Sheet, kind Word, fits func(Mark) bool) (*Mark, error) {
	marks := s.Marks.Of(kind)
	fitting := marks.Where(func(m Mark) bool { return fits == nil || fits(m) })
	latest := EntryValue(0)
	if len(fitting) > 0 {
		latest = marks.Ref(fitting[len(fitting)-1])
	}
	d.Pin(FromParam.Name, latest)
	from := d.Arg(FromParam.Name)
	if from.Entry() == 0 {
		return nil, nil
	}
	m, ok := find(slices.Concat(fitting, marks), from.RefersTo)
	if !ok {
		return nil, fault.Refused(nothingOpen, from.Entry(), s, kind)
	}
	return &m, nil
}

// Ref returns the value of from= that means one of the marks. If a crowd
// has left several of its kind in one entry, the value also says which.
func (ms Marks) Ref(m Mark) Value {
	if slices.ContainsFunc(ms, func(other Mark) bool { return other.Kind == m.Kind && other.ID.Entry == m.ID.Entry && other.ID != m.ID }) {
		return m.ExactRef()
	}
	return EntryValue(m.ID.Entry)
}

// ExactRef returns the value of from= that means the mark's own step of its entry. A line writes it 12/3.
func (m Mark) ExactRef() Value { return NumberValue(int64(m.ID.Entry), int64(m.ID.Part%MaxSteps)+1) }

// RefersTo reports whether a value of from= can mean a mark.
func (v Value) RefersTo(m Mark) bool {
	return m.ID.Entry == v.Entry() && (len(v.numbers) < 2 || v.Equal(m.ExactRef()))
}

var usedUp = words.Phrase("used-up",
	"Entry {1} has already had such a line, so this one counts on top of it and rests on nothing.",
	"К записи {1} такая строка уже была, поэтому эта считается сверх неё и ни на что не опирается.")

// NoteRepeat says that the entry rests on nothing, because an earlier one like it has used up the mark.
func (d *Decision) NoteRepeat(used Mark) { d.Note(usedUp, used.ID.Entry) }

// MayRepeat reports that the entry could be an earlier one sent again by mistake. See [Decision.NoteRepeat].
func (o Outcome) MayRepeat() bool {
	return slices.ContainsFunc(o.Notes, func(m Message) bool { return m.ID == usedUp.With().ID })
}
