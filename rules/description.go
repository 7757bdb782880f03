package rules

// Description is what has been written about a sheet, an item or a scene.
type Description struct {
	// Text is for everyone who sees the thing.
	Text string `json:"text,omitempty"`
	// Note is for the GM alone. No public body holds one.
	Note string `json:"note,omitempty"`
}

// The parts of a description, as the Key of an [OpDescribe].
const (
	PublicText Word = "text"
	GMNote     Word = "gm"
)
