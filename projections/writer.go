package projections

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"letopis/internal/base/fault"
	"letopis/internal/history"
	"letopis/rules"
)

// writer works out the statements that bring one campaign's rows from its saved head to another.
// The rows are the same however the entries between them are batched.
type writer struct {
	registry    *rules.Registry
	key         int64
	saved, head *history.Head
	statements  []statement
	// damage is why an entry could not be indexed. It is stored all the same.
	damage *rules.Message

	index index
}

func (s *Store) newWriter(c *campaign, head *history.Head) *writer {
	w := &writer{registry: s.registry, key: c.key, saved: c.saved, head: head}
	if w.saved == nil {
		w.saved = new(history.Head)
	}
	return w
}

func (w *writer) exec(query string, args ...any) {
	w.statements = append(w.statements, statement{query, append(row{w.key}, args...)})
}

func (w *writer) insert(into string, rows []row) {
	w.statements = append(w.statements, insert(into, rows)...)
}

// manySteps are worth a second core. Only a catch-up with the log has so many.
const manySteps = 400

func (w *writer) write() error {
	steps := w.head.StepsAfter(w.saved.Head.Seq)
	var parts errgroup.Group
	if len(steps) < manySteps {
		parts.SetLimit(1)
	}
	checked := *w
	parts.Go(func() error { return errors.Join(checked.writeEntries(steps), checked.writeSnapshots(steps)) })
	parts.Go(func() error { w.writeDerived(steps); return nil })
	if err := parts.Wait(); err != nil {
		return err
	}
	w.statements = append(checked.statements, w.statements...)
	head := *w.head
	if head.Damage == nil {
		head.Damage = w.damage
	}
	cells, err := encode(headColumns(&head))
	w.insert(`REPLACE INTO campaigns`, []row{append(row{w.key}, cells...).withChecksum()})
	return err
}

// writeDerived writes what no decision rests on.
func (w *writer) writeDerived(steps []*history.Step) {
	for _, step := range steps {
		w.guard(step.Recorded.Seq, func() { w.indexStep(step) })
	}
	w.writeIndex()
	w.writeDocket(steps)
	if len(steps) > 0 {
		w.guard(w.head.Head.Seq, func() { w.writeSheets(steps) })
	}
}

// guard is for work that calls a game's own code.
func (w *writer) guard(seq rules.Seq, work func()) {
	err := fault.Guard(func() error {
		work()
		return nil
	})
	if err != nil && w.damage == nil {
		w.damage = whyUnusable(w.head.ID, seq, err)
	}
}

func (w *writer) writeEntries(steps []*history.Step) error {
	var messages, entries []row
	lastWrittenBy := make(map[rules.Seq]*history.Step, len(steps))
	for _, step := range steps {
		messages = append(messages, row{w.key, int64(step.Recorded.Seq), step.Recorded.Message()}.withChecksum())
		lastWrittenBy[step.Recorded.Seq] = step
		for seq := range step.Rewritten {
			lastWrittenBy[seq] = step
		}
	}
	seqs := slices.Sorted(maps.Keys(lastWrittenBy))
	for _, seq := range seqs {
		step := lastWrittenBy[seq]
		rows, err := rowsOf(w.key, cmp.Or(step.Rewritten[seq], step.Entry), func(e *Entry) (row, error) {
			cells, err := encode(entryColumns(e))
			return append(cells, nullIfZero(int64(refersTo(w.registry.For(step.States.Whole), e.Intent))), commandKey(e.Command)), err
		})
		if err != nil {
			return err
		}
		for _, r := range rows {
			entries = append(entries, r.withChecksum())
		}
	}
	w.replace(`entries`, seqs, entries)
	w.insert(`INSERT OR FAIL INTO messages`, messages)
	return nil
}

// replace puts rows in the place of all that a table has for some entries, given in order.
// OR FAIL spares SQLite a journal of each statement; the transaction is rolled back anyway.
func (w *writer) replace(table string, seqs []rules.Seq, rows []row) {
	if len(seqs) > 0 && (seqs[0] <= w.saved.Head.Seq || w.index.written) {
		w.exec(`DELETE FROM `+table+` WHERE campaign = ? AND seq IN (SELECT value FROM json_each(?))`, list(seqs))
	}
	w.insert(`INSERT OR FAIL INTO `+table, rows)
}

// refersTo returns the entry that an intent answers, closes or makes up for, or 0.
func refersTo(registry *rules.Registry, in rules.Intent) rules.Seq {
	if action := registry.Action(in.Action, in.Kind); action != nil {
		for i := range action.Params {
			if p := &action.Params[i]; p.Type == rules.EntryRef && !p.Hidden && in.Args[p.Name].Entry() != 0 {
				return in.Args[p.Name].Entry()
			}
		}
	}
	return 0
}

// rowsOf returns one row for everyone if both views have the same cells, and otherwise one for each.
// So players can read only a row that the public fold has made.
func rowsOf[T comparable](key int64, v history.Views[T], cellsOf func(T) (row, error)) ([]row, error) {
	whole, err := cellsOf(v.Whole)
	public := whole
	if err == nil && v.Public != v.Whole {
		public, err = cellsOf(v.Public)
	}
	if err != nil {
		return nil, err
	}
	rowFor := func(readers audience, cells row) row {
		return append(append(make(row, 0, len(cells)+3), key, readers), cells...)
	}
	if v.Public == v.Whole || slices.EqualFunc(whole, public, sameCell) {
		return []row{rowFor(everyone, whole)}, nil
	}
	return []row{rowFor(gm, whole), rowFor(players, public)}, nil
}

func sameCell(a, b any) bool {
	if x, ok := a.([]byte); ok {
		y, _ := b.([]byte)
		return bytes.Equal(x, y)
	}
	return a == b
}

func (w *writer) writeSnapshots(steps []*history.Step) error {
	compressed := map[*rules.State][]byte{}
	for _, step := range steps {
		for _, s := range step.Snapshots {
			rows, err := rowsOf(w.key, s.States, func(st *rules.State) (row, error) {
				if compressed[st] == nil {
					data, err := json.Marshal(st)
					if err != nil {
						return nil, err
					}
					compressed[st] = compressor.EncodeAll(data, nil)
				}
				return row{bit(s.AsSeen), int64(s.Place), int64(step.Recorded.Seq), compressed[st]}, nil
			})
			if err != nil {
				return err
			}
			for i, r := range rows {
				rows[i] = r.withChecksum()
			}
			w.exec(`DELETE FROM snapshots WHERE campaign = ? AND as_seen = ? AND place = ?`, bit(s.AsSeen), int64(s.Place))
			w.insert(`INSERT OR FAIL INTO snapshots`, rows)
		}
	}
	return nil
}
