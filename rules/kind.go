package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Game is what a package of rules contributes.
type Game struct {
	Name     Word
	Words    *text.Glossary
	Kinds    []Kind
	Actions  []Action
	Settings Params
	// Extensions add to the kinds of the games before it.
	Extensions []Extension
	// FollowUp returns the entry, if any, that the table owes by itself after play in a scene.
	FollowUp func(r *Registry, st *State, scene *Scene) (Intent, bool)
	// Reserved refuses an intent that only a GM may send. See [Registry.Reserved].
	Reserved func(r *Registry, st *State, in Intent) error
	// Joined runs when a sheet of any kind takes a seat in a battle.
	Joined Hook
	// BattleEnded adds the game's part to a battle's report, while the battle still stands.
	BattleEnded func(d *Decision, scene *Scene)
	// Brings lists, in a fixed order, the games that a state adds to the rules by its settings or
	// definitions. It is asked for every decision and reading, so it must be quick. See [Registry.For].
	Brings func(st *State) []AddedGame
	// Title and About present it to a GM who is choosing a game: what it is called, and one sentence.
	Title, About text.Text
	// Story heads its entries in the chronicle. An action without a sentence gets a general one.
	Story Story
	// BattleColumns lay the notes that it adds to a battle's report out as a table.
	BattleColumns []BattleColumn
	// Unsaid is left out when its entries are told.
	Unsaid Unsaid
	// Highlights are the entries that a recap tells.
	Highlights []Highlight
}

// Kind declares a kind of sheet. Every function is optional.
type Kind struct {
	Name Word
	// Fields are what add and adjust can set. Single numbers are stored in the
	// sheet's Numbers and the rest in its Traits. Every kind also has Money.
	Fields Params
	// MoreFields are those that depend on the sheet, such as one for each slot.
	MoreFields func(s *Sheet) Params
	// Range narrows a stored number's declared range where that depends on the sheet.
	Range func(s *Sheet, key Word) (low, high int64, ok bool)
	// RangeIn goes before Range, for a range that the scene's conditions can move.
	// A sheet of such a kind is settled whenever those change.
	RangeIn func(st *State, s *Sheet, key Word) (low, high int64, ok bool)
	// Modifiable are the keys that a home-made rule can modify. The game must
	// count [State.Modifiers] of each wherever it applies.
	Modifiable []Word
	// Renamed maps the ids that fields, item keys and conditions had to those that they have, for a line that is decided again.
	Renamed map[Word]Word
	// Burdens are the numbers and modifiers of which more is worse.
	Burdens []Word
	// ItemFields are the traits that its items can have.
	ItemFields Params
	// ItemDefaults stand for the traits that an item lacks. They are not stored in it.
	ItemDefaults Values
	// Conditions are the built-in ones that the GM can set.
	Conditions []Word
	// Presets give some of those conditions a rule and an end, wherever they are set.
	Presets Marks
	// Earned are the conditions that only play brings about. A home-made one does not take such a name unasked.
	Earned []Word
	// Status are the figures that a one-line status shows, such as a forum signature.
	// Without any it shows the sheet's tracks.
	Status []Word
	// Listed are the figures that a list of sheets shows besides the tracks.
	Listed []Word
	// Picture says how its sheets are drawn. The zero Picture has a bar for each of the first tracks.
	Picture Picture
	// Favourites are the actions that earn a button on a sheet's card, likeliest first.
	Favourites []Word
	// Bottomless lets a sheet that has no money value pay and take any sum.
	Bottomless bool

	// Read derives the effective values. It may look at the sheet, its scene and the
	// settings, but at no other sheet and no tally: only changed sheets are read again.
	Read func(st *State, s *Sheet) Reading
	// Notation writes the sheet as its rulebook does, in lines.
	Notation func(st *State, s *Sheet, lang text.Lang) string
	// Paste reads what Notation writes, and what people write by hand in the same way.
	Paste func(written string) (Pasted, error)
	// Report lays out the sheet's business after a battle. It may look at any sheet.
	Report func(r *Registry, st *State, s *Sheet) Report
	// Offers lists the natural answers to one of the sheet's open rolls.
	Offers func(st *State, s *Sheet, open Mark) []Offer
	// Awaits says what an open roll waits for or holds, where its own words say too little. It may return nil.
	Awaits func(s *Sheet, open Mark) *Message
	// RollName names one of the sheet's rolls for reading, where the name that it is stored under says too little.
	RollName func(r Roll) Word
	// Out reports that the sheet takes no more turns, and no round waits for it.
	Out func(st *State, s *Sheet) bool
	// CountsRounds reports that a round would do something to the sheet which its marks and items do not show.
	CountsRounds func(st *State, s *Sheet) bool
	// Fitted counts the things in a stack that are mounted or installed, and so
	// cannot be given or sold.
	Fitted func(s *Sheet, item Item) int64

	// Created completes a new sheet. The decision's arguments are the fields given.
	Created func(d *Decision, s *Sheet) error
	// Check refuses a sheet that add, adjust, item or a hand-over has left inconsistent.
	Check func(d *Decision, s *Sheet) error
	// Impose sets a built-in condition in place of the plain [Decision.Mark].
	Impose func(d *Decision, s *Sheet, m Mark) error
	// Giving refuses a gift or a payment, in a battle, from a sheet that cannot act. For money the item is zero.
	Giving func(d *Decision, s *Sheet, item Item) error
	// Handling refuses or charges for what a sheet does with an item. Stowing, equipping and dropping are
	// put to it only in a battle. Without it, Giving is asked.
	Handling func(d *Decision, s *Sheet, h Handling) error
	// Treated refuses an item that would be consumed for the sheet's sake, by itself or by another.
	Treated func(d *Decision, s *Sheet, item Item) error
	// Settle runs at the end of every decision that changed the sheet.
	Settle Hook

	// Initiative gives the sheet its seat when the line gives no number.
	Initiative func(d *Decision, s *Sheet) Seat
	// Joined runs when the sheet takes a seat in a battle.
	Joined Hook
	// RoundEnding runs for every sheet in the scene before per-round changes and expiry.
	RoundEnding Hook
	// RoundStarted runs for every sheet in the scene after them.
	RoundStarted Hook
	// TurnStarted runs after the marks that end with that turn's start have gone.
	TurnStarted Hook
	// BattleEnding runs while the battle still stands: for every sheet in the
	// scene when it ends, and for one sheet when that leaves it.
	BattleEnding func(d *Decision, s *Sheet, left bool)
	// Expired runs after one of the sheet's marks has run out.
	Expired func(d *Decision, s *Sheet, m Mark)

	// Words is the glossary of the kind's game. The registry sets it.
	Words *text.Glossary
}

