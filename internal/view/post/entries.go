package post

import (
	"cmp"

	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/rules"
)

// Entries are a run of entries by number. Without Last it is one entry: a roll, a receipt, a ruling or any other.
type Entries struct{ First, Last rules.Seq }

func (run Entries) layOut(w *writer) error {
	entries, err := entries.Of(w.presenter).Between(run.First, cmp.Or(run.Last, run.First))
	for _, e := range entries {
		w.entry(e)
	}
	return err
}

// Log is the page of the log that a query picks.
type Log view.LogQuery

func (q Log) layOut(w *writer) error {
	page, err := entries.Of(w.presenter).Log(view.LogQuery(q))
	if err != nil {
		return err
	}
	w.post.More = page.Earlier != 0
	for _, e := range page.Entries {
		// A page leaves out the history, and a reader must see that a roll was ruled on.
		if err := (Entries{First: e.Seq}).layOut(w); err != nil {
			return err
		}
	}
	return nil
}

// Rolls are the viewer's rolls, or one sheet's, after an entry. Without After they are the latest few.
type Rolls struct {
	Sheet string
	After rules.Seq
}

func (r Rolls) layOut(w *writer) error {
	own, err := entries.Of(w.presenter).OwnRolls(r.Sheet, r.After)
	w.post.After, w.post.Through, w.post.More = own.After, own.Through, own.More
	for _, e := range own.Entries {
		w.entry(e)
	}
	return err
}
