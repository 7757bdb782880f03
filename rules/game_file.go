package rules

import (
	"slices"
	"strings"
)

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
	// Earlier are the entries that added the versions before it, oldest first.
	Earlier []Seq `json:"earlier,omitempty"`
}

// Entries lists those that added each version, oldest first.
func (f GameFile) Entries() []Seq { return append(slices.Clip(f.Earlier), f.Entry) }

// RenamedKey returns the key among some parameters that has taken the place of one which is gone.
func (r *Registry) RenamedKey(key Word, params Params) (Word, bool) {
	bare, isDelta := strings.CutSuffix(string(key), string(Delta("")))
	if params.index(Word(bare)) >= 0 {
		return "", false
	}
	prefix := bare[:strings.LastIndex(bare, ".")+1] // as in per-round.hp
	for _, kind := range r.kinds {
		now, renamed := kind.Renamed[Word(bare[len(prefix):])]
		if now = Word(prefix) + now; renamed && params.index(now) >= 0 && isDelta {
			return Delta(now), true
		} else if renamed && params.index(now) >= 0 {
			return now, true
		}
	}
	return "", false
}

// Extension adds to a kind of sheet that another game declares.
type Extension struct {
	Kind Word
	// Extend is given the registry's own copy of the kind. It replaces the lists that it adds to, as those are shared.
	Extend func(k *Kind)
}
