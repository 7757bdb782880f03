package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Registry holds the games of one installation, or those in force in one state. Nothing else names a game.
// It is safe for concurrent use.
type Registry struct {
	games     []Game
	kinds     []*Kind
	actions   []*Action
	names     []Word
	byName    map[Word][]*Action
	settings  Params
	namesakes map[Word]namesake
	// countersFirst are the kinds that [Registry.LivesByCounters].
	countersFirst []Word
	// vocabulary is nil if all its words are built in.
	vocabulary *text.Glossary

	// cache is a base registry's, if any of its games can bring others.
	cache *registryCache
	// base and hashes say what a registry was made from by [Registry.For].
	base   *Registry
	hashes []string
}

// moneyField is on every kind of sheet, unless the kind declares its own.
var moneyField = Param{Name: Money, Type: Number, Max: MaxNumber, Default: NumberValue(0)}

// NewRegistry gathers games. An action for a kind wins over one for any kind.
func NewRegistry(games ...Game) *Registry {
	r := gather(slices.Clone(games))
	if slices.ContainsFunc(games, func(game Game) bool { return game.Brings != nil }) {
		r.cache = &registryCache{}
	}
	return r
}

// gather takes the list for its own.
func gather(games []Game) *Registry {
	var glossaries []*text.Glossary
	for _, game := range games {
		glossaries = append(glossaries, game.Words)
	}
	r := &Registry{games: games, byName: map[Word][]*Action{}, vocabulary: text.Vocabulary(glossaries...)}
	for i := range games {
		game := &games[i]
		game.Words = game.Words.Within(r.vocabulary)
		r.settings = append(r.settings, game.Settings...)
		for _, kind := range game.Kinds {
			kind.Words, kind.Fields = game.Words, kind.Fields.And(moneyField)
			r.kinds = append(r.kinds, &kind)
			if kind.Read == nil && len(kind.Fields) == 1 {
				r.countersFirst = append(r.countersFirst, kind.Name)
			}
		}
		for _, extension := range game.Extensions {
			if kind, ok := find(r.kinds, func(k *Kind) bool { return k.Name == extension.Kind }); ok {
				extension.Extend(kind)
			}
		}
		for _, action := range game.Actions {
			action.Words = game.Words
			if action.Decide == nil && action.Nature == Play {
				action.Nature = Record
			}
			if action.Rolls {
				action.Params = action.Params.And(ModParam, DiceParam, SecretParam)
			}
			if action.Subject == Acting && action.Params.index(LinesParam.Name) < 0 {
				action.Params = action.Params.And(GuestParam)
			}
			if action.Subject != Table {
				action.Params = action.Params.And(ForceParam)
			}
			if !action.Bulk {
				r.actions, r.names = append(r.actions, &action), append(r.names, action.Name)
			}
			r.byName[action.Name] = append(r.byName[action.Name], &action)
		}
	}
	for _, action := range r.actions {
		for _, former := range action.Was {
			r.byName[former] = append(r.byName[former], action)
		}
	}
	r.namesakes = findNamesakes(r.kinds)
	for _, action := range r.actions {
		action.Params = slices.Clone(action.Params) // the game's own list may serve another registry
		for i, p := range action.Params {
			if p.ChoicesFrom != nil {
				action.Params[i].Choices = p.ChoicesFrom(r)
			}
		}
	}
	return r
}

// Games lists the games.
func (r *Registry) Games() []Game { return r.games }

// Kinds lists the kinds of sheet.
func (r *Registry) Kinds() []*Kind { return r.kinds }

// Actions lists every declaration that a line can name.
func (r *Registry) Actions() []*Action { return r.actions }

// ActionNames lists the names of those declarations, in the same order.
func (r *Registry) ActionNames() []Word { return r.names }

// Settings lists the house rules.
func (r *Registry) Settings() Params { return r.settings }

// Kind returns a kind's declaration. A kind that no game declares has one
// with only money, so its sheets can still be read.
func (r *Registry) Kind(name Word) *Kind {
	if kind, ok := find(r.kinds, func(k *Kind) bool { return k.Name == name }); ok {
		return kind
	}
	bare := &Kind{Name: name, Words: r.vocabulary}
	if name != "" {
		bare.Fields = Params{moneyField}
	}
	return bare
}

