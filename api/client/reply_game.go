package client

import (
	"time"

	"letopis/events"
	"letopis/rules"
)

// Games are the game files of a campaign.
type Games struct {
	InPlay []GameInPlay `json:"in_play"`
	// Shipped are the games that come with Letopis, which a GM can add by name.
	Shipped []Game `json:"shipped"`
}

// Game is what a game file declares, in brief.
type Game struct {
	// ID is the file's game: key. That of a game which ships is also its name.
	ID string `json:"id"`
	// Title is the id, if the file gives none.
	Title      string     `json:"title"`
	About      string     `json:"about,omitempty"`
	Kinds      []GameWord `json:"kinds"`
	Actions    []GameWord `json:"actions"`
	Conditions []GameWord `json:"conditions"`
	// Unreadable means that this version of Letopis finds problems in a file that is in play. A fix mends that.
	Unreadable bool `json:"unreadable,omitempty"`
}

// GameWord is a kind, an action or a condition of a game file.
type GameWord struct {
	ID    rules.Word `json:"id"`
	Label string     `json:"label"`
}

// GameInPlay is a game as its latest version declares it.
type GameInPlay struct {
	Game
	// Versions are those that stand, oldest first.
	Versions []GameVersion `json:"versions"`
}

// GameVersion is one entry that added a game's file.
type GameVersion struct {
	Version int       `json:"version"`
	Entry   rules.Seq `json:"entry"`
	Time    time.Time `json:"time"`
	// Fixes are the rulings that mended it and still stand, oldest first.
	Fixes []Mention `json:"fixes,omitempty"`
}

// GameFile is the text of a game.
type GameFile struct {
	Game
	// Version and Entry are missing for a game that ships and is not the one in play.
	Version int       `json:"version,omitempty"`
	Entry   rules.Seq `json:"entry,omitempty"`
	// Source is the file with its fixes.
	Source string `json:"source"`
}

// GameCheck is what checking a file found.
type GameCheck struct {
	// Problems are empty if the file is sound. Each has its line, its column and that line's text.
	Problems []Remark `json:"problems"`
	// Game is missing if there are problems.
	Game *Game `json:"game,omitempty"`
	// Version is the latest of this game in the campaign, if it is in play.
	Version int `json:"version,omitempty"`
	// Unchanged means that the file is that version's, so there is nothing to add or to fix.
	Unchanged bool `json:"unchanged,omitempty"`
}

// GameChange is what an entry does to a game: it adds a version, mends one, or takes a fix back.
type GameChange struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Version int    `json:"version,omitempty"`
	// Hash is that of the file as the entry leaves it, and Diff compares that with what it replaces.
	// A first version has no Diff. A page of the log leaves both out, unless it is the ruling history.
	Hash events.Hash `json:"hash,omitempty"`
	Diff []DiffLine  `json:"diff,omitempty"`
	// MoreLines counts the changed lines that Diff has no room for.
	MoreLines int `json:"more_lines,omitempty"`
}

// DiffLine is one line of a file that changed, or one beside it.
type DiffLine struct {
	Change LineChange `json:"change" enum:"kept,removed,added"`
	// Line is its number in the new file, or in the old one if it was removed.
	Line int    `json:"line"`
	Text string `json:"text"`
	// Gap means that unchanged lines are left out before it.
	Gap bool `json:"gap,omitempty"`
}

// LineChange says what became of a line of a file.
type LineChange string

// What can become of a line.
const (
	LineKept    LineChange = "kept"
	LineRemoved LineChange = "removed"
	LineAdded   LineChange = "added"
)
