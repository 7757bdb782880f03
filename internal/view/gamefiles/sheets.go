package gamefiles

import (
	"cmp"
	"maps"
	"slices"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/projections"
	"letopis/rules"
)

var (
	renamedTo  = text.Say("{1} → {2}", "{1} → {2}")
	alsoChange = text.Say("{1}, {2} → {3}", "{1}, {2} → {3}")
	notShown   = text.Say("{1} ({2}) is no longer on the sheet", "{1} ({2}) — больше нет в анкете")
)

// SheetChanges tells what a change of rules does to the sheets. A number that is renamed, or
// that the rules no longer have, is stored as one that fell to 0, which is not what a reader should be told.
func (pr Presenter) SheetChanges(changes []rules.Change) []client.Change {
	told := make([]client.Change, 0, len(changes))
	carried := map[int]bool{}
	for i, c := range changes {
		one := pr.Presenter.Change(c)
		switch now := pr.keyNow(c); {
		case carried[i]:
			continue
		case !pr.isGone(c) && (now == c.Key || c.What != rules.ConditionChange):
		case now == c.Key:
			one.Text = pr.Say(notShown, one.Label, c.From)
		default:
			// A new key is listed after all the old ones, unless its number is 0.
			old := string(c.Key) // the rules now label it as they do the new one
			if at := slices.IndexFunc(changes[i:], func(o rules.Change) bool { return o.Sheet == c.Sheet && o.What == c.What && o.Key == now }); at >= 0 {
				c.To, carried[i+at] = changes[i+at].To, true
			}
			c.Key = now
			one = pr.Presenter.Change(c)
			if one.Text = pr.Say(renamedTo, old, one.Label); c.From != c.To && c.What == rules.FigureChange {
				one.Text = pr.Say(alsoChange, one.Text, c.From, c.To)
			}
		}
		told = append(told, one)
	}
	return told
}

// RulingChanges is for a ruling that is no fix. It can still take a file's numbers away, with the version that has them.
func (pr Presenter) RulingChanges(changes []rules.Change) []client.Change {
	told := pr.Changes(changes)
	for i, c := range changes {
		if pr.isGone(c) && !pr.Registry.For(nil).Declares(pr.Now.Sheet(c.Sheet).Kind) {
			told[i].Text = pr.Say(notShown, told[i].Label, c.From)
		}
	}
	return told
}

func (pr Presenter) isGone(c rules.Change) bool {
	s := pr.Now.Sheet(c.Sheet)
	if c.What != rules.FigureChange || c.To != 0 || c.Name != "" || s == nil {
		return false
	}
	_, shown := pr.Registry.Read(pr.Names, s).Figure(c.Key)
	return !shown
}

func (pr Presenter) keyNow(c rules.Change) rules.Word {
	if s := pr.Names.Sheet(c.Sheet); s != nil && c.Name == "" {
		return cmp.Or(pr.Registry.Kind(s.Kind).Renamed[c.Key], c.Key)
	}
	return c.Key
}

// WentOtherwise keeps the revisions in which a reader would see a difference. A mended file revises far
// more: every entry that stores a default or a working, and for a new name every entry that has the old.
func (pr Presenter) WentOtherwise(all []projections.Revised) []projections.Revised {
	sameChange := func(a, b rules.Change) bool {
		return a.Sheet == b.Sheet && a.What == b.What && pr.keyNow(a) == pr.keyNow(b) && a.Name == b.Name && a.From == b.From && a.To == b.To && a.Now.Equal(b.Now)
	}
	sameFigures := func(a, b rules.Numbers) bool {
		return a[rules.Total] == b[rules.Total] && slices.Equal(slices.Sorted(maps.Values(a)), slices.Sorted(maps.Values(b)))
	}
	sameStep := func(a, b history.StepStanding) bool { return a.Result == b.Result && sameFigures(a.Facts, b.Facts) }
	return slices.DeleteFunc(slices.Clone(all), func(r projections.Revised) bool {
		was, now := r.Before, r.After
		return was.Status == now.Status && was.Result == now.Result && slices.Equal(was.Faces, now.Faces) && sameFigures(was.Facts, now.Facts) &&
			slices.EqualFunc(was.Steps, now.Steps, sameStep) && slices.EqualFunc(was.Changes, now.Changes, sameChange)
	})
}
