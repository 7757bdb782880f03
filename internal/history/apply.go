package history

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/rules"
)

// Apply returns the head after some entries, each of which follows the one before. If one cannot be
// applied, it returns the head before that entry with the error. The reader's own head stays as it is.
func (r *Reader) Apply(entries ...*events.Entry) (*Head, error) {
	readings := r.head.readings.Swap(nil)
	if readings == nil {
		readings = &Views[*rules.Readings]{r.registry.NewReadings(), r.registry.NewReadings()}
	}
	h := new(*r.head)
	h.latest = h.latest.trimmed(r.source.Stored(), len(entries))
	for _, recorded := range entries {
		var next *Head
		err := fault.Guard(func() (err error) {
			next, err = r.at(h, false).applyOne(recorded, *readings)
			return err
		})
		if err != nil {
			return h, err
		}
		h = next
	}
	h.readings.Store(readings)
	return h, nil
}

func (r *Reader) at(h *Head, public bool) *Reader {
	return &Reader{Campaign: &h.Campaign, ctx: r.ctx, registry: r.registry, head: h, source: r.source, public: public, kept: r.kept}
}

func (r *Reader) applyOne(recorded *events.Entry, readings Views[*rules.Readings]) (*Head, error) {
	if err := recorded.Follows(r.Head); err != nil {
		return nil, err
	}
	h := new(*r.head)
	h.Head, h.Next, h.Sealed = recorded.Head(), recorded.Next, h.Sealed || len(recorded.Sealed) > 0
	if record := recorded.Body.Record; record != nil {
		h.Name, h.Roster = NameAfter(h.Name, record), h.Roster.after(record)
	}
	h.Roster = h.Roster.withNewSheets(recorded.Body)

	whole, err := r.fold(recorded, readings.Whole)
	public := whole
	if err == nil && h.Sealed {
		public, err = r.at(r.head, true).fold(recorded, readings.Public)
	}
	if err != nil {
		return nil, err
	}
	step, err := r.join(recorded, whole, public)
	if err != nil {
		return nil, err
	}
	step.Roster = h.Roster
	h.states, h.recent, h.latest = step.States, Views[recent]{whole.recent, public.recent}, append(h.latest, step)
	h.Removed = Views[[]*rules.Sheet]{whole.removed, public.removed}
	h.Bookmarks = h.marking(whole.entry)
	h.Clocks, h.PausedClocks = r.clocksAfter(whole.entry, h.Roster, public.state)

	after := r.at(h, false)
	if h.Disputes, err = after.disputesAfter(step); err == nil {
		step.Reworded, err = after.reworded(step)
	}
	return h, err
}

// NameAfter is what a campaign is called after a record.
func NameAfter(name string, record *events.Record) string {
	switch record.Type {
	case events.Founded:
		return record.Name
	case events.Renamed, events.Rekeyed:
		return cmp.Or(record.Name, name)
	default:
		return name
	}
}

var errViewsDiffer = errors.New("its sealed and public bodies revise different entries")

// join makes one step of what an entry did in each view.
func (r *Reader) join(recorded *events.Entry, whole, public *folded) (*Step, error) {
	step := &Step{
		Recorded: recorded, Entry: Views[*Entry]{whole.entry, public.entry},
		Before: r.head.states.Whole, States: Views[*rules.State]{whole.state, public.state}, LooseEnds: whole.looseEnds,
	}
	if len(recorded.Sealed) == 0 && sameChanges(whole.entry.Changes, public.entry.Changes) && whole.entry.Battle == public.entry.Battle && whole.entry.Verb == "" {
		step.Entry.Public = whole.entry // which halves the memory and the work of storing it
	}
	if len(whole.snapshots) != len(public.snapshots) {
		return nil, errViewsDiffer
	}
	for i, s := range whole.snapshots {
		step.Snapshots = append(step.Snapshots, Snapshot{s.asSeen, s.place, Views[*rules.State]{s.state, public.snapshots[i].state}})
	}
	if len(whole.rewritten)+len(public.rewritten) == 0 {
		return step, nil
	}
	seqs := slices.AppendSeq(slices.Collect(maps.Keys(whole.rewritten)), maps.Keys(public.rewritten))
	slices.Sort(seqs)
	before, err := r.load(slices.Compact(seqs), false)
	step.Rewritten, step.Was = make(map[rules.Seq]Views[*Entry], len(before)), make(map[rules.Seq]Views[*Entry], len(before))
	for _, was := range before {
		now, seq := was, was.Whole.Seq
		if e := whole.rewritten[seq]; e != nil {
			now.Whole = e
		}
		if e := public.rewritten[seq]; e != nil {
			now.Public = e
		}
		step.Rewritten[seq], step.Was[seq] = now, was
	}
	return step, err
}

func sameChanges(a, b []rules.Change) bool {
	return slices.EqualFunc(a, b, func(x, y rules.Change) bool {
		return x.Sheet == y.Sheet && x.What == y.What && x.Key == y.Key && x.Name == y.Name && x.From == y.From && x.To == y.To &&
			x.Was.Equal(y.Was) && x.Now.Equal(y.Now)
	})
}

// marking returns the bookmarks with a new entry's.
func (b Bookmarks) marking(e *Entry) Bookmarks {
	if name := e.series(); name != "" {
		b.LastOf = with(b.LastOf, name, e.Seq)
	}
	if e.IsPlay() && e.Verb == "" && !e.Author.Table {
		b.LastPlayBy = with(b.LastPlayBy, e.Author.Member, e.Seq)
	}
	b.Proposals = proposalsAfter(b.Proposals, e)
	if e.Ruling != nil && e.Ruling.Moves != nil {
		moved := map[rules.Seq]events.Place{}
		maps.Copy(moved, b.Moved)
		for _, move := range e.Ruling.Moves {
			if moved[move.Seq] = move.Place; move.Place == events.PlaceOf(move.Seq) {
				delete(moved, move.Seq)
			}
		}
		b.Moved = moved
	}
	return b
}
