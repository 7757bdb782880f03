package rules

import "slices"

// Awaiting returns the sheets that may have a mark whose [Expiry] names an id: that of another
// mark, or of a sheet whose turn it waits for. It spares each turn and each mark that ends a look
// at every mark in the campaign. The sheets are in the state's order, and may not stay current.
func (d *Decision) Awaiting(id ID) []*Sheet {
	if d.awaiting == nil {
		d.awaiting = awaiting{}
		for i, s := range d.draft.Sheets {
			d.awaiting.note(i, s.Marks...)
		}
	}
	var sheets []*Sheet
	for _, i := range d.awaiting[id] {
		sheets = append(sheets, d.draft.Sheets[i])
	}
	return sheets
}

// awaiting lists, for each id that an expiry has named, the indexes of the sheets, in order.
type awaiting map[ID][]int

func (a awaiting) note(sheet int, marks ...Mark) {
	for i := range marks {
		until := &marks[i].Until
		for _, id := range [...]ID{until.With, until.TurnStart, until.TurnEnd} {
			if id.IsZero() {
				continue
			}
			if at, there := slices.BinarySearch(a[id], sheet); !there {
				a[id] = slices.Insert(a[id], at, sheet)
			}
		}
	}
}

// follow keeps up with an effect that has been applied to a state.
func (a awaiting) follow(st *State, e Effect) {
	if a == nil || (e.Op != OpMark && e.Op != OpAddSheet) {
		return
	}
	switch i := st.sheetIndex(e.Subject()); {
	case i < 0:
	case e.Op == OpMark:
		a.note(i, *e.Mark)
	default:
		a.note(i, e.New.Marks...)
	}
}
