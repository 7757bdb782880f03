package speech

import (
	"slices"

	"letopis/rules"
)

// valuesOf reads a question about a number, an item or a condition. With no sheets to go by, it is about all that have it.
func (a asker) valuesOf(q Question, used cover, sheets []*rules.Sheet) (all []Question) {
	anyForm := q.Topic == Why || a.surelyAsks() // or else "атакует" would ask for the number of attacks
	fits := func(s span) bool {
		return s.cover()&used == 0 && (anyForm || s.form != sameStem) && a.covered(used|s.cover(), q.Topic == Why)
	}
	if !a.mayHaveOneTopic(fits) {
		return nil
	}
	switch {
	case q.Sheets != nil:
	case sheets != nil && a.say(ofAnyone, asWritten) == nil:
		for _, own := range sheets { // a pilot's structure is their machine's
			if a.keysOf(own, fits) == nil {
				sheets = append(slices.Clip(sheets), slices.DeleteFunc(a.Registry.Linked(a.State, own), func(s *rules.Sheet) bool { return slices.Contains(sheets, s) })...)
			}
		}
	default:
		sheets = slices.DeleteFunc(slices.Clone(a.State.Sheets), func(s *rules.Sheet) bool { return s.Archived })
	}
	q.Sheets = nil
	for _, s := range sheets {
		keys := a.keysOf(s, fits)
		switch {
		case keys == nil:
		case q.Topic == Why && len(keys) == 1:
			all = append(all, Question{Topic: Why, Sheets: []rules.ID{s.ID}, Keys: keys})
		default:
			q.Topic, q.Sheets = Value, append(q.Sheets, s.ID)
			q.Keys = append(q.Keys, slices.DeleteFunc(keys, func(key rules.Word) bool { return slices.Contains(q.Keys, key) })...)
		}
	}
	if q.Keys != nil {
		return []Question{q}
	}
	if all != nil {
		return all
	}
	return a.belongings(q, sheets, fits)
}

// longestTopic is the most words in the name of a value.
const longestTopic = 6

// mayHaveOneTopic spares a sentence that is no question the reading of every sheet.
func (a asker) mayHaveOneTopic(fits func(span) bool) bool {
	for at := range a.words {
		for end := at + 1; end <= min(at+longestTopic, len(a.words)); end++ {
			if fits(span{at: at, end: end}) {
				return true
			}
		}
	}
	return false
}

// keysOf finds the values of a sheet that a sentence names. The first part of a dotted key names all that share it.
func (a asker) keysOf(s *rules.Sheet, fits func(span) bool) []rules.Word {
	if _, done := a.readings[s.ID]; !done {
		a.readings[s.ID] = a.Registry.Read(a.State, s)
	}
	kind := a.Registry.Kind(s.Kind)
	var keys, whole, inPart []rules.Word
	for _, f := range a.readings[s.ID].Figures {
		keys = append(keys, f.Key)
	}
	if s.Blank { // it shows no figures, and the answer must say that they are secret
		keys = kind.Fields.Names()
		builtIn := a.Registry.For(nil).Kind(s.Kind).Modifiable
		for _, key := range kind.Modifiable { // a file's derived values are among these
			if !slices.Contains(builtIn, key) && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	named := func(key rules.Word) bool { return slices.ContainsFunc(a.spell(key, asNoun), fits) }
	for _, key := range keys {
		if first, rest := key.Cut(); named(key) {
			whole = append(whole, key)
		} else if rest != "" && (named(first) || named(rest)) {
			inPart = append(inPart, key)
		}
	}
	if whole != nil {
		return whole
	}
	return inPart
}

// belongings reads "how many medkits" as a count, and "am I stunned?" as a question for the status.
func (a asker) belongings(q Question, sheets []*rules.Sheet, fits func(span) bool) []Question {
	q.Sheets = idsOf(sheets)
	for _, partial := range []bool{false, true} {
		for _, m := range a.items() {
			held := func(s *rules.Sheet) bool { _, ok := s.ItemNamed(m.value.Text()); return ok }
			if m.partial == partial && fits(m.span) && (!partial || slices.ContainsFunc(sheets, held)) {
				if q.Topic, q.Item = Value, m.value.Text(); slices.ContainsFunc(sheets, held) {
					q.Sheets = idsOf(slices.DeleteFunc(slices.Clone(sheets), func(s *rules.Sheet) bool { return !held(s) }))
				}
				return []Question{q}
			}
		}
	}
	if (a.asks || q.Topic == Why) && len(sheets) == 1 && slices.ContainsFunc(a.conditions(sheets[0]), func(m nameMention) bool { return fits(m.span) }) {
		q.Topic = Status
		return []Question{q}
	}
	return nil
}
