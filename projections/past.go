package projections

import (
	"database/sql"
	"errors"

	"letopis/events"
	"letopis/rules"
)

// snapshotEvery bounds how many entries a question about the past replays.
const snapshotEvery = 128

// State returns the state after the last entry.
func (r *Reader) State() (st *rules.State, err error) {
	if r.state == nil {
		r.state, r.recent = r.store.remembered(r)
	}
	if r.state == nil {
		if r.state, err = r.Corrected(events.PlaceOf(r.Head.Seq)); err != nil {
			return nil, err
		}
		r.store.remember(r)
	}
	return r.state, nil
}

// Corrected returns the state just after a place in play order, with every ruling applied.
func (r *Reader) Corrected(through events.Place) (*rules.State, error) {
	if r.state == nil {
		r.state, r.recent = r.store.remembered(r)
	}
	if known := r.recent.through(through); len(known) > 0 {
		return known[len(known)-1].state, nil
	}
	st, from, err := r.snapshot(false, through)
	if err != nil {
		return nil, err
	}
	effects, err := collect(r.tx, func(effects *[]rules.Effect) []any { return []any{asJSON(effects)} },
		`SELECT outcome -> 'effects' FROM entries
		 WHERE campaign = ? AND place > ? AND place <= ? AND status = 'standing' ORDER BY place`, r.key, from, through)
	for _, each := range effects {
		st = rules.Apply(st, *each)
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
	for next := rules.Seq(from/events.PlaceOf(1)) + 1; next <= seq; next++ {
		original, err := r.Original(next)
		if err != nil {
			return nil, err
		}
		st = rules.Apply(st, original.Effects())
	}
	return st, nil
}

func (r *Reader) snapshot(asSeen bool, through events.Place) (st *rules.State, at events.Place, err error) {
	err = r.tx.QueryRow(`SELECT state, place FROM snapshots
		WHERE campaign = ? AND as_seen = ? AND place <= ? ORDER BY place DESC LIMIT 1`,
		r.key, asSeen, through).Scan(asJSON(&st), &at)
	if errors.Is(err, sql.ErrNoRows) {
		return rules.NewState(), 0, nil
	}
	return st, at, err
}

func (w *writer) saveSnapshot(asSeen bool, at events.Place, st *rules.State) {
	w.exec(`REPLACE INTO snapshots VALUES (?, ?, ?, ?)`, w.key, asSeen, at, asJSON(&st))
}
