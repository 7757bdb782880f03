package sheets

import (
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
	changes := projections.Filter{Sheet: s.ID, Changed: figure.Key, Made: true, PlayOrder: true, Limit: maxSteps}
	if past.At != 0 {
		last, err := ruling.Find(pr.Reader, past.At)
		if err != nil || past.AsSeen {
			return told, err
		}
		changes.Before = &projections.Entry{Seq: last.Seq + 1, Place: last.Place + 1}
	}
	entries, earlier, err := pr.Page(changes)
	if err != nil {
		return client.Why{}, err
	}
	told.More = earlier != 0
	for _, e := range entries {
		step, err := pr.step(e, s.ID, figure.Key)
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
	entries, err := pr.Reader.Latest(projections.Filter{Sheet: s.ID, Changed: key, PlayOrder: true, Limit: maxSteps})
	for _, e := range entries {
		c, _ := changeOf(e, s.ID, key)
		steps = append(steps, client.Step{Mention: client.Mention{Seq: e.Seq}, From: c.From, To: c.To})
	}
	return steps, err
}

func changeOf(e *projections.Entry, sheet rules.ID, key rules.Word) (rules.Change, bool) {
	for _, c := range e.Changes {
		if c.Sheet == sheet && c.What == rules.FigureChange && c.Key == key {
			return c, true
		}
	}
	return rules.Change{}, false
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

func (pr Presenter) step(e *projections.Entry, sheet rules.ID, key rules.Word) (step client.Step, err error) {
	if step.Mention, err = pr.Mention(e); err != nil {
		return step, err
	}
	if c, changed := changeOf(e, sheet, key); changed {
		step.From, step.To, step.Text = c.From, c.To, pr.AsOf(e).Change(c).Text
		return step, nil
	}
	// This is the entry that made the sheet, which lists no value as changed.
	st, err := pr.Reader.Corrected(e.Place)
	if err != nil {
		return step, err
	}
	start, _ := pr.Registry.Read(st, st.Sheet(sheet)).Figure(key)
	step.From, step.To, step.Text = start.Value, start.Value, view.SheetAdded.In(pr.Lang)
	return step, nil
}
