package forms

import (
	"slices"

	"letopis/events"
	"letopis/internal/decide/ruling"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// mostKeepable is how many of the latest entries a rewind's form has boxes for. A line can name any.
const mostKeepable = 100

// rewindsAll reports a form that has every scene ticked.
func rewindsAll(q FormQuery, in rules.Intent) bool {
	return slices.Contains(q.Given[allKey], view.Yes.EN) || (!q.Whole && in.Args[allKey].Flag())
}

// keepable lists the entries that a rewind would remove, in play order.
func (pr Presenter) keepable(to rules.Seq, everyScene bool) (options []rules.Option, err error) {
	target, err := ruling.Find(pr.Reader, to)
	if err != nil {
		return nil, err
	}
	filter := projections.Filter{Scene: target.Scene, PlayOrder: true, Limit: mostKeepable}
	if everyScene || len(pr.Now.Scenes) == 1 {
		filter.Scene = rules.ID{}
	}
	later, err := pr.Reader.Latest(filter)
	for _, e := range later {
		if e.IsPlay() && e.Place > target.Place && e.Status == events.Standing {
			options = append(options, rules.Option{Value: rules.EntryValue(e.Seq), Label: new(entryTold.With(e.Seq, pr.Event(e)))})
		}
	}
	return options, err
}
