package projections

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"

	"letopis/events"
	"letopis/rules"
)

// refolding is play from a ruling's earliest change on, with its stored revisions
// applied. Nothing is decided here.
type refolding struct {
	from  events.Place
	start *rules.State
	// plays are in their new order; was holds each as it stood before.
	plays   []*Entry
	was     map[rules.Seq]Entry
	revised map[rules.Seq]bool
}

// startRefolding returns nil for a ruling that changes nothing.
func (r *Reader) startRefolding(e *Entry, ruling *events.Ruling) (*refolding, error) {
	f := &refolding{from: math.MaxInt64, was: map[rules.Seq]Entry{}, revised: map[rules.Seq]bool{}}
	var touched []rules.Seq
	for _, revision := range ruling.Revisions {
		touched, f.revised[revision.Seq] = append(touched, revision.Seq), true
	}
	for _, move := range ruling.Moves {
		// Refolding saves a snapshot for every stretch between the places, however far apart they are.
		if move.Place < 1 || move.Place > events.PlaceOf(e.Seq) {
			return nil, fmt.Errorf("a ruling moves entry %d outside the campaign", move.Seq)
		}
		touched, f.from = append(touched, move.Seq), min(f.from, move.Place)
	}
	if len(touched) == 0 {
		return nil, nil
	}
	earliest, err := r.Earliest(touched)
	if err != nil {
		return nil, err
	}
	f.from = min(f.from, earliest)
	if f.start, err = r.Corrected(f.from - 1); err != nil {
		return nil, err
	}
	if f.plays, err = r.Plays(f.from); err != nil {
		return nil, err
	}
	for _, play := range f.plays {
		f.was[play.Seq] = *play
	}
	if e.IsPlay() {
		f.plays = append(f.plays, e)
	}
	return f, f.revise(ruling)
}

func (f *refolding) revise(ruling *events.Ruling) error {
	bySeq := make(map[rules.Seq]*Entry, len(f.plays))
	for _, play := range f.plays {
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
	slices.SortFunc(f.plays, func(a, b *Entry) int { return cmp.Compare(a.Place, b.Place) })
	return nil
}

// consequences is called once the revised plays have their new changes.
func (r *Reader) consequences(f *refolding, after *rules.State) (Consequences, error) {
	before, err := r.State()
	if err != nil {
		return Consequences{}, err
	}
	c := Consequences{Changes: r.changes(before, after)}
	for _, play := range f.plays {
		if was := f.was[play.Seq]; f.revised[play.Seq] {
			c.Revised = append(c.Revised, Revised{Seq: play.Seq, Before: was.standing(), After: play.standing()})
		}
	}
	return c, nil
}

func (w *writer) addRuling(e *Entry, ruling *events.Ruling) {
	// A sheet that this ruling removes must have its name in the table first.
	w.saveSheets()
	var f *refolding
	if w.err == nil {
		f, w.err = w.startRefolding(e, ruling)
	}
	if f == nil || w.err != nil {
		return
	}
	st := w.refold(f, e)
	if w.err == nil {
		e.Consequences, w.err = w.consequences(f, st)
	}
	w.noteLooseEnds(e, f, w.state, st)
	w.state = st
	w.saveSnapshot(true, events.PlaceOf(e.Seq), st)
	for _, play := range f.plays {
		if f.revised[play.Seq] {
			w.mention(play, e)
			w.index(play, w.wordsOf(play))
		}
	}
}

// refold rewrites the entries whose numbers have moved, and the snapshots among them.
func (w *writer) refold(f *refolding, ruling *Entry) *rules.State {
	st, step := f.start, events.PlaceOf(snapshotEvery)
	due := (f.from + step - 1) / step * step
	snapshotsBefore := func(place events.Place) {
		for ; due < place; due += step {
			w.saveSnapshot(false, due, st)
		}
	}
	w.recent = w.recent.through(f.from - 1)
	for _, play := range f.plays {
		snapshotsBefore(play.Place)
		st = w.play(play, st)
		w.recent = w.recent.then(play.Place, st)
		was := f.was[play.Seq]
		same := !f.revised[play.Seq] && was.Place == play.Place && was.Battle == play.Battle && sameChanges(was.Changes, play.Changes)
		if !same && play != ruling {
			w.saveEntry(play)
		}
	}
	snapshotsBefore(events.PlaceOf(ruling.Seq))
	return st
}

func sameChanges(a, b []rules.Change) bool {
	return slices.EqualFunc(a, b, func(x, y rules.Change) bool { return reflect.DeepEqual(x, y) })
}

// Foresee returns an entry as it would be projected next, with the state after it and
// the entries that it would revise. It writes nothing.
func (r *Reader) Foresee(recorded *events.Entry) (e *Entry, after *rules.State, revised []*Entry, err error) {
	body := r.bodyOf(recorded)
	e = newEntry(recorded, body)
	if after, err = r.State(); err != nil {
		return nil, nil, nil, err
	}
	if e.Record != nil {
		e.Consequences.Roster = r.Roster.changeBy(e.Record)
	}
	if e.Ruling == nil {
		return e, r.play(e, after), nil, nil
	}
	f, err := r.startRefolding(e, body.Ruling)
	if f == nil || err != nil {
		return e, after, nil, err
	}
	after = f.start
	for _, play := range f.plays {
		if f.revised[play.Seq] || play == e {
			after, revised = r.play(play, after), append(revised, play)
		} else {
			after = rules.Apply(after, play.Effects())
		}
	}
	e.Consequences, err = r.consequences(f, after)
	return e, after, revised, err
}
