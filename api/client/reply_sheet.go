package client

import "letopis/rules"

// Sheet is a sheet as today's rules read it.
type Sheet struct {
	ID        string     `json:"id"`
	Name      string     `json:"name"`
	Aliases   []string   `json:"aliases,omitempty"`
	Kind      rules.Word `json:"kind"`
	KindLabel string     `json:"kind_label"`
	Scene     string     `json:"scene"`
	Archived  bool       `json:"archived,omitempty"`
	Seat      *Seat      `json:"seat,omitempty"`
	// Player is the member who plays it, and Mine says that the viewer may act for it.
	Player string `json:"player,omitempty"`
	Mine   bool   `json:"mine,omitempty"`
	// Secret means that only a GM sees more than its name.
	Secret bool `json:"secret,omitempty"`
	// Description is for everyone who sees it, and may have line breaks. Only a GM is given the GMNote.
	Description string `json:"description,omitempty"`
	GMNote      string `json:"gm_note,omitempty"`
	// Offstage means that only a GM knows of it.
	Offstage bool `json:"offstage,omitempty"`
	// Visits are the scenes in which it is a guest.
	Visits []string `json:"visits,omitempty"`
	// Values are the effective numbers by key. Figures are the same, in order and with their working.
	Values     map[rules.Word]int64 `json:"values"`
	Figures    []Figure             `json:"figures"`
	Traits     []Trait              `json:"traits,omitempty"`
	Conditions []Condition          `json:"conditions"`
	Items      []Item               `json:"items"`
	// Lines are those that the sheet has saved as buttons.
	Lines []SavedLine `json:"lines,omitempty"`
	// Open are the rolls that later entries can still rest on.
	Open []OpenRoll `json:"open,omitempty"`
	// Back offers its return, if it is away and the viewer may act for it.
	Back  []Offer  `json:"back,omitempty"`
	Notes []string `json:"notes,omitempty"`
	// Notation is the sheet as its rulebook writes it, in lines.
	Notation string `json:"notation,omitempty"`
	// Workshop means that the sheet has repairs or trade to show.
	Workshop bool `json:"workshop,omitempty"`
}

// Seat is a sheet's place in a battle.
type Seat struct {
	Initiative int64 `json:"initiative"`
	Acting     bool  `json:"acting,omitempty"`
	Done       bool  `json:"done,omitempty"`
	// Due means that the round still waits for the sheet: it is not done, away or out of the fight.
	Due bool `json:"due,omitempty"`
}

// Figure is one effective number.
type Figure struct {
	Key        rules.Word `json:"key"`
	Label      string     `json:"label"`
	Group      rules.Word `json:"group,omitempty"`
	GroupLabel string     `json:"group_label,omitempty"`
	Value      int64      `json:"value"`
	// Max is the top of a track.
	Max int64 `json:"max,omitempty"`
	// Min is the lower end of a track or a counter.
	Min int64 `json:"min,omitempty"`
	// Terms add up to Value. A figure that is simply its stored number has none.
	Terms []Term `json:"terms,omitempty"`
	// Holds is what occupies a slot, and State is how that fares.
	Holds      string     `json:"holds,omitempty"`
	State      rules.Word `json:"state,omitempty"`
	StateLabel string     `json:"state_label,omitempty"`
	// Drawn marks a figure that is there to draw a grid or a gauge from. A plain list leaves it out.
	Drawn bool `json:"drawn,omitempty"`
	// Status marks a figure that a one-line status shows.
	Status bool `json:"status,omitempty"`
	// Listed marks one that a list of sheets shows even if it is no track.
	Listed bool `json:"listed,omitempty"`
	// Secret marks a counter that only a GM sees.
	Secret bool `json:"secret,omitempty"`
	// Own marks a counter that the sheet's player may change.
	Own bool `json:"own,omitempty"`
}

// Trait is a field that is not a number.
type Trait struct {
	Key   rules.Word `json:"key"`
	Label string     `json:"label"`
	Value string     `json:"value"`
}

// Condition is a condition on a sheet or a scene. A home-made one has its name as its id.
type Condition struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Other is the other party, such as who caused it.
	Other string `json:"other,omitempty"`
	// Effect lists its modifiers and its change per round.
	Effect string `json:"effect,omitempty"`
	// Until says when it ends by itself.
	Until string    `json:"until,omitempty"`
	Entry rules.Seq `json:"entry,omitempty"`
	// Secret means that only a GM sees it.
	Secret bool `json:"secret,omitempty"`
}

// Item is a stack of one thing.
type Item struct {
	Name string `json:"name"`
	Qty  int64  `json:"qty"`
	// Secret means that only a GM sees it.
	Secret bool    `json:"secret,omitempty"`
	Traits []Trait `json:"traits,omitempty"`
	Effect string  `json:"effect,omitempty"`
	Until  string  `json:"until,omitempty"`
	// Stowed means that its Effect is suspended, and that it is no weapon.
	Stowed bool `json:"stowed,omitempty"`
	// Charges are counted for the whole stack. Traits say the same for reading.
	Charges *Charges `json:"charges,omitempty"`
	// OnUse is what consuming it adds to each number: a whole number or dice.
	OnUse map[rules.Word]string `json:"on_use,omitempty"`
	// Uses are those of consume, reload, stow, equip and drop that suit it as it is. The rules may still refuse them.
	Uses []rules.Word `json:"uses,omitempty"`
	// Description is for everyone who sees it, and may have line breaks. Only a GM is given the GMNote.
	Description string `json:"description,omitempty"`
	GMNote      string `json:"gm_note,omitempty"`
}

// Charges are the attacks or uses in a stack.
type Charges struct {
	Left int64 `json:"left"`
	Max  int64 `json:"max"`
}

// SavedLine is a line that a sheet keeps under a name.
type SavedLine struct {
	Name string `json:"name"`
	Line string `json:"line"`
	// Press is the line that sends it.
	Press string `json:"press"`
}

// OpenRoll is a roll that is still open.
type OpenRoll struct {
	Entry rules.Seq  `json:"entry"`
	Kind  rules.Word `json:"kind"`
	Label string     `json:"label"`
	// Other is the other party, such as the attacker.
	Other  string  `json:"other,omitempty"`
	Owes   string  `json:"owes,omitempty"`
	Offers []Offer `json:"offers,omitempty"`
}

// Why explains one number of a sheet.
type Why struct {
	Sheet  string `json:"sheet"`
	Figure Figure `json:"figure"`
	// Steps are the latest entries that changed it, in play order.
	Steps []Step `json:"steps"`
	// More means that earlier entries changed it too.
	More bool `json:"more,omitempty"`
}

// Step is one change to a number.
type Step struct {
	Mention
	From int64 `json:"from"`
	To   int64 `json:"to"`
}

// AboveMin is how far the figure is from its lower end.
func (f Figure) AboveMin() int64 { return f.Value - f.Min }

// Span is the length of its track, which is not above 0 if it has no top.
func (f Figure) Span() int64 {
	if f.Max == 0 {
		return 0
	}
	return f.Max - f.Min
}
