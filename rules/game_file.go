package rules

// AddGame is the action that brings a game file into play, or a new version of one.
var AddGame = words.Word("game", "Game", "Игра")

// GameFile is the latest version of a game that a campaign keeps in its log.
type GameFile struct {
	// ID is the same for every version of the game.
	ID     string `json:"id"`
	Source string `json:"source"`
	Hash   string `json:"hash"`
	// Entry added this version, and Version counts from 1.
	Entry   Seq `json:"entry"`
	Version int `json:"version"`
}

// Extension adds to a kind of sheet that another game declares.
type Extension struct {
	Kind Word
	// Extend is given the registry's own copy of the kind. It replaces the lists that it adds to, as those are shared.
	Extend func(k *Kind)
}
