package table

import "letopis/rules"

// maxItemised is how many of a round's changes are noted one by one. The sheets after that get a note
// for each sum, or a scene's conditions times its sheets would not fit in an entry.
const maxItemised = 5000

// perRound is one rule's change to one number. Its source is a built-in mark, or else has a name.
type perRound struct {
	builtIn rules.Word
	name    string
	key     rules.Word
	n       int64
}

func (c perRound) source() rules.Message {
	if c.builtIn != "" {
		return verbatim.With(c.builtIn)
	}
	return verbatim.With(c.name)
}

// changePerRound sums each sheet's changes before it clamps, so their order does not matter.
func changePerRound(d *rules.Decision, scene *rules.Scene, present []*rules.Sheet) {
	noted := 0
	for _, s := range present {
		sums, itemised := rules.Numbers{}, noted < maxItemised
		for _, c := range changesDue(d, scene, s) {
			if sums[c.key] += c.n; itemised {
				d.Note(perRoundChange, s, c.source(), c.key, c.n)
				noted++
			}
		}
		for _, key := range sums.Keys() {
			if !itemised {
				d.Note(perRoundChange, s, allRules.With(), key, sums[key])
			}
			d.Add(s, key, sums[key])
		}
	}
}

func changesDue(d *rules.Decision, scene *rules.Scene, s *rules.Sheet) (due []perRound) {
	var fields rules.Params
	add := func(c perRound, rule rules.Rule, trusted bool) {
		for _, c.key = range rule.PerRound.Keys() {
			if fields == nil && !trusted {
				fields = d.Registry().Fields(s)
			}
			if c.n = rule.PerRound[c.key]; trusted || canChangePerRound(fields, s, c.key) {
				due = append(due, c)
			}
		}
	}
	addMarks := func(marks rules.Marks, own bool) {
		for i := range marks {
			if m := &marks[i]; m.Kind == rules.HomeMade {
				add(perRound{name: m.Name}, m.Rule, false)
			} else {
				add(perRound{builtIn: m.Kind}, m.Rule, own)
			}
		}
	}
	addMarks(s.Marks, true)
	addMarks(scene.Marks, false)
	for i := range s.Items {
		add(perRound{name: s.Items[i].Name}, s.Items[i].Worn(), false)
	}
	return due
}

// canChangePerRound spares a sheet the part of a rule that was written for other sheets.
func canChangePerRound(fields rules.Params, s *rules.Sheet, key rules.Word) bool {
	field, declared := fields.Find(key)
	_, stored := s.Numbers[key]
	return declared && changesPerRound(field) && (stored || field.Track)
}
