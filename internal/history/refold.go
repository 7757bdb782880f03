package history

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/rules"
)

// revising is play from a ruling's earliest change on, with its stored revisions applied.
type revising struct {
	from  events.Place
	start *rules.State
	// plays are copies in their new order; was holds each as it stood before.
	plays   []*Entry
	was     map[rules.Seq]*Entry
	revised map[rules.Seq]bool
}

// startRevising returns nil for a ruling that changes nothing.
func (f *folded) startRevising(ruling *events.Ruling) (*revising, error) {
	v := &revising{from: math.MaxInt64, revised: map[rules.Seq]bool{}}
	var touched []rules.Seq
	for _, revision := range ruling.Revisions {
		touched, v.revised[revision.Seq] = append(touched, revision.Seq), true
	}
	for _, move := range ruling.Moves {
		// Refolding takes a snapshot for every stretch between the places, however far apart they are.
		if move.Place < 1 || move.Place > events.PlaceOf(f.entry.Seq) {
			return nil, fmt.Errorf("a ruling moves entry %d outside the campaign", move.Seq)
		}
		touched, v.from = append(touched, move.Seq), min(v.from, move.Place)
	}
	if len(touched) == 0 {
		return nil, nil
	}
	earliest, err := f.Earliest(touched)
	if err != nil {
		return nil, err
	}
	v.from = min(v.from, earliest)
	if v.start, err = f.Corrected(v.from - 1); err != nil {
		return nil, err
	}
	stored, err := f.playsIn(v.from, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	v.was = make(map[rules.Seq]*Entry, len(stored)+1)
	for _, both := range stored {
		was := both.of(f.public)
		play := f.rewritten[was.Seq]
		if play == nil {
			play = f.shown(both)
		}
		v.plays, v.was[was.Seq] = append(v.plays, play), was
	}
	if f.entry.IsPlay() {
		v.plays, v.was[f.entry.Seq] = append(v.plays, f.entry), new(Entry)
	}
	return v, v.revise(ruling)
}

func (v *revising) revise(ruling *events.Ruling) error {
	bySeq := make(map[rules.Seq]*Entry, len(v.plays))
	for _, play := range v.plays {
		bySeq[play.Seq] = play
	}
	for _, move := range ruling.Moves {
		if bySeq[move.Seq] == nil {
			return fmt.Errorf("a ruling moves entry %d, which is not play", move.Seq)
		}
		bySeq[move.Seq].Place = move.Place
	}
	for _, revision := range ruling.Revisions {
		play := bySeq[revision.Seq]
		if play == nil {
			return fmt.Errorf("a ruling revises entry %d, which is not play", revision.Seq)
		}
		play.Status, play.Lapse = revision.Status, revision.Lapse
		play.Veil = cmp.Or(revision.Veil, play.Veil)
		if revision.Intent != nil {
			play.Intent = *revision.Intent
		}
		if revision.Outcome != nil {
			play.Outcome, play.Scene, play.DiceFrom = *revision.Outcome, revision.Outcome.Scene, revision.DiceFrom
		}
	}
	slices.SortFunc(v.plays, func(a, b *Entry) int { return cmp.Compare(a.Place, b.Place) })
	return nil
}

// consequences is called once the revised plays have their new changes.
func (f *folded) consequences(v *revising, after *rules.State) Consequences {
	c := Consequences{Changes: f.readings.Changes(f.state, after)}
	for _, play := range v.plays {
		if v.revised[play.Seq] {
			c.Revised = append(c.Revised, Revised{Seq: play.Seq, Before: v.was[play.Seq].standing(), After: play.standing()})
		}
	}
	return c
}

// refold rewrites the entries whose numbers a ruling has moved, and the snapshots among them.
func (f *folded) refold(ruling *events.Ruling) error {
	v, err := f.startRevising(ruling)
	if v == nil || err != nil {
		return err
	}
	st, step, now := v.start, events.PlaceOf(snapshotEvery), events.PlaceOf(f.entry.Seq)
	due := (v.from + step - 1) / step * step
	snapshotsBefore := func(place events.Place) {
		for ; due < place; due += step {
			f.snapshots = append(f.snapshots, snapshot{false, moment{due, st}})
		}
	}
	f.recent = f.recent.through(v.from - 1)
	for _, play := range v.plays {
		if err := budget.Spend(f.ctx); err != nil {
			return err
		}
		snapshotsBefore(play.Place)
		st = f.play(play, st)
		f.recent = f.recent.then(play.Place, st)
		if was := v.was[play.Seq]; v.revised[play.Seq] {
			f.mention(play)
		} else if was.Place != play.Place || was.Battle != play.Battle || !sameChanges(was.Changes, play.Changes) {
			f.rewrite(play)
		}
	}
	snapshotsBefore(now)
	f.snapshots = append(f.snapshots, snapshot{true, moment{now, st}})
	f.entry.Consequences = f.consequences(v, st)
	f.looseEnds, f.removed, f.state = v.looseEnds(f.entry, f.state, st), removedAfter(f.removed, f.state, st), st
	return nil
}

func removedAfter(removed []*rules.Sheet, before, after *rules.State) (still []*rules.Sheet) {
	for _, s := range slices.Concat(removed, before.Sheets) {
		if after.Sheet(s.ID) == nil {
			still = append(still, &rules.Sheet{ID: s.ID, Name: s.Name, Kind: s.Kind, Secret: s.Secret, Unveiled: s.Unveiled})
		}
	}
	return still
}

// Simulate returns an entry as it would be applied next, with the state after it and the entries
// that it would revise. It is quicker than [Reader.Apply], since it reads no other entry's sheets.
func (r *Reader) Simulate(recorded *events.Entry) (e *Entry, after *rules.State, revised []*Entry, err error) {
	f, body := r.startFold(recorded, r.registry.NewReadings())
	if e = f.entry; e.Ruling == nil {
		return e, f.play(e, f.state), nil, nil
	}
	v, err := f.startRevising(body.Ruling)
	if v == nil || err != nil {
		return e, f.state, nil, err
	}
	after = v.start
	for _, play := range v.plays {
		if err := budget.Spend(r.ctx); err != nil {
			return nil, nil, nil, err
		}
		if v.revised[play.Seq] || play == e {
			after, revised = f.play(play, after), append(revised, play)
		} else {
			after = rules.Apply(after, play.Effects())
		}
	}
	e.Consequences = f.consequences(v, after)
	return e, after, revised, nil
}
