package history

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"letopis/events"
	"letopis/rules"
)

// snapshotEvery bounds how many entries a question about the past replays.
const snapshotEvery = 128

// State returns the state after the last entry.
func (r *Reader) State() (*rules.State, error) { return r.head.states.of(r.public), nil }

// Corrected returns the state just after a place in play order, with every ruling applied.
func (r *Reader) Corrected(through events.Place) (*rules.State, error) {
	if known := r.head.recent.of(r.public).through(through); len(known) > 0 {
		return known[len(known)-1].state, nil
	}
	st, from, err := r.snapshot(false, through)
	if err != nil {
		return nil, err
	}
	plays, err := r.playsIn(from+1, through)
	for _, e := range plays {
		st = rules.Apply(st, e.of(r.public).Effects())
	}
	return st, err
}

// AsSeen returns the state as the table saw it just after an entry was recorded.
// A snapshot follows each ruling, so only original outcomes are replayed.
func (r *Reader) AsSeen(seq rules.Seq) (*rules.State, error) {
	st, from, err := r.snapshot(true, events.PlaceOf(seq))
	if err != nil {
		return nil, err
	}
	for next := seqAt(from) + 1; next <= seq; next++ {
		recorded, err := r.Recorded(next)
		if err != nil {
			return nil, err
		}
		body := r.bodyOf(recorded)
		if body.Ruling != nil && len(body.Ruling.Revisions)+len(body.Ruling.Moves) > 0 {
			return nil, fmt.Errorf("%w: the snapshot after entry %d is missing", ErrDamaged, next)
		}
		st = rules.Apply(st, newEntry(recorded, body).Effects())
	}
	return st, nil
}

func (r *Reader) snapshot(asSeen bool, through events.Place) (*rules.State, events.Place, error) {
	if s, ok := r.head.latest.snapshot(asSeen, through); ok {
		return s.States.of(r.public), s.Place, nil
	}
	st, at, err := r.source.Snapshot(r.public, asSeen, through)
	if st == nil {
		return rules.NewState(), 0, err
	}
	return st, at, err
}

// seqAt returns the last entry that stands at or before a place, unless a ruling has moved it.
func seqAt(place events.Place) rules.Seq { return rules.Seq(place / events.PlaceOf(1)) }

// Earliest returns the first place in play order that any of the entries has.
func (r *Reader) Earliest(seqs []rules.Seq) (events.Place, error) {
	earliest := events.Place(math.MaxInt64)
	for _, seq := range seqs {
		if r.has(seq) {
			earliest = min(earliest, cmp.Or(r.head.Moved[seq], events.PlaceOf(seq)))
		}
	}
	return earliest, nil
}

// Plays returns the play entries from a place on, in play order.
func (r *Reader) Plays(from events.Place) ([]*Entry, error) {
	found, err := r.playsIn(from, math.MaxInt64)
	plays := make([]*Entry, len(found))
	for i, e := range found {
		plays[i] = r.shown(e)
	}
	return plays, err
}

func (r *Reader) playsIn(from, through events.Place) ([]Views[*Entry], error) {
	seqs := numbers(seqAt(max(from, 1)-1)+1, min(seqAt(through), r.Head.Seq))
	seqs = slices.DeleteFunc(seqs, func(seq rules.Seq) bool { return r.head.Moved[seq] != 0 })
	for seq, place := range r.head.Moved {
		if from <= place && place <= through {
			seqs = append(seqs, seq)
		}
	}
	found, err := r.load(seqs, true)
	found = slices.DeleteFunc(found, func(e Views[*Entry]) bool { return !e.of(r.public).IsPlay() })
	slices.SortFunc(found, func(a, b Views[*Entry]) int { return cmp.Compare(a.Whole.Place, b.Whole.Place) })
	return found, err
}
