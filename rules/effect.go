package rules

// Effect is one change to the state. Op says which of the other fields it uses.
type Effect struct {
	Op    Op    `json:"op"`
	Sheet ID    `json:"sheet,omitzero"`
	Scene ID    `json:"scene,omitzero"`
	ID    ID    `json:"id,omitzero"`
	Key   Word  `json:"key,omitempty"`
	N     int64 `json:"n,omitempty"`
	Value Value `json:"value,omitzero"`
	// Secret marks an effect on an offstage sheet or a secret part. No public body holds one.
	Secret bool `json:"secret,omitempty"`

	New        *Sheet      `json:"new,omitempty"`
	Item       *Item       `json:"item,omitempty"`
	Mark       *Mark       `json:"mark,omitempty"`
	Seat       *Seat       `json:"seat,omitempty"`
	Definition *Definition `json:"definition,omitempty"`
	Game       *GameFile   `json:"game,omitempty"`
}

// Op is a kind of effect. Entries store these, so none is ever renamed or changed.
type Op string

// The effects on a sheet.
const (
	OpAddSheet Op = "add-sheet" // New becomes a sheet
	OpNumber   Op = "number"    // N is added to Sheet's number Key
	OpTrait    Op = "trait"     // Sheet's trait Key becomes Value, or goes if that is empty
	OpName     Op = "name"      // Sheet is called Value's first text, with the rest as aliases
	OpMove     Op = "move"      // Sheet goes to Scene
	OpGuest    Op = "guest"     // Sheet is a guest in Scene if N is 1, and no longer if it is 0
	OpShow     Op = "show"      // New replaces the sheet with its id, or becomes a sheet if there is none
	OpArchive  Op = "archive"   // Sheet is archived if N is 1, and restored if it is 0
	OpItem     Op = "item"      // Sheet gains Item, or its stack takes all of Item but the quantity
	OpQty      Op = "qty"       // N is added to Sheet's stack ID, which goes at 0
	OpMark     Op = "mark"      // Sheet, or else Scene, gains Mark or has it replaced
	OpUnmark   Op = "unmark"    // Sheet, or else Scene, loses mark ID
)

// The effects on how a sheet uses things.
const (
	OpStow     Op = "stow"      // Sheet's stack ID is stowed if N is 1, and equipped if it is 0
	OpCharges  Op = "charges"   // N is added to the charges left in Sheet's stack ID
	OpSaveLine Op = "save-line" // Sheet saves Value's second text under its first, or forgets that name if there is no second
)

// OpDescribe makes Value the part Key of the description of Sheet's stack ID, or else of Sheet, or else of Scene.
const OpDescribe Op = "describe"

// The effects on the table.
const (
	OpScene     Op = "scene"      // Scene is made or changed; Value holds its name and link
	OpClose     Op = "close"      // Scene is closed if N is 1, and reopened if it is 0
	OpDeadline  Op = "deadline"   // Scene's deadline becomes N seconds, or goes if that is 0
	OpSetting   Op = "setting"    // the setting Key becomes Value
	OpDefine    Op = "define"     // Definition is remembered
	OpGame      Op = "game"       // Game comes into play, in place of its earlier version
	OpClaim     Op = "claim"      // the forum roll in Value becomes the dice of entry ID
	OpBattle    Op = "battle"     // battle ID starts in Scene at round N
	OpEndBattle Op = "end-battle" // Scene's battle ends
	OpSeat      Op = "seat"       // Scene's battle gains Seat or has it replaced
	OpUnseat    Op = "unseat"     // Sheet leaves Scene's battle
	OpRound     Op = "round"      // entry ID opens round N in Scene's battle
	OpTurn      Op = "turn"       // Sheet's turn opens in Scene's battle
	OpTally     Op = "tally"      // N is added to Sheet's tally Key in Scene's battle
)

// Subject returns the sheet that the effect concerns, or the zero ID.
func (e Effect) Subject() ID {
	switch {
	case e.New != nil:
		return e.New.ID
	case e.Seat != nil:
		return e.Seat.Sheet
	default:
		return e.Sheet
	}
}
