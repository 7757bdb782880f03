package history

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/rules"
)

// folded is what one entry does in one view.
type folded struct {
	*Reader
	readings *rules.Readings
	entry    *Entry
	state    *rules.State
	recent   recent
	removed  []*rules.Sheet
	// rewritten are new copies of the earlier entries that it changes.
	rewritten map[rules.Seq]*Entry
	snapshots []snapshot
	looseEnds []LooseEnd
}

type snapshot struct {
	asSeen bool
	moment
}

func (r *Reader) startFold(recorded *events.Entry, readings *rules.Readings) (*folded, events.Body) {
	body := r.bodyOf(recorded)
	f := &folded{
		Reader: r, readings: readings, entry: newEntry(recorded, body),
		state: r.head.states.of(r.public), recent: r.head.recent.of(r.public), removed: r.head.Removed.of(r.public),
	}
	if f.entry.Previous = r.head.LastOf[f.entry.series()]; body.Record != nil {
		f.entry.Consequences.Roster = r.Roster.changeBy(body.Record)
	}
	return f, body
}

func (r *Reader) fold(recorded *events.Entry, readings *rules.Readings) (*folded, error) {
	f, body := r.startFold(recorded, readings)
	e := f.entry
	if err := cmp.Or(f.noteOnTarget(), f.noteOnEnded()); err != nil {
		return nil, err
	}
	switch {
	case e.Record != nil:
	case e.Ruling != nil:
		if err := f.refold(body.Ruling); err != nil {
			return nil, err
		}
	case e.IsPlay():
		f.state = f.play(e, f.state)
		f.recent = f.recent.then(e.Place, f.state)
	}
	if e.Seq%snapshotEvery == 0 {
		now := moment{events.PlaceOf(e.Seq), f.state}
		f.snapshots = append(f.snapshots, snapshot{false, now}, snapshot{true, now})
	}
	return f, nil
}

// play folds an entry into the state before it, and notes on the entry what that changed.
func (f *folded) play(e *Entry, before *rules.State) *rules.State {
	after := rules.Apply(before, e.Effects())
	e.Changes, e.Battle = nil, 0
	if after != before {
		e.Changes = f.readings.Changes(before, after)
	}
	for _, st := range []*rules.State{before, after} {
		if scene := st.Scene(e.Scene); scene != nil && scene.Battle != nil {
			e.Battle = scene.Battle.ID.Entry
		}
	}
	return after
}

// noteOnTarget files a ruling or a record under the scene of the entry that it concerns, and tells that entry.
func (f *folded) noteOnTarget() error {
	e := f.entry
	if e.Target == 0 {
		return nil
	}
	target, err := f.Entry(e.Target)
	if target == nil {
		return err
	}
	if !e.IsPlay() {
		e.Scene, e.Battle = target.Scene, target.Battle
	}
	switch f.mention(target); e.Verb {
	case rules.Word(events.Overturn):
		target.OverturnedBy = e.Seq
	case rules.Word(events.Posted):
		target.Post = e.Post
	case rules.Word(events.Revealed):
		target.Revealed = true
	}
	return nil
}

func (f *folded) mention(earlier *Entry) {
	if f.rewrite(earlier); !slices.Contains(earlier.MentionedBy, f.entry.Seq) {
		earlier.MentionedBy = append(slices.Clip(earlier.MentionedBy), f.entry.Seq)
	}
}

func (f *folded) rewrite(earlier *Entry) {
	if earlier == f.entry {
		return
	}
	if f.rewritten == nil {
		f.rewritten = map[rules.Seq]*Entry{}
	}
	f.rewritten[earlier.Seq] = earlier
}
