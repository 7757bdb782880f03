package rules

// Emit adds an effect to the outcome and applies it. The methods below cover
// the effects that games need; this is for those of the table.
func (d *Decision) Emit(e Effect) {
	if d.guarded {
		e = d.guard(e)
	}
	d.outcome.Effects = append(d.outcome.Effects, e)
	d.draft.apply(e)
	if e.Op == OpGame {
		d.registry = d.registry.For(d.State())
	}
	d.awaiting.follow(d.draft.State, e)
}

// NewID returns an id for the next thing that this entry makes.
func (d *Decision) NewID() ID {
	d.made++
	if d.step != nil {
		return ID{Entry: d.seq, Part: (d.made-1)*MaxSteps + *d.step}
	}
	return ID{Entry: d.seq, Part: d.made - 1}
}

// Add changes a stored number, stopping at the edge of its range, and returns
// the change that it made.
func (d *Decision) Add(s *Sheet, key Word, delta int64) int64 {
	s = d.Find(s.ID)
	low, high := d.registry.RangeIn(d.State(), s, key)
	old := s.Numbers[key]
	delta = max(min(delta, 2*MaxNumber), -2*MaxNumber)
	delta = max(min(old+delta, high), low) - old
	if delta != 0 {
		d.Emit(Effect{Op: OpNumber, Sheet: s.ID, Key: key, N: delta})
	}
	return delta
}

// Set makes a stored number n, or the nearest that its range allows.
func (d *Decision) Set(s *Sheet, key Word, n int64) { d.Add(s, key, n-d.Find(s.ID).Numbers[key]) }

// SetTrait changes a trait. The zero Value removes it.
func (d *Decision) SetTrait(s *Sheet, key Word, v Value) {
	if !d.Find(s.ID).Traits[key].Equal(v) {
		d.Emit(Effect{Op: OpTrait, Sheet: s.ID, Key: key, Value: v})
	}
}

// Mark puts a mark on a sheet and returns it. A mark without an id is new; one
// with an id replaces itself. Past MaxOpenRolls of one kind, the oldest closes.
func (d *Decision) Mark(s *Sheet, m Mark) Mark {
	if m.ID.IsZero() {
		m.ID = d.NewID()
	}
	d.Emit(Effect{Op: OpMark, Sheet: s.ID, Mark: new(m)})
	if m.Class != OpenRoll {
		return m
	}
	if same := d.Find(s.ID).Marks.Of(m.Kind); len(same) > MaxOpenRolls {
		d.Unmark(s, same[0])
	}
	return m
}

// Unmark removes marks from a sheet, and every mark that ends with them.
func (d *Decision) Unmark(s *Sheet, marks ...Mark) {
	for _, gone := range marks {
		if d.Find(s.ID).Marks.index(gone.ID) < 0 {
			continue
		}
		d.Emit(Effect{Op: OpUnmark, Sheet: s.ID, ID: gone.ID})
		for _, other := range d.Awaiting(gone.ID) {
			d.Unmark(other, other.Marks.Where(func(m Mark) bool { return m.Until.With == gone.ID })...)
		}
	}
}

// PutItem gives a sheet a new stack, or rewrites all but the quantity of one it has.
func (d *Decision) PutItem(s *Sheet, item Item) {
	d.Emit(Effect{Op: OpItem, Sheet: s.ID, Item: &item})
}

// AddQty changes the size of a stack that the sheet holds. At 0 the stack goes.
func (d *Decision) AddQty(s *Sheet, item Item, delta int64) {
	if delta != 0 {
		d.Emit(Effect{Op: OpQty, Sheet: s.ID, ID: item.ID, N: delta})
	}
}

// Seat puts a seat into a scene's battle or changes it. Whose turn it is stays the same.
func (d *Decision) Seat(scene ID, seat Seat) { d.Emit(Effect{Op: OpSeat, Scene: scene, Seat: &seat}) }

// Tally counts something for the report of the battle in a sheet's scene, if there is one.
func (d *Decision) Tally(s *Sheet, key Word, n int64) {
	if battle := d.draft.Scene(s.Scene).Battle; battle != nil && n != 0 && !s.Offstage {
		n = min(n, MaxNumber-battle.Tallies[s.ID][key])
		d.Emit(Effect{Op: OpTally, Scene: s.Scene, Sheet: s.ID, Key: key, N: n})
	}
}
