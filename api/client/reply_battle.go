package client

import "strconv"

// BattleReport is how a battle came out, with a row for each sheet that did or suffered anything.
type BattleReport struct {
	// Columns head each row's figures.
	Columns []Column    `json:"columns"`
	Rows    []BattleRow `json:"rows"`
	// Notes are those that belong to no row.
	Notes []string `json:"notes,omitempty"`
}

// BattleRow is one sheet's part in a battle.
type BattleRow struct {
	Sheet string `json:"sheet"`
	// Figures has one for each column. It is null where the sheet has none, or the reader may not see it.
	Figures []*int64 `json:"figures"`
	// Aftermath is what it comes out with, such as its conditions.
	Aftermath []Aftermath `json:"aftermath,omitempty"`
}

// FigureTexts writes the figures, with a dash for each that is missing.
func (r BattleRow) FigureTexts() []string {
	texts := make([]string, len(r.Figures))
	for i, n := range r.Figures {
		if texts[i] = "—"; n != nil {
			texts[i] = strconv.FormatInt(*n, 10)
		}
	}
	return texts
}

// Aftermath is one kind of thing that a battle left a sheet with.
type Aftermath struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	// Parts are the items that Text lists, for a face that would not break a line inside one.
	Parts []string `json:"parts,omitempty"`
}
