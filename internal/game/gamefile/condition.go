package gamefile

import (
	"maps"

	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// impose sets a condition, or renews it, so that none counts twice. The file's declaration of it may be nil.
func impose(d *rules.Decision, s *rules.Sheet, m rules.Mark, c *spec.Condition) {
	if c != nil && c.UntilTurn {
		m.Until.TurnStart = s.ID
	}
	d.Unmark(s, d.Find(s.ID).Marks.Of(m.Kind).Where(func(old rules.Mark) bool { return old.Class == m.Class })...)
	put(d, s, m)
}

// put spares a sheet the changes per round to numbers that it does not have.
func put(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	if m.Kind != rules.HomeMade && m.Rule.PerRound != nil {
		fields := d.Registry().Fields(s)
		m.Rule.PerRound = maps.Clone(m.Rule.PerRound)
		maps.DeleteFunc(m.Rule.PerRound, func(key rules.Word, _ int64) bool {
			_, has := fields.Find(key)
			return !has
		})
		if len(m.Rule.PerRound) == 0 {
			m.Rule.PerRound = nil // as it reads back from an entry
		}
	}
	d.Mark(s, m)
}

// changing lists the sheet's conditions whose changes per round the table cannot make by itself.
func (k *kind) changing(s *sheet) (all []*spec.Condition) {
	for _, c := range k.Conditions {
		if c.PerRound != nil && s.has(c.ID, c) {
			all = append(all, c)
		}
	}
	return all
}

var perRoundChange = words.Phrase("per-round-change", "{1}: {3} {4:+} ({2})", "{1}: {3} {4:+} ({2})")

// changePerRound works every amount out on the sheet as the round found it.
func (k *kind) changePerRound(d *rules.Decision, s *rules.Sheet) {
	before := look(k.Kind, d.Registry(), d.State(), new(*s))
	sums := rules.Numbers{}
	for _, c := range k.changing(before) {
		for _, change := range c.PerRound {
			if key, has := before.field(change.Target.Key); has {
				n := before.throw(d, k.game.FirstID(c.ID).Dot(k.game.FirstID(key)), c.ID, change.Amount, nil)
				if sums[key] += n; n != 0 {
					d.Note(perRoundChange, s, c.ID, key, n)
				}
			}
		}
	}
	for _, key := range sums.Keys() {
		d.Add(s, key, sums[key])
	}
}
