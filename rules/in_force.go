package rules

import (
	"cmp"
	"slices"
	"sync"
)

// AddedGame is a game that a state brings in. See [Game.Brings].
type AddedGame struct {
	// Hash stands for all that the game is built from: equal hashes mean equal games, in any campaign.
	Hash string
	// Build is given the registry that the game is added to. It is called when the hashes are not
	// in the cache, and so must be pure. The game's own Brings is not asked.
	Build func(base *Registry) Game
}

// For returns the rules in force in a state: the games that [NewRegistry] was given, and those that
// the state brings in. Every method that takes a state asks it. Ask it yourself before using one that does not.
func (r *Registry) For(st *State) *Registry {
	base := cmp.Or(r.base, r)
	if base.cache == nil || st == nil {
		return base
	}
	var added []AddedGame
	for i := range base.games {
		if brings := base.games[i].Brings; brings != nil {
			added = append(added, brings(st)...)
		}
	}
	switch {
	case added == nil:
		return base
	case sameHashes(r.hashes, added):
		return r
	default:
		return base.cache.entry(base, added).registry()
	}
}

func sameHashes(hashes []string, added []AddedGame) bool {
	return slices.EqualFunc(hashes, added, func(hash string, game AddedGame) bool { return hash == game.Hash })
}

// maxCached bounds the registries kept for states. Each holds its own copy of every declaration.
const maxCached = 64

// registryCache has the most recently used last.
type registryCache struct {
	mu      sync.Mutex
	entries []*cachedRegistry
}

type cachedRegistry struct {
	hashes []string
	// registry builds it once, outside the cache's lock, so that no campaign waits for another's games.
	registry func() *Registry
}

func (c *registryCache) entry(base *Registry, added []AddedGame) *cachedRegistry {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, e := range slices.Backward(c.entries) {
		if sameHashes(e.hashes, added) {
			c.entries = append(slices.Delete(c.entries, i, i+1), e)
			return e
		}
	}
	if len(c.entries) == maxCached {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	e := &cachedRegistry{}
	for _, game := range added {
		e.hashes = append(e.hashes, game.Hash)
	}
	e.registry = sync.OnceValue(func() *Registry {
		games := slices.Clone(base.games)
		for _, game := range added {
			games = append(games, game.Build(base))
		}
		r := gather(games)
		r.base, r.hashes = base, e.hashes
		return r
	})
	c.entries = append(c.entries, e)
	return e
}
