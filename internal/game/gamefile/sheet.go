package gamefile

import (
	"slices"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// sheet works out one sheet's numbers as they are asked for, each once. It is the scope of the formulas that name
// only that sheet, and is good until the sheet changes.
type sheet struct {
	*rules.Sheet
	st *rules.State
	// kind is nil if the game has no part in the sheet's.
	kind *spec.Kind
	// registry reads what the game does not know. It is nil while the registry itself is reading.
	registry *rules.Registry
	// unmodified are fields to be read as they are stored.
	unmodified []rules.Word

	values  []worked
	holding map[*spec.Condition]bool
	rest    *rules.Reading
	parsed  map[string]*spec.Expr
}

type worked struct {
	value int64
	done  bool
}

func look(k *spec.Kind, r *rules.Registry, st *rules.State, s *rules.Sheet) *sheet {
	view := &sheet{Sheet: s, st: st, kind: k, registry: r}
	if k != nil {
		view.values = make([]worked, len(k.Keys))
	}
	return view
}

// own finds a key that the game declares, or returns nil.
func (s *sheet) own(name spec.KeyName) *spec.Key {
	if s.kind != nil {
		if key := s.kind.Key(name.Folded); key != nil && key.Index >= 0 {
			return key
		}
	}
	return nil
}

// others reads the sheet by the rules of other games.
func (s *sheet) others() *rules.Reading {
	switch {
	case s.rest != nil:
	case s.registry != nil:
		s.rest = new(s.registry.Read(s.st, s.Sheet))
	case s.kind.Base != nil && s.kind.Base.Read != nil:
		s.rest = new(s.kind.Base.Read(s.st, s.Sheet))
	default:
		s.rest = &rules.Reading{}
	}
	return s.rest
}

// among finds a key by its id, or else by its spelling.
func (s *sheet) among(ids []rules.Word, name spec.KeyName) (rules.Word, bool) {
	if slices.Contains(ids, name.ID) {
		return name.ID, true
	}
	if s.registry == nil {
		return text.Find(ids, name.Folded)
	}
	return s.registry.Kind(s.Kind).Words.Find(ids, name.Folded)
}

// figure finds any number of the sheet's, without its terms. Only a track of another game's has its Max.
func (s *sheet) figure(name spec.KeyName) (rules.Figure, bool) {
	if key := s.own(name); key != nil {
		return rules.Figure{Key: key.ID, Value: s.value(key)}, true
	}
	f, found := s.foreignFigure(name)
	if slices.Contains(s.unmodified, f.Key) {
		f.Value = s.Numbers[f.Key]
	}
	return f, found
}

// foreignFigure is for a number that the game does not declare.
func (s *sheet) foreignFigure(name spec.KeyName) (rules.Figure, bool) {
	var builtIn *spec.Key
	if s.kind != nil {
		if builtIn = s.kind.Key(name.Folded); builtIn != nil {
			name.ID = builtIn.ID
		}
	}
	if name.ID == rules.Money {
		return rules.Figure{Key: rules.Money, Value: s.Numbers[rules.Money]}, true
	}
	figures := s.others().Figures
	ids := make([]rules.Word, len(figures))
	for i := range figures {
		ids[i] = figures[i].Key
	}
	if id, found := s.among(ids, name); found {
		return s.others().Figure(id)
	}
	if counter, found := s.Counter(rules.Word(name.Folded)); found {
		return rules.Figure{Key: counter.Kind, Value: s.Numbers[counter.Kind] + s.st.Modifiers(s.Sheet, counter.Kind).Sum()}, true
	}
	// A built-in game need not show all that it stores, or all that can be modified.
	stored, found := s.Numbers[name.ID]
	found = builtIn != nil || (found && s.registry != nil && slices.Contains(s.registry.Fields(s.Sheet).Names(), name.ID))
	return rules.Figure{Key: name.ID, Value: stored + s.Traits[name.ID].Number() + s.st.Modifiers(s.Sheet, name.ID).Sum()}, found
}

// field finds a number that an effect can change.
func (s *sheet) field(name spec.KeyName) (rules.Word, bool) {
	if key := s.own(name); key != nil {
		return key.ID, key.IsField()
	}
	var ids []rules.Word
	for _, field := range s.registry.Fields(s.Sheet) {
		if field.Type == rules.Number && !field.Many {
			ids = append(ids, field.Name)
		}
	}
	return s.among(ids, name)
}

func (s *sheet) value(key *spec.Key) int64 {
	w := &s.values[key.Index]
	if !w.done {
		value := s.modifiers(key.ID, key.ModifiedBy).Sum()
		if key.Value != nil {
			value += s.work(key.Value)
		} else if stored := s.stored(key); key.Top == nil {
			value += stored
		} else if s.isSpent(key, stored) { // a modifier cannot be spent, and would keep the sheet on its feet for ever
			value = stored
		} else {
			value = s.within(key, stored+value)
		}
		*w = worked{formula.Clamp(value), true}
	}
	return w.value
}

// stored is the field's number, or the one that it starts with.
func (s *sheet) stored(key *spec.Key) int64 {
	n, stored := s.Numbers[key.ID]
	switch {
	case stored && key.Top == nil:
		return n
	case stored:
	case key.Default != nil:
		n = s.work(key.Default)
	case key.Top != nil:
		n = s.top(key)
	}
	return s.within(key, n)
}

func (s *sheet) top(key *spec.Key) int64 {
	if key.Top == nil {
		return key.Max
	}
	return max(s.work(key.Top), key.Min)
}

// isSpent reports a track at its bad end.
func (s *sheet) isSpent(key *spec.Key, stored int64) bool {
	if key.Burden {
		return stored == s.top(key)
	}
	return stored == key.Min
}

func (s *sheet) within(key *spec.Key, n int64) int64 { return max(min(n, s.top(key)), key.Min) }

// modifiers are those of marks and items, and of the conditions among some that follow from the numbers.
func (s *sheet) modifiers(id rules.Word, conditions []*spec.Condition) rules.Modifiers {
	if slices.Contains(s.unmodified, id) {
		return nil
	}
	all := s.st.Modifiers(s.Sheet, id)
	for _, c := range conditions {
		if n := c.Mark.Rule.Modifiers[id]; n != 0 && c.When != nil && s.follows(c) {
			all = all.Plus(c.ID, n)
		}
	}
	return all
}

func (s *sheet) rollModifiers(roll rules.Word) rules.Modifiers {
	if s.kind == nil {
		return s.modifiers(roll, nil)
	}
	return s.modifiers(roll, s.kind.Conditions)
}

func (s *sheet) follows(c *spec.Condition) bool {
	holds, known := s.holding[c]
	if !known {
		if holds = s.work(c.When) != 0; s.holding == nil {
			s.holding = map[*spec.Condition]bool{}
		}
		s.holding[c] = holds
	}
	return holds
}

func (s *sheet) has(id rules.Word, c *spec.Condition) bool {
	switch {
	case c != nil && c.When != nil && s.kind != nil:
		return slices.Contains(s.kind.Conditions, c) && s.follows(c)
	case s.Marks.Has(id) || s.st.Scene(s.Scene).Marks.Has(id):
		return true
	case id == rules.IsActing:
		battle := s.st.BattleOf(s.Sheet)
		return battle != nil && battle.Acting == s.ID
	default:
		return (c == nil || c.When != nil) && s.others().Conditions.Has(id)
	}
}

func (s *sheet) work(e *spec.Expr) int64 {
	if e.Root.Op == formula.Number {
		return e.Root.Value
	}
	return e.Value(sheetScope{s, e})
}

// answer is for the links that need no action.
func (s *sheet) answer(ref *formula.Ref, l *spec.Link) formula.Meaning {
	switch key := s.own(l.Key); {
	case l.To == spec.ToTable:
		return formula.Meaning{Of: l.Table.Row}
	case l.To == spec.ToCondition:
		return formula.Meaning{Value: formula.Truth(s.has(l.Key.ID, l.Condition))}
	case l.To == spec.ToSheet:
		return formula.Meaning{Value: formula.Truth(s.st.BattleOf(s.Sheet) != nil)}
	case key != nil && ref.Func == formula.Top:
		return formula.Meaning{Value: s.top(key)}
	case key != nil:
		return formula.Meaning{Value: s.value(key)}
	}
	f, _ := s.figure(l.Key)
	if ref.Func == formula.Top {
		return formula.Meaning{Value: f.Max}
	}
	return formula.Meaning{Value: f.Value}
}

// term names one of the sheet's numbers in a working.
func (s *sheet) term(ref *formula.Ref, l *spec.Link) rules.Modifier {
	switch {
	case l.To == spec.ToTable:
		return rules.Modifier{Source: l.Table.ID}
	case l.To == spec.ToCondition:
		return rules.Modifier{Source: l.Key.ID}
	case l.To != spec.ToKey || ref.Func != formula.Plain:
		return rules.Modifier{}
	}
	f, _ := s.figure(l.Key)
	counter, _ := s.Counter(f.Key)
	return rules.Modifier{Source: f.Key, Name: counter.Name}
}

// sheetScope reads one formula on one sheet.
type sheetScope struct {
	sheet *sheet
	expr  *spec.Expr
}

func (s sheetScope) Resolve(ref *formula.Ref) formula.Meaning {
	return s.sheet.answer(ref, &s.expr.Links[ref.Index])
}

func (s sheetScope) Term(ref *formula.Ref) rules.Modifier {
	return s.sheet.term(ref, &s.expr.Links[ref.Index])
}

// throw rolls one of the sheet's own formulas, in an entry that may roll it for many sheets.
func (s *sheet) throw(d *rules.Decision, name, as rules.Word, e *spec.Expr, mods rules.Modifiers) int64 {
	return d.Throw(rules.Throw{
		Name: name.Dot(rules.Word(s.ID.String())), As: as, Sheet: s.ID, Formula: e.Formula, Scope: sheetScope{s, e}, Modifiers: mods, Moot: true,
	}).Value
}

var atEdge = words.Word("edge", "The track's end", "Край шкалы")

// reading gives the figures and the conditions that the game declares.
func (s *sheet) reading() (r rules.Reading) {
	r.Figures = make([]rules.Figure, 0, len(s.kind.Keys))
	for _, key := range s.kind.Keys {
		if key.Hidden {
			continue
		}
		f := rules.Figure{Key: key.ID, Group: key.Group, Value: s.value(key)}
		if mods := s.modifiers(key.ID, key.ModifiedBy); key.Value != nil {
			f.Terms = append(rules.TermsOf(key.Value.Roll(sheetScope{s, key.Value}, nil).Terms), mods...)
		} else if mods != nil {
			f.Terms = append(rules.Modifiers{{Source: rules.Base, Value: s.stored(key)}}, mods...)
		}
		if f.Terms != nil {
			f.Terms = f.Terms.Plus(atEdge, f.Value-f.Terms.Sum())
		}
		if key.Top != nil {
			f.Max = max(s.top(key), 0)
		}
		r.Figures = append(r.Figures, f)
	}
	for _, c := range s.kind.Conditions {
		if c.When != nil && c.Mark.Class == rules.Condition && s.follows(c) {
			r.Conditions = append(r.Conditions, c.Mark)
		}
	}
	return r
}
