package rules

import "slices"

// Scene is one forum thread, with at most one battle.
type Scene struct {
	ID ID `json:"id"`
	// Name is empty for the first scene until it is renamed.
	Name   string      `json:"name,omitempty"`
	Link   string      `json:"link,omitempty"`
	Marks  Marks       `json:"marks,omitempty"`
	Battle *Battle     `json:"battle,omitempty"`
	About  Description `json:"about,omitzero"`
	// Closed means that its thread is finished, and nothing is played in it.
	Closed bool `json:"closed,omitempty"`
	// Deadline is how many seconds a player has for each thing that the scene waits for, or 0.
	Deadline int64 `json:"deadline,omitempty"`
}

// Battle is the order of play in a scene.
type Battle struct {
	ID ID `json:"id"`
	// First is the round that the battle was started at.
	First int64 `json:"first"`
	Round int64 `json:"round"`
	// Since is the entry that opened the round.
	Since  Seq    `json:"since"`
	Acting ID     `json:"acting,omitzero"`
	Seats  []Seat `json:"seats,omitempty"`
	// Tallies are what each sheet has done and suffered, for the battle report.
	Tallies map[ID]Numbers `json:"tallies,omitempty"`
}

// Seat is a sheet's place in a battle. Seats are sorted by initiative and then
// tie-break, highest first; equals stay in the order they came.
type Seat struct {
	Sheet      ID    `json:"sheet"`
	Initiative int64 `json:"initiative,omitempty"`
	Tiebreak   int64 `json:"tiebreak,omitempty"`
	// Acted means that the sheet's turn has come, or gone by, this round.
	Acted bool `json:"acted,omitempty"`
	// Passed means that it went by unopened: the sheet could not act, or joined too late.
	Passed bool `json:"passed,omitempty"`
	// Done means that the sheet has said it has nothing more to do this round.
	Done bool `json:"done,omitempty"`
}

// Played reports that the sheet's turn has been opened this round.
func (s Seat) Played() bool { return s.Acted && !s.Passed }

// Above reports whether this seat goes before another.
func (s Seat) Above(other Seat) bool {
	if s.Initiative != other.Initiative {
		return s.Initiative > other.Initiative
	}
	return s.Tiebreak > other.Tiebreak
}

// Seat finds a sheet's seat. A nil battle has none.
func (b *Battle) Seat(sheet ID) (Seat, bool) {
	if b == nil {
		return Seat{}, false
	}
	return find(b.Seats, func(s Seat) bool { return s.Sheet == sheet })
}

// Involves reports whether a sheet has a seat or anything in the tallies.
func (b *Battle) Involves(sheet ID) bool {
	_, seated := b.Seat(sheet)
	return seated || b.Tallies[sheet] != nil
}

func (b *Battle) seat(seat Seat) {
	i := slices.IndexFunc(b.Seats, func(s Seat) bool { return s.Sheet == seat.Sheet })
	keepsPlace := i >= 0 && !seat.Above(b.Seats[i]) && !b.Seats[i].Above(seat)
	if b.Seats = putAt(b.Seats, seat, i); keepsPlace {
		return
	}
	slices.SortStableFunc(b.Seats, func(x, y Seat) int {
		switch {
		case x.Above(y):
			return -1
		case y.Above(x):
			return 1
		default:
			return 0
		}
	})
}