// Declares reports whether some game has a kind.
func (r *Registry) Declares(kind Word) bool {
	return slices.ContainsFunc(r.kinds, func(k *Kind) bool { return k.Name == kind })
}

// Action returns the declaration of a name for a kind of sheet, or for no sheet
// if kind is empty. It returns nil if there is none.
func (r *Registry) Action(name, kind Word) *Action {
	var general *Action
	for _, a := range r.byName[name] {
		switch {
		case (a.Subject == Table) != (kind == ""):
		case slices.Contains(a.Kinds, kind):
			return a
		case len(a.Kinds) == 0:
			general = a
		}
	}
	return general
}

// Words returns the glossary that suits an intent best. For the zero intent it prefers no game.
// Each glossary that a registry hands out reads all of the registry's vocabulary.
func (r *Registry) Words(in Intent) *text.Glossary {
	if in.Kind == "" {
		return r.vocabulary
	}
	if a := r.Action(in.Action, in.Kind); a != nil && len(a.Kinds) > 0 {
		return a.Words
	}
	return r.Kind(in.Kind).Words
}

// Fields lists what can be set on a sheet, its custom counters included.
func (r *Registry) Fields(s *Sheet) Params {
	kind := r.Kind(s.Kind)
	fields := kind.Fields
	if kind.MoreFields != nil {
		fields = fields.And(kind.MoreFields(s)...)
	}
	counters := s.CounterFields()
	if counters == nil {
		return fields
	}
	// A counter may be older than a field of the same name.
	fields = slices.DeleteFunc(slices.Clone(fields), func(field Param) bool { return field.Implied && counters.index(field.Name) >= 0 })
	return fields.And(counters...)
}

// Linked lists the sheets that a sheet's fields name, as a pilot's do their machine.
func (r *Registry) Linked(st *State, s *Sheet) (all []*Sheet) {
	fields := r.Kind(s.Kind).Fields
	for i := range fields {
		if fields[i].Type != SheetRef {
			continue
		}
		if other := st.Sheet(s.Traits[fields[i].Name].ID()); other != nil {
			all = append(all, other)
		}
	}
	return all
}

// Range returns the bounds of one of a sheet's stored numbers.
func (r *Registry) Range(s *Sheet, key Word) (low, high int64) {
	kind := r.Kind(s.Kind)
	if kind.Range != nil {
		if low, high, ok := kind.Range(s, key); ok {
			return low, high
		}
	}
	field, ok := kind.Fields.Find(key)
	if !ok && kind.MoreFields != nil {
		field, ok = kind.MoreFields(s).Find(key)
	}
	if ok && !field.Implied {
		return field.Min, field.Max
	}
	if counter, counted := s.Counter(key); counted {
		return counter.Bounds()
	}
	if ok {
		return field.Min, field.Max
	}
	return -MaxNumber, MaxNumber
}

// RangeIn is [Registry.Range] for bounds that may also depend on the sheet's scene.
func (r *Registry) RangeIn(st *State, s *Sheet, key Word) (low, high int64) {
	r = r.For(st)
	if bounds := r.Kind(s.Kind).RangeIn; bounds != nil {
		if low, high, ok := bounds(st, s, key); ok {
			return low, high
		}
	}
	return r.Range(s, key)
}

// Out reports that a sheet takes no turns and that no round waits for it.
func (r *Registry) Out(st *State, s *Sheet) bool {
	out := r.For(st).Kind(s.Kind).Out
	return s.Marks.Has(Away) || (out != nil && !s.Blank && out(st, s))
}

// FollowUp returns the entry, if any, that the table owes by itself after play in a scene.
func (r *Registry) FollowUp(st *State, scene ID) (Intent, bool) {
	r = r.For(st)
	for _, game := range r.games {
		if game.FollowUp != nil && st.Scene(scene) != nil {
			if in, due := game.FollowUp(r, st, st.Scene(scene)); due {
				return in, true
			}
		}
	}
	return Intent{}, false
}
