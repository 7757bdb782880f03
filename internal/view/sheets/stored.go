package sheets

import (
	"letopis/api/client"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/view"
	"letopis/rules"
)

// BaseValues lists the stored numbers of a sheet that its figures change or do not show.
// With them, a post holds all that it takes to make the sheet again.
func (pr Presenter) BaseValues(id string, past client.Past) (told []client.Figure, err error) {
	st, err := pr.StateAt(past)
	if err != nil {
		return nil, err
	}
	s, err := view.FindSheet(st, id)
	if err != nil {
		return nil, err
	}
	pr = Of(pr.Under(st))
	kind, reading := pr.Registry.Kind(s.Kind), pr.Registry.Read(st, s)
	if s.Blank || kind.Notation != nil {
		return nil, nil
	}
	tops := map[rules.Word]bool{}
	for _, f := range reading.Figures {
		if top, ok := spreadsheet.TopOf(kind.Fields, f.Key); ok {
			own, _ := reading.Figure(top.Name)
			tops[top.Name] = len(own.Terms) < 2 // or else the track's top is not the stored one
		}
	}
	fields, builtIn := kind.Fields, pr.Registry.For(nil).Kind(s.Kind).Fields
	if pr.Registry.LivesByCounters(s.Kind) {
		fields = pr.Registry.Fields(s)
	}
	for _, field := range fields {
		stored, apparent := field.On(s), field.Default.Number()
		f, shown := reading.Figure(field.Name)
		if shown {
			apparent = f.Value
		} else if _, known := builtIn.Find(field.Name); !known {
			continue // a game file hides it
		}
		if field.Type == rules.Number && stored != apparent && !tops[field.Name] && !followsAnother(kind, f) {
			told = append(told, pr.figure(s, rules.Figure{Key: field.Name, Value: stored}))
		}
	}
	return told, nil
}

// followsAnother reports a figure that starts from another field and not from its own, as attacks do outside a battle.
func followsAnother(kind *rules.Kind, f rules.Figure) bool {
	if len(f.Terms) == 0 || f.Terms[0].Source == f.Key {
		return false
	}
	_, isField := kind.Fields.Find(f.Terms[0].Source)
	return isField
}
