package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Sheet is a character, a machine or a trader, as stored. Its effective values
// come from [Registry.Read].
type Sheet struct {
	ID       ID       `json:"id"`
	Kind     Word     `json:"kind"`
	Name     string   `json:"name"`
	Aliases  []string `json:"aliases,omitempty"`
	Scene    ID       `json:"scene"`
	Archived bool     `json:"archived,omitempty"`
	// Secret keeps all but the sheet's name, kind and place from players, until it is unveiled.
	Secret   bool `json:"secret,omitempty"`
	Unveiled bool `json:"unveiled,omitempty"`
	// Offstage keeps its very existence from them, until it enters.
	Offstage bool `json:"offstage,omitempty"`
	// Visits are the other scenes in which it is a guest.
	Visits []ID `json:"visits,omitempty"`
	// Blank marks the stand-in that players see for a secret sheet.
	Blank   bool        `json:"blank,omitempty"`
	Numbers Numbers     `json:"numbers,omitempty"`
	Traits  Values      `json:"traits,omitempty"`
	Items   []Item      `json:"items,omitempty"`
	Marks   Marks       `json:"marks,omitempty"`
	About   Description `json:"about,omitzero"`
	Lines   []SavedLine `json:"lines,omitempty"`
}

// Arg lets a message name the sheet.
func (s *Sheet) Arg() text.Arg { return text.Arg{Sheet: s.ID.String(), Text: s.Name} }

// Item is a stack of one thing. Its name is unique on its sheet.
type Item struct {
	ID     ID     `json:"id"`
	Name   string `json:"name"`
	Qty    int64  `json:"qty"`
	Traits Values `json:"traits,omitempty"`
	// Secret keeps the stack from players, its holder's player too.
	Secret bool `json:"secret,omitempty"`
	// Rule applies to whoever holds the item, once however many they hold.
	Rule Rule `json:"rule,omitzero"`
	// Rounds is how many new rounds the item lasts, or 0 for ever.
	Rounds int64       `json:"rounds,omitempty"`
	About  Description `json:"about,omitzero"`
	// Stowed suspends its Rule, and it is no weapon meanwhile.
	Stowed bool `json:"stowed,omitempty"`
	// Bound is a flag that keeps it on its holder. Without one, that goes by whether it harms them.
	Bound Value `json:"bound,omitzero"`
	// OnUse is what consuming it adds to each number, as a dice expression.
	OnUse   Values  `json:"on_use,omitempty"`
	Charges Charges `json:"charges,omitzero"`
}

// ItemNamed finds a stack by its name as typed.
func (s *Sheet) ItemNamed(name string) (Item, bool) {
	return text.Named(s.Items, name, func(item Item) string { return item.Name })
}

// Item finds the stack that an [ItemValue] refers to.
func (s *Sheet) Item(ref Value) (Item, bool) {
	if ref.IsZero() {
		return Item{}, false
	}
	id, _ := ParseID(ref.Text()) // a bad id matches nothing, and the name decides
	if item, ok := find(s.Items, func(item Item) bool { return item.ID == id }); ok {
		return item, true
	}
	return s.ItemNamed(ref.ItemName())
}

// Counter finds the mark that declares a custom counter. Its value is among the
// sheet's numbers, under the same key.
func (s *Sheet) Counter(key Word) (Mark, bool) {
	return find(s.Marks, func(m Mark) bool { return m.Class == Counter && m.Kind == key })
}

func find[T any](values []T, match func(T) bool) (zero T, ok bool) {
	if i := slices.IndexFunc(values, match); i >= 0 {
		return values[i], true
	}
	return zero, false
}
