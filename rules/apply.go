package rules

import "slices"

// Apply folds effects into a new state. It never refuses: an effect on something
// that does not exist does nothing.
func Apply(st *State, effects []Effect) *State {
	if len(effects) == 0 {
		return st
	}
	d := newDraft(st)
	d.unwatched = true
	for _, e := range effects {
		d.apply(e)
	}
	return d.State
}

// draft is a state being changed. It copies a sheet or a scene when first asked
// for it, so its pointers stay current, and replaces their maps and slices on
// each write, so everything older stays intact.
type draft struct {
	*State
	base *State
	// unwatched means that no rule holds on to a map between two effects. The numbers of the sheet
	// that was last written are then the draft's own, and are not copied again.
	unwatched bool
	written   *Sheet
}

func newDraft(base *State) draft {
	st := *base
	st.Sheets, st.Scenes = slices.Clone(base.Sheets), slices.Clone(base.Scenes)
	return draft{State: &st, base: base}
}

func (d *draft) sheet(id ID) *Sheet {
	return own(d.Sheets, d.base.Sheets, d.sheetIndex(id))
}

func (d *draft) scene(id ID) *Scene {
	return own(d.Scenes, d.base.Scenes, slices.IndexFunc(d.Scenes, func(s *Scene) bool { return s.ID == id }))
}

// own relies on sheets and scenes only ever being appended, so indexes agree with the base.
func own[T any](all, base []*T, i int) *T {
	if i < 0 {
		return nil
	}
	if i < len(base) && all[i] == base[i] {
		all[i] = new(*all[i])
	}
	return all[i]
}

func (d *draft) apply(e Effect) {
	switch e.Op {
	case OpAddSheet:
		if d.Scene(e.New.Scene) != nil && d.Sheet(e.New.ID) == nil {
			d.Sheets = append(d.Sheets, new(*e.New))
		}
	case OpScene:
		if d.Scene(e.Scene) == nil {
			d.Scenes = append(d.Scenes, &Scene{ID: e.Scene})
		}
		scene, texts := d.scene(e.Scene), e.Value.Texts()
		scene.Name, scene.Link = texts[0], texts[1]
	case OpShow:
		d.show(e.New)
	case OpClose:
		if scene := d.scene(e.Scene); scene != nil {
			scene.Closed = e.N != 0
		}
	case OpDeadline:
		if scene := d.scene(e.Scene); scene != nil {
			scene.Deadline = e.N
		}
	case OpDescribe:
		d.describe(e)
	case OpSetting:
		d.Settings = d.Settings.With(e.Key, e.Value)
	case OpDefine:
		d.Definitions = put(d.Definitions, *e.Definition, e.Definition.same)
	case OpGame:
		d.Games = put(d.Games, *e.Game, func(g GameFile) bool { return g.ID == e.Game.ID })
	case OpClaim:
		d.Claims = append(slices.Clip(d.Claims), Claim{Tag: TagID(e.Value.Text()), Entry: e.ID.Entry})
	case OpMark, OpUnmark:
		if s := d.sheet(e.Sheet); s != nil {
			s.Marks = applyToMarks(s.Marks, e)
		} else if scene := d.scene(e.Scene); scene != nil {
			scene.Marks = applyToMarks(scene.Marks, e)
		}
	case OpBattle, OpEndBattle, OpSeat, OpUnseat, OpRound, OpTurn, OpTally:
		if scene := d.scene(e.Scene); scene != nil {
			scene.Battle = applyToBattle(scene.Battle, e)
		}
	default:
		if s := d.sheet(e.Sheet); s != nil {
			d.applyToSheet(s, e)
		}
	}
}