// InStatus reports whether a one-line status shows a figure. A dotted key is a slot or a segment, not a track.
func (k *Kind) InStatus(f Figure) bool {
	if k.Status != nil {
		return slices.Contains(k.Status, f.Key)
	}
	_, slot := f.Key.Cut()
	return f.Max != 0 && slot == ""
}

// ItemTrait is an item's own trait, or else the default.
func (k *Kind) ItemTrait(item Item, key Word) Value {
	if v := item.Traits[key]; !v.IsZero() {
		return v
	}
	return k.ItemDefaults[key]
}

// Harms reports whether adding an amount to a number, or to a roll, is bad for a sheet of the kind.
func (k *Kind) Harms(key Word, n int64) bool {
	return n != 0 && (n > 0) == slices.Contains(k.Burdens, key)
}

// Hook is a kind's part in something that the table does. It cannot refuse.
type Hook func(d *Decision, s *Sheet)

// Run calls the hook if there is one.
func (h Hook) Run(d *Decision, s *Sheet) {
	if h != nil {
		h(d, s)
	}
}

// Offer is an action that a sheet could take now. Required arguments that only
// the player can choose are left out of its intent.
type Offer struct {
	Intent Intent
	// Note says more, such as the cost. It is shown and never stored.
	Note *Message
	// Needs are arguments that this offer takes from the player, though its action does not always.
	Needs []Word
	// Unsure means that the game has not checked it, so it is shown only if the rules let it through.
	// It may need one sheet of its scene, and nothing else.
	Unsure bool
	// Amount is a number that the intent leaves at its least, and Amounts are all that the player could choose.
	Amount  Word
	Amounts []int64
}
