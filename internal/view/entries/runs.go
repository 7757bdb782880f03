package entries

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

var badRun = text.Say("a run is 1 to {3} entries, the earlier first, not {1} to {2}",
	"в отрезке может быть от 1 до {3} записей, начиная с более ранней, а не с {1} по {2}")

// Between tells a run of entries in full, both ends included.
func (pr Presenter) Between(first, last rules.Seq) ([]client.Entry, error) {
	if last < first || last-first >= view.MaxPage {
		return nil, fault.Invalid(badRun, first, last, view.MaxPage)
	}
	var run []client.Entry
	for i := range last - first + 1 {
		e, err := pr.Entry(first + i)
		if err != nil {
			return nil, err
		}
		run = append(run, e)
	}
	return run, nil
}

// OwnRolls are the entries after one and through another in which somebody rolled, with the rulings on their rolls.
type OwnRolls struct {
	Entries        []client.Entry
	After, Through rules.Seq
	// More means that there are others after Through.
	More bool
}

// firstRolls is how far back OwnRolls goes when it is not told.
const firstRolls = 10

// OwnRolls tells a sheet's rolls after an entry, a page at most. Without a sheet they
// are the viewer's: those that they made, and those of the sheets handed to them.
func (pr Presenter) OwnRolls(sheet string, after rules.Seq) (OwnRolls, error) {
	f, err := pr.Filter(view.LogQuery{Sheet: sheet, Limit: view.MaxPage})
	if err != nil {
		return OwnRolls{}, err
	}
	told := OwnRolls{After: after, Through: pr.Reader.Head.Seq}
	var own []rules.Seq
	for e, err := range pr.Backward(f) {
		if err != nil {
			return told, err
		}
		if e.Seq <= after || (after == 0 && len(own) == firstRolls) {
			break
		}
		switch mine, err := pr.concernsOwnRoll(e, f.Sheet); {
		case err != nil:
			return told, err
		case mine:
			own = append(own, e.Seq)
		}
	}
	slices.Reverse(own)
	if len(own) > view.DefaultPage {
		own, told.Through, told.More = own[:view.DefaultPage], own[view.DefaultPage-1], true
	}
	if after == 0 && len(own) > 0 {
		told.After = own[0] - 1
	}
	told.Entries = make([]client.Entry, len(own))
	for i, seq := range own {
		if told.Entries[i], err = pr.Entry(seq); err != nil {
			return told, err
		}
	}
	return told, nil
}

func (pr Presenter) concernsOwnRoll(e *projections.Entry, sheet rules.ID) (bool, error) {
	if e.Ruling != nil && !e.IsPlay() && e.Target != 0 {
		target, err := ruling.Find(pr.Reader, e.Target)
		if err != nil {
			return false, err
		}
		return pr.concernsOwnRoll(target, sheet)
	}
	// Imported rolls are on the forum already.
	return e.Action != rules.ForumImport && slices.ContainsFunc(e.Outcome.Rolls, func(r rules.Roll) bool {
		if !sheet.IsZero() {
			return rolledFor(e, r) == sheet
		}
		return pr.IsPlayerOf(rolledFor(e, r)) || (e.Author.Member == pr.Member.ID && !e.Author.Table)
	}), nil
}

// rolledFor takes the actor where a roll names no sheet, as a sealed one does not.
func rolledFor(e *projections.Entry, r rules.Roll) rules.ID {
	if r.Sheet.IsZero() {
		return e.Intent.Actor
	}
	return r.Sheet
}
