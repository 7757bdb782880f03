package gamefile

import (
	"maps"
	"reflect"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// migration brings what a campaign has from one version of a game to the next. Before is blank for the first.
// It works by effects, so that replay needs no file to be read.
type migration struct {
	d             *rules.Decision
	before, after *spec.Game
}

func (m migration) run() {
	d, everywhere := m.d, renames{}
	for _, k := range m.after.Kinds {
		maps.Copy(everywhere, m.renames(k))
	}
	for _, scene := range d.State().Scenes {
		for _, mark := range scene.Marks {
			if now, changed := m.renewed(mark, everywhere, true); changed {
				d.Emit(rules.Effect{Op: rules.OpMark, Scene: scene.ID, Mark: &now})
			}
		}
	}
	for _, s := range d.State().Sheets {
		k := m.after.Kind(s.Kind)
		own := m.renames(k)
		for _, mark := range s.Marks {
			if kind := d.Kind(s); (k == nil || k.Base != nil) && slices.Contains(slices.Concat(kind.Conditions, kind.Earned), mark.Kind) && !m.isGiven(k, mark) {
				continue // another game's condition, with the same id
			}
			if now, changed := m.renewed(mark, own, false); changed {
				put(d, s, now)
			} else if m.isGone(mark) {
				d.Unmark(s, mark)
			}
		}
		for _, item := range s.Items {
			m.carryItem(k, s, item, everywhere)
		}
		if k != nil {
			m.carry(&kind{k, m.after}, d.Find(s.ID))
		}
	}
}

// renames maps the ids that fields had to those that they have.
type renames map[rules.Word]rules.Word

func (m migration) renames(k *spec.Kind) renames {
	all := renames{}
	for i := 0; k != nil && i < len(k.Keys); i++ {
		for _, from := range m.sources(k, k.Keys[i]) {
			if from != k.Keys[i].ID {
				all[from] = k.Keys[i].ID
			}
		}
	}
	return all
}

// sources lists where a field's number may be stored so far, the likeliest first.
func (m migration) sources(k *spec.Kind, key *spec.Key) (ids []rules.Word) {
	before := m.before.Kind(k.ID)
	for i, id := range slices.Backward(append([]rules.Word{key.ID}, key.Was...)) {
		folded := text.FoldWord(string(id))
		var old *spec.Key
		if before != nil {
			old = before.Key(folded)
		}
		switch {
		case old != nil && (i > 0 || text.FoldWord(string(old.ID)) == folded):
			return append(ids, old.ID)
		case i > 0: // a counter, or a field that went some versions ago
			ids = append(ids, id, rules.Word(folded))
		}
	}
	return ids
}

func (m migration) carry(k *kind, s *rules.Sheet) {
	for _, key := range k.Keys {
		sources := m.sources(k.Kind, key)
		i := slices.IndexFunc(sources, func(from rules.Word) bool {
			_, stored := s.Numbers[from]
			_, counted := s.Counter(from)
			return stored || counted
		})
		if _, stored := s.Numbers[key.ID]; i >= 0 && (sources[i] != key.ID || !stored) {
			m.d.Emit(rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: key.ID, N: s.Numbers[sources[i]] - s.Numbers[key.ID]})
		}
		m.d.Unmark(s, s.Marks.Where(func(mark rules.Mark) bool { return mark.Class == rules.Counter && slices.Contains(sources, mark.Kind) })...)
	}
	k.fill(m.d, s)
	k.settle(m.d, s)
}

// isShared reports an id that a kind of another game has too, so that a thing which any sheet may come by keeps it.
func (m migration) isShared(id rules.Word) bool {
	r := m.d.Registry()
	return slices.ContainsFunc(r.Kinds(), func(kind *rules.Kind) bool {
		if m.before.Kind(kind.Name) != nil {
			kind = r.For(nil).Kind(kind.Name)
		}
		return slices.Contains(slices.Concat(kind.Modifiable, kind.Fields.Names(), kind.ItemFields.Names()), id)
	})
}

