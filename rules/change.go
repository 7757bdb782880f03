package rules

import (
	"maps"
	"slices"
)

// Change is one difference that a reader would see on a sheet between two states.
type Change struct {
	Sheet ID         `json:"sheet"`
	What  ChangeType `json:"what"`
	Key   Word       `json:"key,omitempty"`
	// Name is users' text: an item, a counter or a home-made condition.
	Name string `json:"name,omitempty"`
	// From and To are the values, or how many there are of a condition, an item or the sheet.
	From int64 `json:"from"`
	To   int64 `json:"to"`
	// Was and Now are the values of a trait, an item's property, a name or a scene.
	Was Value `json:"was,omitzero"`
	Now Value `json:"now,omitzero"`
}

// ChangeType says what changed.
type ChangeType string

// What can change on a sheet.
const (
	SheetChange     ChangeType = "sheet"
	FigureChange    ChangeType = "value"
	ConditionChange ChangeType = "condition"
	ItemChange      ChangeType = "item"
	ChargesChange   ChangeType = "charges"
	PropertyChange  ChangeType = "property"
	StowChange      ChangeType = "stowed"
	TraitChange     ChangeType = "trait"
	NameChange      ChangeType = "name"
	SceneChange     ChangeType = "scene"
	ArchiveChange   ChangeType = "archive"
	StageChange     ChangeType = "offstage"
	SecrecyChange   ChangeType = "secret"
)

// Changes lists how every sheet differs between two states.
func (r *Readings) Changes(before, after *State) []Change {
	var changes []Change
	otherRules := r.rules(before) != r.rules(after)
	for _, s := range after.Sheets {
		switch old := before.Sheet(s.ID); {
		case old == nil:
			changes = append(changes, Change{Sheet: s.ID, What: SheetChange, To: 1})
		case otherRules || MayDiffer(before, after, old, s):
			changes = append(changes, r.sheetChanges(before, after, old, s)...)
		}
	}
	for _, old := range before.Sheets {
		if after.Sheet(old.ID) == nil {
			changes = append(changes, Change{Sheet: old.ID, What: SheetChange, From: 1})
		}
	}
	return changes
}

// MayDiffer reports whether a sheet could read differently in two states for which [Registry.For]
// gives the same rules. It is quick, because states share whatever did not change.
func MayDiffer(before, after *State, old, s *Sheet) bool {
	return old != s || !readAlike(before.Scene(old.Scene), after.Scene(s.Scene)) ||
		!maps.EqualFunc(before.Settings, after.Settings, Value.Equal)
}

// readAlike passes over a battle's tallies, which change with every blow and are in no reading.
func readAlike(a, b *Scene) bool {
	if a == b || a.Battle == nil || b.Battle == nil {
		return a == b
	}
	x, y := a.Battle, b.Battle
	sameMarks := len(a.Marks) == len(b.Marks) && (len(a.Marks) == 0 || &a.Marks[0] == &b.Marks[0])
	return sameMarks && a.Name == b.Name && x.ID == y.ID && x.Round == y.Round && x.Since == y.Since && x.Acting == y.Acting && slices.Equal(x.Seats, y.Seats)
}

func (r *Readings) sheetChanges(before, after *State, old, s *Sheet) []Change {
	if old.Blank != s.Blank { // its numbers were unknown, and have not changed
		return counted{what: SecrecyChange}.change(nil, s.ID, FlagValue(old.Blank).Number(), FlagValue(s.Blank).Number())
	}
	var changes []Change
	changed := func(what ChangeType, key Word, was, now Value) {
		if !was.Equal(now) {
			changes = append(changes, Change{Sheet: s.ID, What: what, Key: key, Was: was, Now: now})
		}
	}
	if old.Name != s.Name || !slices.Equal(old.Aliases, s.Aliases) {
		changed(NameChange, "", TextValue(append([]string{old.Name}, old.Aliases...)...), TextValue(append([]string{s.Name}, s.Aliases...)...))
	}
	if old.Scene != s.Scene {
		changed(SceneChange, "", IDValue(old.Scene), IDValue(s.Scene))
	}
	if old != s && !maps.EqualFunc(old.Traits, s.Traits, Value.Equal) {
		fields := r.rules(after).Kind(s.Kind).Fields
		for i := range fields {
			changed(TraitChange, fields[i].Name, old.Traits[fields[i].Name], s.Traits[fields[i].Name])
		}
	}

	was := r.read(before, old).counts
	now := r.read(after, s).counts
	kept := make([]bool, len(now))
	for i, c := range was {
		if i >= len(now) || c.counted != now[i].counted { // readings mostly list the same things in the same order
			i = slices.IndexFunc(now, func(other count) bool { return other.counted == c.counted })
		}
		var to int64
		if i >= 0 {
			to, kept[i] = now[i].n, true
		}
		changes = c.change(changes, s.ID, c.n, to)
	}
	for i, c := range now {
		if !kept[i] {
			changes = c.change(changes, s.ID, 0, c.n)
		}
	}
	return append(changes, useChanges(r.rules(before).Kind(s.Kind), r.rules(after).Kind(s.Kind), old, s)...)
}

