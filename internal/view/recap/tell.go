package recap

import (
	"fmt"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// The limits of one moment's telling.
const (
	longestHeadline  = 200
	longestNote      = 120
	longestNarration = 400
	mostDetails      = 3
)

// Tell words a moment as its headline, with what made it memorable.
func (pr Presenter) Tell(m *Moment) (string, error) {
	e := m.entry
	switch m.topic {
	case narrationTopic:
		return text.Join(": ", pr.SheetName(e.Intent.Actor), text.Excerpt(e.Intent.Args[rules.PublicText].Text(), longestNarration)), nil
	case rulingTopic:
		headline, err := pr.Headline(e)
		return text.Join(" — ", text.Excerpt(headline, longestHeadline), text.Excerpt(e.Note, longestNote)), err
	}
	var details []string
	for _, flag := range m.flags {
		details = append(details, pr.Registry.Words(e.Intent).Label(flag, pr.Lang))
	}
	for _, step := range pr.Steps(e) {
		if slices.Contains(m.results, step.Result) {
			details = append(details, text.Excerpt(step.Headline, longestHeadline))
		}
	}
	if details = append(details, pr.consequences(m)...); len(details) > mostDetails {
		details = append(details[:mostDetails], "…")
	}
	headline := text.Excerpt(pr.Event(e), longestHeadline)
	if details == nil {
		return headline, nil
	}
	return headline + " (" + text.Join("; ", details...) + ")", nil
}

// consequences names a sheet only when it is not the one last spoken of.
func (pr Presenter) consequences(m *Moment) (told []string) {
	var about rules.ID
	if actors := m.entry.Intent.Actors(); len(actors) == 1 {
		about = actors[0]
	}
	changes := summed(m.changes)
	for _, c := range changes[:min(len(changes), mostDetails+1)] {
		change := pr.Change(c)
		if c.What == rules.ConditionChange {
			if change.Text = change.Label; c.Sheet == about && pr.names(m.entry.Intent, c.Key) {
				continue
			}
		}
		if c.What == rules.FigureChange && !slices.ContainsFunc(m.changes, func(told rules.Change) bool { return told.Key == c.Key }) {
			change.Text = fmt.Sprint(change.Label, " −", c.From-c.To) // no sheet shows the sum
		}
		if c.Sheet != about {
			about, change.Text = c.Sheet, change.Sheet+": "+change.Text
		}
		told = append(told, change.Text)
	}
	return told
}

// names reports whether an intent asks for a condition outright, so that its headline has told it.
func (pr Presenter) names(in rules.Intent, condition rules.Word) bool {
	first, _ := condition.Cut()
	for _, v := range in.Args {
		if v.Word() == first || pr.Vocabulary().SpeltAs(v.Text())(first) {
			return true
		}
	}
	return false
}

// summed makes one figure of several parts of it, such as all the segments that a fall has hurt.
func summed(changes []rules.Change) (all []rules.Change) {
	for _, c := range changes {
		whole, _ := c.Key.Cut()
		i := slices.IndexFunc(all, func(other rules.Change) bool {
			family, _ := other.Key.Cut()
			return c.What == rules.FigureChange && other.What == c.What && other.Sheet == c.Sheet && family == whole
		})
		if i < 0 {
			all = append(all, c)
		} else {
			all[i].Key, all[i].From, all[i].To = whole, all[i].From+c.From, all[i].To+c.To
		}
	}
	return all
}
