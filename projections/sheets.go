package projections

import "letopis/rules"

// saveSheets brings the sheets table from the saved state to the current one.
func (w *writer) saveSheets() {
	for _, s := range w.state.Sheets {
		if old := w.saved.Sheet(s.ID); old == nil || rules.MayDiffer(w.saved, w.state, old, s) {
			w.saveSheet(s)
		}
	}
	for _, old := range w.saved.Sheets {
		if w.state.Sheet(old.ID) == nil {
			w.exec(`UPDATE sheets SET removed = 1 WHERE campaign = ? AND id = ?`, w.key, old.ID.String())
		}
	}
	w.saved = w.state
}

type occupant struct {
	Name  string     `json:"name"`
	State rules.Word `json:"state,omitempty"`
}

func (w *writer) saveSheet(s *rules.Sheet) {
	reading := w.readings.Read(w.state, s)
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
	w.exec(`REPLACE INTO sheets VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)`, w.key, s.ID.String(), s.Name, s.Kind, s.Secret, s.Archived,
		asJSON(&figures), asJSON(&maximums), asJSON(&conditions), asJSON(&occupants))
}