// useChanges leaves out a stack that came or went, and the charges that came or went with whole things.
func useChanges(oldKind, kind *Kind, old, s *Sheet) (changes []Change) {
	if len(old.Items) == 0 || len(s.Items) == 0 || &old.Items[0] == &s.Items[0] {
		return nil
	}
	for i := range s.Items {
		now := &s.Items[i]
		for j := range old.Items {
			if was := &old.Items[j]; was.ID == now.ID {
				changes = counted{what: StowChange, name: now.Name}.change(changes, s.ID, FlagValue(was.Stowed).Number(), FlagValue(now.Stowed).Number())
				if was.Charges != now.Charges {
					changes = counted{what: ChargesChange, name: now.Name}.change(changes, s.ID, was.ChargesLeft(), now.ChargesLeft())
				}
				changes = append(changes, propertyChanges(oldKind, kind, s.ID, was, now)...)
			}
		}
	}
	return changes
}

// propertyChanges are those of the traits that have defaults. One that a new version brings in, or renames, has not changed.
func propertyChanges(oldKind, kind *Kind, holder ID, old, item *Item) (changes []Change) {
	for i := range kind.ItemFields {
		key := kind.ItemFields[i].Name
		if was, now := oldKind.ItemTrait(*old, key), kind.ItemTrait(*item, key); oldKind.ItemDefaults.Has(key) && !was.Equal(now) {
			changes = append(changes, Change{Sheet: holder, What: PropertyChange, Key: key, Name: item.Name, Was: was, Now: now})
		}
	}
	return changes
}

// counted is something that a sheet has an amount of.
type counted struct {
	key  Word
	what ChangeType
	name string
}

type count struct {
	counted
	n int64
}

func (c counted) change(changes []Change, sheet ID, from, to int64) []Change {
	if from == to {
		return changes
	}
	return append(changes, Change{Sheet: sheet, What: c.what, Key: c.key, Name: c.name, From: from, To: to})
}

func countAll(s *Sheet, reading Reading) []count {
	counts := make([]count, 0, len(reading.Figures)+len(reading.Conditions)+len(s.Items))
	for i := range reading.Figures {
		f, name := &reading.Figures[i], ""
		if f.Group == Belongings || f.Group == Counters {
			counter, _ := s.Counter(f.Key)
			name = counter.Name
		}
		counts = append(counts, count{counted{f.Key, FigureChange, name}, f.Value})
	}
	for _, m := range reading.Conditions {
		c := counted{m.Kind, ConditionChange, m.Name}
		if i := slices.IndexFunc(counts[len(reading.Figures):], func(other count) bool { return other.counted == c }); i >= 0 {
			counts[len(reading.Figures)+i].n++
		} else {
			counts = append(counts, count{c, 1})
		}
	}
	for _, item := range s.Items {
		counts = append(counts, count{counted{what: ItemChange, name: item.Name}, item.Qty})
	}
	if s.Offstage {
		counts = append(counts, count{counted{what: StageChange}, 1})
	}
	if s.Secret {
		counts = append(counts, count{counted{what: SecrecyChange}, 1})
	}
	if s.Archived {
		counts = append(counts, count{counted{what: ArchiveChange}, 1})
	}
	return counts
}
