package sheets

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// maxSteps is how many changes of one number are listed.
const maxSteps = 50

var noValue = text.Say(`{1} has no value "{2}"`, "{1}: нет значения «{2}»")

// Why tells the rules and the entries behind one number of a sheet. A past as the table
// saw it has no steps, since entries keep their changes only as corrected.
func (pr Presenter) Why(sheet, key string, past client.Past) (client.Why, error) {
	st, err := pr.StateAt(past)
	if err != nil {
		return client.Why{}, err
	}
	s, err := view.FindSheet(st, sheet)
	if err != nil {
		return client.Why{}, err
	}
	if s.Blank {
		return client.Why{}, fault.Forbidden(view.SecretSheet, s)
	}
	pr = Of(pr.Under(st))
	figure, err := pr.findFigure(st, s, key)
	if err != nil {
		return client.Why{}, err
	}
	told := client.Why{Sheet: s.Name, Figure: pr.figure(s, figure), Steps: []client.Step{}}
	changes := projections.Filter{Sheet: s.ID, Made: true, PlayOrder: true, Limit: maxSteps}
	if past.At != 0 {
		last, err := ruling.Find(pr.Reader, past.At)
		if err != nil || past.AsSeen {
			return told, err
		}
		changes.Before = &projections.Entry{Seq: last.Seq + 1, Place: last.Place + 1}
	}
	keys := pr.keysOf(s, figure.Key)
	entries, more, err := pr.changesOf(keys, changes)
	if err != nil {
		return client.Why{}, err
	}
	told.More = more
	for _, e := range entries {
		step, err := pr.step(e, s.ID, keys)
		if err != nil {
			return client.Why{}, err
		}
		told.Steps = append(told.Steps, step)
	}
	return told, nil
}

// Trend tells the changes that Why lists, with only their entries' numbers and their values.
func (pr Presenter) Trend(sheet string, key rules.Word) (steps []client.Step, err error) {
	s, err := view.FindSheet(pr.Now, sheet)
	if err != nil {
		return nil, err
	}
	keys := pr.keysOf(s, key)
	entries, _, err := pr.changesOf(keys, projections.Filter{Sheet: s.ID, PlayOrder: true, Limit: maxSteps})
	for _, e := range entries {
		c, _ := changeOf(e, s.ID, keys)
		steps = append(steps, client.Step{Mention: client.Mention{Seq: e.Seq}, From: c.From, To: c.To})
	}
	return steps, err
}

// keysOf lists a key and the ids that it had under earlier versions of its game.
func (pr Presenter) keysOf(s *rules.Sheet, key rules.Word) []rules.Word {
	field, _ := pr.Registry.Kind(s.Kind).Fields.Find(key)
	return append([]rules.Word{key}, field.Was...)
}

// changesOf finds the latest entries that changed any of the keys.
func (pr Presenter) changesOf(keys []rules.Word, f projections.Filter) (all []*projections.Entry, more bool, err error) {
	for _, key := range keys {
		f.Changed = key
		entries, earlier, err := pr.Page(f)
		if err != nil {
			return nil, false, err
		}
		all, more = append(all, entries...), more || earlier != 0
	}
	slices.SortFunc(all, func(a, b *projections.Entry) int { return cmp.Compare(a.Place, b.Place) })
	all = slices.CompactFunc(all, func(a, b *projections.Entry) bool { return a.Seq == b.Seq })
	return all[max(len(all)-f.Limit, 0):], more || len(all) > f.Limit, nil
}

// changeOf adds up the changes of the keys, since a rename is stored as one number falling to 0 and another rising.
func changeOf(e *projections.Entry, sheet rules.ID, keys []rules.Word) (sum rules.Change, changed bool) {
	for _, c := range e.Changes {
		if c.Sheet == sheet && c.What == rules.FigureChange && slices.Contains(keys, c.Key) {
			c.From, c.To = c.From+sum.From, c.To+sum.To
			sum, changed = c, true
		}
	}
	return sum, changed
}

func (pr Presenter) findFigure(st *rules.State, s *rules.Sheet, typed string) (rules.Figure, error) {
	reading := pr.Registry.Read(st, s)
	keys := make([]rules.Word, len(reading.Figures))
	for i, f := range reading.Figures {
		keys[i] = f.Key
	}
	key, ok := pr.Vocabulary().Find(keys, typed)
	if !ok {
		return rules.Figure{}, fault.Suggesting(fault.Unknown(noValue, s, typed), typed, pr.WordsOf(s.ID).Spellings(keys))
	}
	figure, _ := reading.Figure(key)
	return figure, nil
}

func (pr Presenter) step(e *projections.Entry, sheet rules.ID, keys []rules.Word) (step client.Step, err error) {
	if step.Mention, err = pr.Mention(e); err != nil {
		return step, err
	}
	if c, changed := changeOf(e, sheet, keys); changed {
		step.From, step.To, step.Text = c.From, c.To, pr.AsOf(e).Change(c).Text
		return step, nil
	}
	// This is the entry that made the sheet, which lists no value as changed.
	st, err := pr.Reader.Corrected(e.Place)
	if err != nil {
		return step, err
	}
	for _, start := range pr.Registry.Read(st, st.Sheet(sheet)).Figures {
		if slices.Contains(keys, start.Key) {
			step.From, step.To = start.Value, start.Value
		}
	}
	step.Text = view.SheetAdded.In(pr.Lang)
	return step, nil
}
