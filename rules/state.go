package rules

import (
	"slices"
	"sort"

	"letopis/internal/base/text"
)

// State is a whole campaign at one moment.
type State struct {
	Sheets   []*Sheet `json:"sheets,omitempty"`
	Scenes   []*Scene `json:"scenes"`
	Settings Values   `json:"settings,omitempty"`
	// Definitions are the home-made conditions and items that can be reused by name.
	Definitions []Definition `json:"definitions,omitempty"`
	// Claims are the forum rolls that have served as dice.
	Claims []Claim `json:"claims,omitempty"`
	// Games are the game files in play, in the order that they came.
	Games []GameFile `json:"games,omitempty"`
}

// Definition remembers the arguments that a home-made thing was last given.
type Definition struct {
	// Action is the action that defines and reuses it.
	Action Word   `json:"action"`
	Name   string `json:"name"`
	Args   Values `json:"args,omitempty"`
}

// NewState returns the state of a campaign in which nothing has happened.
func NewState() *State { return &State{Scenes: []*Scene{{ID: FirstScene}}} }

// Sheet returns the sheet with the id, or nil.
func (st *State) Sheet(id ID) *Sheet {
	if i := st.sheetIndex(id); i >= 0 {
		return st.Sheets[i]
	}
	return nil
}

// sheetIndex halves the list first, since only a ruling or a load leaves sheets out of the order of their ids.
func (st *State) sheetIndex(id ID) int {
	i := sort.Search(len(st.Sheets), func(i int) bool { return !st.Sheets[i].ID.before(id) })
	if i < len(st.Sheets) && st.Sheets[i].ID == id {
		return i
	}
	return slices.IndexFunc(st.Sheets, func(s *Sheet) bool { return s.ID == id })
}

// SheetNamed returns the sheet with that name or alias as typed, or nil.
func (st *State) SheetNamed(name string) *Sheet {
	if s := st.sheetCalled(name, text.Same); s != nil {
		return s
	}
	return st.sheetCalled(name, text.Alike)
}

func (st *State) sheetCalled(name string, equal func(a, b string) bool) *Sheet {
	meant := func(other string) bool { return equal(other, name) }
	s, _ := find(st.Sheets, func(s *Sheet) bool { return meant(s.Name) || slices.ContainsFunc(s.Aliases, meant) })
	return s
}

// SheetNames lists every sheet's name, for suggestions.
func (st *State) SheetNames() []string {
	names := make([]string, len(st.Sheets))
	for i, s := range st.Sheets {
		names[i] = s.Name
	}
	return names
}

// Scene returns the scene with the id, or nil.
func (st *State) Scene(id ID) *Scene {
	s, _ := find(st.Scenes, func(s *Scene) bool { return s.ID == id })
	return s
}

// SceneNamed returns the scene with that name as typed, or nil.
func (st *State) SceneNamed(name string) *Scene {
	s, ok := text.Named(st.Scenes, name, func(s *Scene) string { return s.Name })
	if ok && s.Name != "" {
		return s
	}
	_, main := text.Find([]Word{MainScene}, text.FoldName(name))
	s, _ = find(st.Scenes, func(s *Scene) bool { return main && s.Name == "" })
	return s
}

// Arg lets a message name the scene.
func (s *Scene) Arg() text.Arg {
	if s.Name == "" {
		return text.Arg{Word: MainScene}
	}
	return text.Arg{Text: s.Name}
}

// BattleOf returns the battle in which a sheet has a seat, or nil.
func (st *State) BattleOf(s *Sheet) *Battle {
	battle := st.Scene(s.Scene).Battle
	if _, seated := battle.Seat(s.ID); !seated {
		return nil
	}
	return battle
}

// Setting returns a house rule's value, or its default.
func (st *State) Setting(setting Param) Value {
	if v, ok := st.Settings[setting.Name]; ok {
		return v
	}
	return setting.Default
}

// Definition finds a home-made thing by its name as typed.
func (st *State) Definition(action Word, name string) (Definition, bool) {
	if d, ok := find(st.Definitions, Definition{Action: action, Name: name}.same); ok {
		return d, true
	}
	return find(st.Definitions, func(d Definition) bool { return d.Action == action && text.Alike(d.Name, name) })
}

func (d Definition) same(other Definition) bool {
	return d.Action == other.Action && text.Same(d.Name, other.Name)
}

// Conditions returns the stored conditions on a sheet: its own, then its scene's.
func (st *State) Conditions(s *Sheet) Marks {
	shown := func(m Mark) bool { return m.Class == Condition }
	return append(s.Marks.Where(shown), st.Scene(s.Scene).Marks.Where(shown)...)
}

// Modifiers returns what the [Rule]s of a sheet's marks, its scene's marks and
// its items add to a key, each under its own name.
func (st *State) Modifiers(s *Sheet, key Word) Modifiers {
	var found Modifiers
	for _, marks := range []Marks{s.Marks, st.Scene(s.Scene).Marks} {
		for i := range marks {
			if m := &marks[i]; m.Rule.Modifiers[key] != 0 {
				found = append(found, m.Modifier(m.Rule.Modifiers[key]))
			}
		}
	}
	for i := range s.Items {
		if item := &s.Items[i]; !item.Stowed && item.Rule.Modifiers[key] != 0 {
			found = append(found, item.Modifier(item.Rule.Modifiers[key]))
		}
	}
	return found
}
