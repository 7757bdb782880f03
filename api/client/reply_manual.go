package client

import "letopis/rules"

// Manual is the games' declarations, in one language.
type Manual struct {
	Actions  []Action    `json:"actions"`
	Kinds    []Kind      `json:"kinds"`
	Settings []Parameter `json:"settings"`
	// Games are those that the campaign has added from files. Their actions come first.
	Games []ManualGame `json:"games,omitempty"`
}

// ManualGame describes a game. Its label is the section of its actions.
type ManualGame struct {
	Keyword
	About string    `json:"about,omitempty"`
	Kinds []Keyword `json:"kinds,omitempty"`
}

// Keyword is a word of the grammar.
type Keyword struct {
	ID rules.Word `json:"id"`
	// Typed is how a line in the reader's language spells it. The id is always accepted too.
	Typed string `json:"typed"`
	Label string `json:"label"`
}

// Action describes one action. A name may be declared once for each kind of sheet.
type Action struct {
	Keyword
	// Section is the heading under which a list of actions shows it.
	Section string    `json:"section"`
	Help    string    `json:"help"`
	Usage   string    `json:"usage"`
	Example string    `json:"example"`
	Kinds   []Keyword `json:"kinds,omitempty"`
	// Actor means that it concerns a sheet.
	Actor     bool        `json:"actor"`
	GM        bool        `json:"gm,omitempty"`
	Arguments []Parameter `json:"arguments"`
	// Open means that it takes further arguments, such as the fields of a kind.
	Open bool `json:"open,omitempty"`
}

// Kind describes a kind of sheet.
type Kind struct {
	Keyword
	Fields     []Parameter `json:"fields"`
	ItemFields []Parameter `json:"item_fields,omitempty"`
	Conditions []Keyword   `json:"conditions,omitempty"`
	Modifiable []Keyword   `json:"modifiable,omitempty"`
}

// Parameter describes an argument, a field or a setting.
type Parameter struct {
	Keyword
	Type     rules.Type `json:"type"`
	Help     string     `json:"help,omitempty"`
	Operand  bool       `json:"operand,omitempty"`
	Required bool       `json:"required,omitempty"`
	GM       bool       `json:"gm,omitempty"`
	Many     bool       `json:"many,omitempty"`
	Relative bool       `json:"relative,omitempty"`
	Min      *int64     `json:"min,omitempty"`
	Max      *int64     `json:"max,omitempty"`
	Choices  []Keyword  `json:"choices,omitempty"`
	Default  string     `json:"default,omitempty"`
	// Formula means that it may be given as one, such as 2d6+strength.
	Formula bool `json:"formula,omitempty"`
}
