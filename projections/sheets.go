package projections

import (
	"slices"

	"letopis/internal/history"
	"letopis/rules"
)

// writeSheets writes the sheets that may read differently after the steps.
func (w *writer) writeSheets(steps []*history.Step) {
	var rows []row
	before, after := steps[0].Before, steps[len(steps)-1].States.Whole
	newRules := w.registry.For(before) != w.registry.For(after)
	for _, s := range after.Sheets {
		if old := before.Sheet(s.ID); old == nil || newRules || rules.MayDiffer(before, after, old, s) {
			rows = append(rows, w.sheetRow(s, w.registry.Read(after, s), false))
		}
	}
	if !slices.Equal(w.saved.Removed.Whole, w.head.Removed.Whole) {
		for _, s := range w.head.Removed.Whole {
			rows = append(rows, w.sheetRow(s, rules.Reading{}, true))
		}
	}
	w.insert(`REPLACE INTO sheets`, rows)
}

type occupant struct {
	Name  string     `json:"name"`
	State rules.Word `json:"state,omitempty"`
}

func (w *writer) sheetRow(s *rules.Sheet, reading rules.Reading, removed bool) row {
	figures, maximums, conditions := rules.Numbers{}, rules.Numbers{}, []string{}
	occupants := map[rules.Word]occupant{}
	for _, f := range reading.Figures {
		if f.Holds != "" {
			occupants[f.Key] = occupant{f.Holds, f.State}
		}
		figures[f.Key] = f.Value
		if f.Max != 0 {
			maximums[f.Key] = f.Max
		}
	}
	for _, m := range reading.Conditions {
		if m.Kind == rules.HomeMade {
			conditions = append(conditions, m.Name)
		} else {
			conditions = append(conditions, string(m.Kind))
		}
	}
	return row{
		w.key, s.ID.String(), s.Name, string(s.Kind), bit(s.Secret), bit(s.Archived), bit(removed),
		list(figures), list(maximums), list(conditions), list(occupants),
	}
}
