package history

import (
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
)

// series follows the links of [Entry.Previous] back to an entry, and returns them oldest first.
func (r *Reader) series(name rules.Word, from rules.Seq) (all []*Entry, err error) {
	for seq := r.head.LastOf[name]; seq >= max(from, 1); seq = all[len(all)-1].Previous {
		e, err := r.loadOne(seq)
		if err != nil {
			return nil, err
		}
		all = append(all, r.shown(e))
	}
	slices.Reverse(all)
	return all, nil
}

// Rulings returns the rulings of a kind from an entry on, overturned ones too, oldest first.
func (r *Reader) Rulings(verb events.Verb, from rules.Seq) ([]*Entry, error) {
	return r.series(rules.Word(verb), from)
}

// Import is the rolls that one entry took from a forum thread.
type Import struct {
	Seq   rules.Seq
	Rolls []rules.ForumRoll
}

// Imports returns those that stand, oldest first.
func (r *Reader) Imports() (imports []*Import, err error) {
	all, err := r.series(rules.ForumImport, 0)
	for _, e := range all {
		if e.Status == events.Standing {
			imports = append(imports, &Import{e.Seq, e.Intent.Thread})
		}
	}
	return imports, err
}

// Mentions returns the rulings and records that named or revised an entry, oldest first.
func (r *Reader) Mentions(seq rules.Seq) ([]*Entry, error) {
	e, err := r.Entry(seq)
	if e == nil {
		return nil, err
	}
	return r.Entries(e.MentionedBy)
}

// RulingsOn returns the numbers of the rulings that named or revised an entry, oldest first.
func (r *Reader) RulingsOn(seq rules.Seq) (rulings []*rules.Seq, err error) {
	mentions, err := r.Mentions(seq)
	for _, e := range mentions {
		if e.Ruling != nil {
			rulings = append(rulings, &e.Seq)
		}
	}
	return rulings, err
}

// PlayedAfter returns the first play entry recorded after seq in a scene, or in any
// scene if that is zero. It returns nil if there is none.
func (r *Reader) PlayedAfter(seq rules.Seq, scene rules.ID) (*Entry, error) {
	for e, err := range r.from(seq + 1) {
		if err != nil || (e.IsPlay() && (scene.IsZero() || e.Scene == scene)) {
			return e, err
		}
	}
	return nil, nil
}

// LastPlayBy returns the latest play entry that a member made, or nil.
func (r *Reader) LastPlayBy(member uuid.UUID) (*Entry, error) {
	return r.Entry(r.head.LastPlayBy[member])
}

// RemovedSheets returns the names and kinds of the sheets that rulings have removed.
func (r *Reader) RemovedSheets() ([]*rules.Sheet, error) { return r.head.Removed.of(r.public), nil }

// Commanded returns the entry that a command made, if it is among those that the head holds.
func (h *Head) Commanded(command uuid.UUID) rules.Seq {
	for _, step := range h.latest {
		if step.Recorded.Command == command {
			return step.Recorded.Seq
		}
	}
	return 0
}
