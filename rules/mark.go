package rules

// Mark is something temporary on a sheet or a scene: a condition, an open roll,
// or a game's own bookkeeping.
type Mark struct {
	ID    ID        `json:"id"`
	Kind  Word      `json:"kind"`
	Class MarkClass `json:"class"`
	// Name is users' text: the name of a home-made condition or counter, or of
	// the item that a built-in mark concerns.
	Name string `json:"name,omitempty"`
	// Other is the other party: the attacker, the trader, the one who cried.
	Other ID `json:"other,omitzero"`
	// Owes is what the table waits for from the sheet while an open roll stands.
	Owes   Word   `json:"owes,omitempty"`
	Traits Values `json:"traits,omitempty"`
	Rule   Rule   `json:"rule,omitzero"`
	Until  Expiry `json:"until,omitzero"`
	// Lasting keeps an open roll open when a battle in its scene ends. It keeps any other
	// mark that ends with the battle when its sheet only gives up its seat.
	Lasting bool `json:"lasting,omitempty"`
	// Overt shows players its traits, all but [Total], even if a secret had a part in making it.
	Overt bool `json:"overt,omitempty"`
	// Secret keeps a condition or a counter from players, its sheet's player too.
	Secret bool `json:"secret,omitempty"`
	// Own marks a counter that the sheet's player may change.
	Own bool `json:"own,omitempty"`
}

// MarkClass says how a mark is shown and who can remove it.
type MarkClass string

// The classes of mark.
const (
	// Condition is listed on the sheet, and the GM can clear it.
	Condition MarkClass = "condition"
	// OpenRoll is a roll that later entries may rest on, and the GM can close it.
	OpenRoll MarkClass = "open"
	// Counter declares a custom counter.
	Counter MarkClass = "counter"
	// Memo is a game's bookkeeping and is not shown.
	Memo MarkClass = "memo"
)

// Rule is what a condition or an item does, as data.
type Rule struct {
	// Modifiers are added to the values and rolls that a kind lists as Modifiable.
	Modifiers Numbers `json:"modifiers,omitempty"`
	// PerRound is added to stored numbers at each new round.
	PerRound Numbers `json:"per_round,omitempty"`
}

// IsZero reports whether the rule does nothing.
func (r Rule) IsZero() bool { return len(r.Modifiers)+len(r.PerRound) == 0 }

// Expiry ends a mark at whichever of its parts comes first. The zero Expiry never does.
type Expiry struct {
	// Rounds counts the new rounds left: 1 ends with this round, 2 with the next.
	Rounds int64 `json:"rounds,omitempty"`
	// TurnStart ends the mark when that sheet's next turn starts.
	TurnStart ID `json:"turn_start,omitzero"`
	// TurnEnd ends the mark when that sheet's turn next ends. With TurnStart it
	// waits for that start first, which gives "until the end of its next turn".
	TurnEnd ID `json:"turn_end,omitzero"`
	// Battle ends the mark when its sheet's battle ends. A turn implies it.
	Battle bool `json:"battle,omitempty"`
	// Visit ends the mark when the GM opens a new visit in its sheet's scene, or in Other's.
	Visit bool `json:"visit,omitempty"`
	// With ends the mark together with another, which may be on any sheet.
	With ID `json:"with,omitzero"`
}

// Marks are in the order they were made.
type Marks []Mark

// Has reports whether there is a mark of the kind.
func (ms Marks) Has(kind Word) bool { return ms.latest(kind) >= 0 }

// Latest returns the newest mark of the kind.
func (ms Marks) Latest(kind Word) (Mark, bool) {
	if i := ms.latest(kind); i >= 0 {
		return ms[i], true
	}
	return Mark{}, false
}

// latest copies no mark, as they are large. Nor does index.
func (ms Marks) latest(kind Word) int {
	i := len(ms) - 1
	for i >= 0 && (ms[i].Kind != kind || ms[i].Class == Counter) {
		i--
	}
	return i
}

func (ms Marks) index(id ID) int {
	for i := range ms {
		if ms[i].ID == id {
			return i
		}
	}
	return -1
}

// Of returns the marks of the kind. Counters are left out, since users name them.
func (ms Marks) Of(kind Word) Marks {
	var found Marks
	for i := range ms {
		if m := &ms[i]; m.Kind == kind && m.Class != Counter {
			found = append(found, *m)
		}
	}
	return found
}

// Where returns the marks that match.
func (ms Marks) Where(match func(Mark) bool) Marks {
	var found Marks
	for _, m := range ms {
		if match(m) {
			found = append(found, m)
		}
	}
	return found
}

// From returns the mark of the kind that an entry made.
func (ms Marks) From(kind Word, entry Seq) (Mark, bool) {
	return find(ms, func(m Mark) bool { return m.Kind == kind && m.ID.Entry == entry })
}
