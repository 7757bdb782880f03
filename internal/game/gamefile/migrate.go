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
	d := m.d
	for _, scene := range d.State().Scenes {
		renames := map[rules.Word]rules.Word{}
		for _, k := range m.after.Kinds {
			maps.Copy(renames, m.renames(k))
		}
		for _, mark := range scene.Marks {
			if now, changed := m.renewed(mark, renames, true); changed {
				d.Emit(rules.Effect{Op: rules.OpMark, Scene: scene.ID, Mark: &now})
			}
		}
	}
	for _, s := range d.State().Sheets {
		k := m.after.Kind(s.Kind)
		renames := m.renames(k)
		for _, mark := range s.Marks {
			if kind := d.Kind(s); (k == nil || k.Base != nil) && slices.Contains(slices.Concat(kind.Conditions, kind.Earned), mark.Kind) && !m.isGiven(k, mark) {
				continue // another game's condition, with the same id
			}
			if now, changed := m.renewed(mark, renames, false); changed {
				put(d, s, now)
			} else if m.isGone(mark) {
				d.Unmark(s, mark)
			}
		}
		if k != nil {
			m.carry(&kind{k, m.after}, d.Find(s.ID), renames)
		}
	}
}

// renames maps the ids that fields had to those that they have. A "was" that the version before had too is spent.
func (m migration) renames(k *spec.Kind) map[rules.Word]rules.Word {
	renames := map[rules.Word]rules.Word{}
	if k == nil {
		return renames
	}
	before := func(id rules.Word) *spec.Key {
		if was := m.before.Kind(k.ID); was != nil {
			return was.Key(text.FoldWord(string(id)))
		}
		return nil
	}
	for _, key := range k.Keys {
		old := before(key.ID)
		if old != nil && old.ID != key.ID && text.FoldWord(string(old.ID)) == text.FoldWord(string(key.ID)) {
			renames[old.ID] = key.ID
		}
		if key.Was == nil {
			continue
		}
		switch was := key.Was[len(key.Was)-1]; {
		case old != nil && slices.Contains(old.Was, was):
		case before(was) != nil:
			renames[before(was).ID] = key.ID
		default: // a counter, or a field that went some versions ago
			renames[was], renames[rules.Word(text.FoldWord(string(was)))] = key.ID, key.ID
		}
	}
	return renames
}

func (m migration) carry(k *kind, s *rules.Sheet, renames map[rules.Word]rules.Word) {
	numbers := s.Numbers
	for _, from := range slices.Sorted(maps.Keys(renames)) {
		if n, stored := numbers[from]; stored {
			m.d.Emit(rules.Effect{Op: rules.OpNumber, Sheet: s.ID, Key: renames[from], N: n - s.Numbers[renames[from]]})
		}
	}
	m.d.Unmark(s, s.Marks.Where(func(mark rules.Mark) bool { return mark.Class == rules.Counter && renames[mark.Kind] != "" })...)
	for _, item := range s.Items {
		m.carryItem(k, s, item, renames)
	}
	k.fill(m.d, s)
	k.settle(m.d, s)
}

var unreadItem = words.Phrase("unread-item", `{1}: "{2}" cannot be used until it is given "{3}" again: {4}`,
	"{1}: предметом «{2}» нельзя пользоваться, пока ему заново не задано «{3}»: {4}")

func (m migration) carryItem(k *kind, s *rules.Sheet, was rules.Item, renames map[rules.Word]rules.Word) {
	item := was
	item.Rule = renamed(item.Rule, renames, false)
	for from, to := range renames {
		item.OnUse = moved(item.OnUse, from, to)
	}
	for _, key := range k.Items {
		for _, from := range key.Was {
			item.Traits = moved(item.Traits, from, key.ID)
		}
		if source := item.Traits[key.ID].Text(); source != "" {
			if _, err := k.ItemFormula(source); err != nil {
				m.d.Note(unreadItem, s, item.Name, labelled(m.after, key.ID), fault.From(err).Message)
			}
		}
	}
	if !reflect.DeepEqual(item, was) {
		m.d.PutItem(s, item)
	}
}

func moved(values rules.Values, from, to rules.Word) rules.Values {
	if from == to || !values.Has(from) {
		return values
	}
	return values.With(to, values[from]).Without(from)
}

func conditionOf(g *spec.Game, mark rules.Mark) *spec.Condition {
	i := slices.IndexFunc(g.Conditions, func(c *spec.Condition) bool { return c.Is(mark.Kind) && c.When == nil })
	if i < 0 || mark.Class == rules.Counter {
		return nil
	}
	return g.Conditions[i]
}

// renewed gives a condition that is in force its new rule, and a home-made one the new ids. It keeps its end.
func (m migration) renewed(mark rules.Mark, renames map[rules.Word]rules.Word, shared bool) (_ rules.Mark, changed bool) {
	was := mark
	if c := conditionOf(m.after, mark); c != nil && m.wasSet(mark) {
		mark.Kind, mark.Rule, mark.Class = c.ID, c.Mark.Rule, c.Mark.Class
	} else if mark.Kind == rules.HomeMade {
		mark.Rule = renamed(mark.Rule, renames, shared)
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

// renamed keeps the old keys too in a rule that is shared with other kinds of sheet.
func renamed(rule rules.Rule, renames map[rules.Word]rules.Word, shared bool) rules.Rule {
	rename := func(numbers rules.Numbers) (out rules.Numbers) {
		for _, key := range numbers.Keys() {
			to, moved := renames[key]
			if moved {
				out = out.With(to, numbers[key])
			}
			if _, taken := out[key]; !taken && (!moved || shared) {
				out = out.With(key, numbers[key])
			}
		}
		return out
	}
	return rules.Rule{Modifiers: rename(rule.Modifiers), PerRound: rename(rule.PerRound)}
}
