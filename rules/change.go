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
	// Was and Now are the values of a trait, a name or a scene.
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
	TraitChange     ChangeType = "trait"
	NameChange      ChangeType = "name"
	SceneChange     ChangeType = "scene"
	ArchiveChange   ChangeType = "archive"
)

// Changes lists how every sheet differs between two states.
func (r *Registry) Changes(before, after *State) []Change {
	var changes []Change
	for _, s := range after.Sheets {
		switch old := before.Sheet(s.ID); {
		case old == nil:
			changes = append(changes, Change{Sheet: s.ID, What: SheetChange, To: 1})
		case MayDiffer(before, after, old, s):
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

// MayDiffer reports whether a sheet could read differently in two states. It is
// quick, because states share whatever did not change.
func MayDiffer(before, after *State, old, s *Sheet) bool {
	return old != s || before.Scene(old.Scene) != after.Scene(s.Scene) ||
		!maps.EqualFunc(before.Settings, after.Settings, Value.Equal)
}

func (r *Registry) sheetChanges(before, after *State, old, s *Sheet) []Change {
	var changes []Change
	changed := func(what ChangeType, key Word, was, now Value) {
		if !was.Equal(now) {
			changes = append(changes, Change{Sheet: s.ID, What: what, Key: key, Was: was, Now: now})
		}
	}
	changed(NameChange, "", TextValue(append([]string{old.Name}, old.Aliases...)...), TextValue(append([]string{s.Name}, s.Aliases...)...))
	changed(SceneChange, "", IDValue(old.Scene), IDValue(s.Scene))
	for _, field := range r.Kind(s.Kind).Fields {
		changed(TraitChange, field.Name, old.Traits[field.Name], s.Traits[field.Name])
	}

	counts := r.count(before, old)
	for _, now := range r.count(after, s) {
		i := slices.IndexFunc(counts, now.same)
		if i < 0 {
			i, counts = len(counts), append(counts, Change{Sheet: s.ID, What: now.What, Key: now.Key, Name: now.Name})
		}
		counts[i].To = now.From
	}
	return append(changes, slices.DeleteFunc(counts, func(c Change) bool { return c.From == c.To })...)
}

// count lists everything countable on a sheet, with its amount in From.
func (r *Registry) count(st *State, s *Sheet) []Change {
	reading := r.Read(st, s)
	counts := make([]Change, 0, len(reading.Figures)+len(reading.Conditions)+len(s.Items))
	for _, f := range reading.Figures {
		counter, _ := s.Counter(f.Key)
		counts = append(counts, Change{Sheet: s.ID, What: FigureChange, Key: f.Key, Name: counter.Name, From: f.Value})
	}
	for _, m := range reading.Conditions {
		c := Change{Sheet: s.ID, What: ConditionChange, Key: m.Kind, Name: m.Name, From: 1}
		if i := slices.IndexFunc(counts, c.same); i >= 0 {
			counts[i].From++
		} else {
			counts = append(counts, c)
		}
	}
	for _, item := range s.Items {
		counts = append(counts, Change{Sheet: s.ID, What: ItemChange, Name: item.Name, From: item.Qty})
	}
	if s.Archived {
		counts = append(counts, Change{Sheet: s.ID, What: ArchiveChange, From: 1})
	}
	return counts
}

func (c Change) same(other Change) bool {
	return c.Key == other.Key && c.What == other.What && c.Name == other.Name
}