func (d *draft) applyToSheet(s *Sheet, e Effect) {
	switch e.Op {
	case OpNumber:
		if !d.unwatched || d.written != s {
			s.Numbers, d.written = writable(s.Numbers), s
		}
		s.Numbers[e.Key] += e.N
	case OpTrait:
		if e.Value.IsZero() {
			s.Traits = s.Traits.Without(e.Key)
		} else {
			s.Traits = s.Traits.With(e.Key, e.Value)
		}
	case OpName:
		s.Name, s.Aliases = e.Value.Text(), e.Value.Texts()[1:]
		if s.Blank { // some stored public bodies have a secret sheet's aliases
			s.Aliases = nil
		}
	case OpMove:
		if d.Scene(e.Scene) != nil {
			s.Scene, s.Visits = e.Scene, visiting(s.Visits, e)
		}
	case OpGuest:
		if d.Scene(e.Scene) != nil {
			s.Visits = visiting(s.Visits, e)
		}
	case OpArchive:
		s.Archived = e.N != 0
	case OpItem:
		item, same := *e.Item, func(i Item) bool { return i.ID == e.Item.ID }
		if held, ok := find(s.Items, same); ok {
			item.Qty = held.Qty
		}
		s.Items = put(s.Items, item, same)
	case OpQty:
		same := func(i Item) bool { return i.ID == e.ID }
		if item, ok := find(s.Items, same); ok && item.Qty+e.N > 0 {
			item.Qty += e.N
			item.Charges.Spent = min(item.Charges.Spent, item.FullCharges())
			s.Items = put(s.Items, item, same)
		} else {
			s.Items = without(s.Items, same)
		}
	case OpStow:
		s.changeItem(e.ID, func(item *Item) { item.Stowed = e.N != 0 })
	case OpCharges:
		s.changeItem(e.ID, func(item *Item) { item.Charges.Spent = min(max(item.Charges.Spent-e.N, 0), item.FullCharges()) })
	case OpSaveLine:
		s.Lines = applyToLines(s.Lines, e)
	}
}

// changeItem is for a sheet that the draft owns.
func (s *Sheet) changeItem(id ID, change func(*Item)) {
	if i := slices.IndexFunc(s.Items, func(item Item) bool { return item.ID == id }); i >= 0 {
		s.Items = slices.Clone(s.Items)
		change(&s.Items[i])
	}
}

func applyToMarks(marks Marks, e Effect) Marks {
	if e.Op == OpMark {
		return putAt(marks, *e.Mark, marks.index(e.Mark.ID))
	}
	return remove(marks, func(m Mark) bool { return m.ID == e.ID })
}

func applyToBattle(old *Battle, e Effect) *Battle {
	if e.Op == OpBattle {
		return &Battle{ID: e.ID, First: e.N, Round: e.N, Since: e.ID.Entry}
	}
	if old == nil || e.Op == OpEndBattle {
		return nil
	}
	b := *old
	switch e.Op {
	case OpSeat:
		b.seat(*e.Seat)
	case OpUnseat:
		b.Seats = remove(b.Seats, func(s Seat) bool { return s.Sheet == e.Sheet })
		if b.Acting == e.Sheet {
			b.Acting = ID{}
		}
	case OpRound:
		b.Round, b.Since, b.Acting, b.Seats = e.N, e.ID.Entry, ID{}, slices.Clone(b.Seats)
		for i := range b.Seats {
			b.Seats[i].Acted, b.Seats[i].Passed, b.Seats[i].Done = false, false, false
		}
	case OpTurn:
		if seat, ok := b.Seat(e.Sheet); ok {
			b.Acting, seat.Acted, seat.Passed = e.Sheet, true, false
			b.seat(seat)
		}
	case OpTally:
		b.Tallies = writable(old.Tallies)
		b.Tallies[e.Sheet] = b.Tallies[e.Sheet].plus(e.Key, e.N)
	}
	return &b
}

// put returns a copy with the first match replaced, or with the value appended.
func put[T any](values []T, value T, match func(T) bool) []T {
	return putAt(values, value, slices.IndexFunc(values, match))
}

func putAt[T any](values []T, value T, i int) []T {
	if i < 0 {
		return append(append(make([]T, 0, len(values)+1), values...), value)
	}
	values = slices.Clone(values)
	values[i] = value
	return values
}

func remove[T any](values []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(values), match)
}
