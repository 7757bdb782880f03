package rules

import (
	"maps"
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

// RenamedKey returns the key among the parameters of a line that has taken the place of one.
func (r *Registry) RenamedKey(in Intent, key Word, params Params) (Word, bool) {
	bare := undelta(key)
	prefix := bare[:strings.LastIndex(string(bare), ".")+1] // as in per-round.hp
	// The line's own kind goes first, as another game may still have the old key.
	candidates := []Word{r.Kind(in.Kind).Renamed[bare[len(prefix):]]}
	if params.index(bare) < 0 {
		for _, kind := range r.kinds {
			candidates = append(candidates, kind.Renamed[bare[len(prefix):]])
		}
	}
	for _, now := range candidates {
		if now != "" && prefix+now != bare && params.index(prefix+now) >= 0 {
			return prefix + now + key[len(bare):], true
		}
	}
	return "", false
}

// Following gives arguments the keys that have taken the place of theirs.
func (r *Registry) Following(in Intent, args Values, params Params) Values {
	for _, key := range slices.Sorted(maps.Keys(args)) {
		if now, renamed := r.RenamedKey(in, key, params); renamed {
			args = args.With(now, args[key]).Without(key)
		}
	}
	return args
}

// FirstID returns the id that one of the parameters had at first, by which dice that are rolled for it are addressed.
func (ps Params) FirstID(key Word) Word {
	if i := ps.index(key); i >= 0 && ps[i].Was != nil {
		return ps[i].Was[0]
	}
	return key
}

// Extension adds to a kind of sheet that another game declares.
type Extension struct {
	Kind Word
	// Extend is given the registry's own copy of the kind. It replaces the lists that it adds to, as those are shared.
	Extend func(k *Kind)
}
