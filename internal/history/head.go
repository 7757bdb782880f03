// Package history is a campaign in memory. Its [Head] is an immutable value with all that
// the next line is decided on, and [Reader.Apply] makes the next head from an entry.
// Older entries come from a [Source], by number alone, so that none can go missing unnoticed.
//
// Nothing here decides: stored effects and stored revisions are folded as they are.
package history

import (
	"maps"
	"sync/atomic"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
)

// Campaign is where a campaign's record ends.
type Campaign struct {
	ID   uuid.UUID
	Name string
	Head events.Head
	// Next commits to the key of the entry after Head.
	Next events.Commitment
	// Position is Head's place in the log's stream.
	Position uint64
	// Damage is why no more entries can be added.
	Damage *rules.Message
	Roster Roster
	// Sealed means that some entry has a sealed body.
	Sealed bool
}

// Bookmarks spare a decision from searching the whole history.
type Bookmarks struct {
	// Moved are the places of the entries that do not stand where they were recorded.
	Moved map[rules.Seq]events.Place `json:"moved,omitempty"`
	// Disputes are the open ones, oldest first.
	Disputes []Dispute `json:"disputes,omitempty"`
	// Proposals are the open ones and the latest that have ended, oldest first.
	Proposals []Proposal `json:"proposals,omitempty"`
	// LastOf is the start of each chain of [Entry.Previous].
	LastOf map[rules.Word]rules.Seq `json:"last_of,omitempty"`
	// LastPlayBy has the owner under the zero id.
	LastPlayBy map[uuid.UUID]rules.Seq `json:"last_play_by,omitempty"`
	// Removed are the names and kinds of the sheets that rulings have removed.
	Removed Views[[]*rules.Sheet] `json:"removed,omitzero"`
	// Clocks run for the debts that have a deadline. PausedClocks go on if a player brings theirs back.
	Clocks       []Clock `json:"clocks,omitempty"`
	PausedClocks []Clock `json:"paused_clocks,omitempty"`
}

// Head is a campaign just after one of its entries. Once it is shared, nothing in it changes.
// A Head with only its exported fields is not loaded: see [Reader.Load].
type Head struct {
	Campaign
	Bookmarks

	states Views[*rules.State]
	recent Views[recent]
	latest steps
	// readings is a cache that successive heads share. Whoever uses it takes it out.
	readings *atomic.Pointer[Views[*rules.Readings]]
}

// Loaded reports whether the head has its states.
func (h *Head) Loaded() bool { return h.readings != nil }

// Unloaded returns the head without the states and entries that its source can give back.
func (h *Head) Unloaded() *Head { return &Head{Campaign: h.Campaign, Bookmarks: h.Bookmarks} }

// Bare returns the head with its states alone. Its source must have all its entries.
func (h *Head) Bare() *Head {
	bare := h.Unloaded()
	bare.states, bare.readings = h.states, new(atomic.Pointer[Views[*rules.Readings]])
	return bare
}

// Trimmed returns the head without the older entries that its source has stored.
func (h *Head) Trimmed(stored rules.Seq) *Head {
	trimmed := *h
	trimmed.latest = h.latest.trimmed(stored, 0)
	return &trimmed
}

// StepsAfter returns what the entries after one did. A loaded head has all that its source lacks.
func (h *Head) StepsAfter(seq rules.Seq) []*Step {
	return h.latest[len(h.latest)-int(h.Head.Seq-seq):]
}

// Load returns the reader's head with its states, folded from a snapshot and the entries after it.
func (r *Reader) Load() (_ *Head, err error) {
	h := r.head.Bare()
	end := events.PlaceOf(h.Head.Seq)
	if h.states.Whole, err = r.Corrected(end); err != nil {
		return nil, err
	}
	if h.states.Public = h.states.Whole; h.Sealed {
		h.states.Public, err = r.Public().Corrected(end)
	}
	return h, err
}

// with returns a copy of a map in which the key has the value.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	out := make(map[K]V, len(m)+1)
	maps.Copy(out, m)
	out[key] = value
	return out
}