var unreadItem = words.Phrase("unread-item", `{1}: "{2}" cannot be used until it is given "{3}" again: {4}`,
	"{1}: предметом «{2}» нельзя пользоваться, пока ему заново не задано «{3}»: {4}")

// carryItem is for an item of any holder, whose part in the game may be nil, since items change hands.
func (m migration) carryItem(holder *spec.Kind, s *rules.Sheet, was rules.Item, renames renames) {
	item, shared := was, holder == nil || holder.Base != nil
	item.Rule = m.renamed(item.Rule, renames, shared)
	for _, from := range slices.Sorted(maps.Keys(renames)) {
		item.OnUse = moved(m, item.OnUse, from, renames[from], true)
	}
	for _, k := range m.after.Kinds {
		for _, key := range k.Items {
			for _, from := range key.Was {
				item.Traits = moved(m, item.Traits, from, key.ID, shared)
			}
		}
	}
	for i := 0; holder != nil && i < len(holder.Items); i++ {
		if key := holder.Items[i].ID; item.Traits[key].Text() != "" {
			if _, err := holder.ItemFormula(item.Traits[key].Text()); err != nil {
				m.d.Note(unreadItem, s, item.Name, labelled(m.after, key), fault.From(err).Message)
			}
		}
	}
	if !reflect.DeepEqual(item, was) {
		m.d.PutItem(s, item)
	}
}

// moved puts a value under its new key. In a thing that is shared it stays under the old too, if that has a use.
func moved[Map ~map[rules.Word]V, V any](m migration, values Map, from, to rules.Word, shared bool) Map {
	v, has := values[from]
	if !has || from == to {
		return values
	}
	values = maps.Clone(values)
	if values[to] = v; !shared || !m.isShared(from) {
		delete(values, from)
	}
	return values
}

func conditionOf(g *spec.Game, mark rules.Mark) *spec.Condition {
	i := slices.IndexFunc(g.Conditions, func(c *spec.Condition) bool { return c.Is(mark.Kind) && c.When == nil })
	if i < 0 || mark.Class == rules.Counter {
		return nil
	}
	return g.Conditions[i]
}

// renewed gives a condition that is in force its new rule, and a home-made one the new ids. It keeps its end.
func (m migration) renewed(mark rules.Mark, renames renames, shared bool) (_ rules.Mark, changed bool) {
	was := mark
	if c := conditionOf(m.after, mark); c != nil && m.wasSet(mark) {
		mark.Kind, mark.Rule, mark.Class = c.ID, c.Mark.Rule, c.Mark.Class
	} else if mark.Kind == rules.HomeMade {
		mark.Rule = m.renamed(mark.Rule, renames, shared)
	}
	return mark, !reflect.DeepEqual(mark, was)
}

// isGiven reports a condition that the game gives to a kind, which may be nil.
func (m migration) isGiven(k *spec.Kind, mark rules.Mark) bool {
	return k != nil && slices.Contains(k.Conditions, conditionOf(m.after, mark))
}

// wasSet tells the file's condition from another game's with the same id, as far as their rules can.
func (m migration) wasSet(mark rules.Mark) bool {
	c := conditionOf(m.before, mark)
	return c != nil && maps.Equal(c.Mark.Rule.Modifiers, mark.Rule.Modifiers)
}

func (m migration) isGone(mark rules.Mark) bool {
	return m.wasSet(mark) && conditionOf(m.after, mark) == nil
}

func (m migration) renamed(rule rules.Rule, renames renames, shared bool) rules.Rule {
	for _, from := range slices.Sorted(maps.Keys(renames)) {
		rule = rules.Rule{Modifiers: moved(m, rule.Modifiers, from, renames[from], shared), PerRound: moved(m, rule.PerRound, from, renames[from], shared)}
	}
	return rule
}
