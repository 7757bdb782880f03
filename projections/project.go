package projections

import (
	"context"
	"database/sql"
	"errors"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Logged is one message of the log's stream.
type Logged struct {
	Position uint64
	Campaign uuid.UUID
	// Entry is nil if the message could not be read, for the reason in Damage.
	Entry  *events.Entry
	Damage error
}

// Project adds messages in one transaction and moves the checkpoint to a position.
// A message that is damaged, or does not follow its campaign's head, stops that
// campaign and no other.
func (s *Store) Project(ctx context.Context, position uint64, batch []Logged) error {
	writers := map[uuid.UUID]*writer{}
	err := s.write(ctx, func(direct *sql.Tx) error {
		tx := &pipeline{tx: direct}
		defer tx.running.Wait()
		for _, logged := range batch {
			if writers[logged.Campaign] == nil {
				w, err := s.newWriter(tx, logged.Campaign)
				if err != nil {
					return err
				}
				writers[logged.Campaign] = w
			}
			writers[logged.Campaign].take(logged)
		}
		for _, w := range writers {
			if err := w.finish(); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`UPDATE checkpoint SET position = ?`, position)
		return errors.Join(err, tx.drain())
	})
	if err != nil {
		return err
	}
	s.position = position
	for _, w := range writers {
		for ; w != nil; w = w.public {
			s.remember(&w.Reader)
		}
	}
	return nil
}

// writer adds entries to one campaign. After its first error it does nothing
// more, and finish reports that error.
type writer struct {
	Reader
	// saved is the state that the sheets table shows.
	saved *rules.State
	// public writes what players see, once the campaign has secrets.
	public *writer
	err    error
}

func (s *Store) newWriter(tx *pipeline, id uuid.UUID) (*writer, error) {
	c, err := findOrStart(tx.tx, id) // no waiting statement touches a campaign that has no writer yet
	if err != nil {
		return nil, err
	}
	w := s.writerOf(tx, c, c.key)
	if w.saved, err = w.State(); err == nil && c.Sealed {
		w.public = s.writerOf(tx, c, -c.key)
		w.public.saved, err = w.public.State()
	}
	return w, err
}

func (s *Store) writerOf(tx querier, c *Campaign, key int64) *writer {
	if s.readings[key] == nil {
		s.readings[key] = s.registry.NewReadings()
	}
	return &writer{Reader: Reader{Campaign: c, key: key, store: s, tx: tx, readings: s.readings[key]}}
}

func (w *writer) exec(query string, args ...any) {
	if w.err == nil {
		_, w.err = w.tx.Exec(query, args...)
	}
}

func (w *writer) take(logged Logged) {
	if w.err != nil || w.Damage != nil {
		return
	}
	damage := logged.Damage
	if damage == nil {
		damage = logged.Entry.Follows(w.Head)
	}
	if damage != nil {
		w.Damage = &fault.From(damage).Message
		return
	}
	recorded := logged.Entry
	w.exec(`INSERT INTO messages VALUES (?, ?, ?)`, w.key, recorded.Seq, recorded.Message())
	if record := recorded.Body.Record; record != nil && record.Type == events.Founded {
		w.Name = record.Name
		w.exec(`UPDATE campaigns SET name = ?, folded = ? WHERE key = ?`, w.Name, text.Fold(w.Name), w.key)
	}
	if len(recorded.Sealed) > 0 && !w.Sealed {
		w.fork()
	}
	var words string
	if w.public != nil {
		words = w.public.add(recorded, "")
	}
	if len(recorded.Sealed) > 0 {
		words = ""
	}
	w.add(recorded, words)
	if w.public != nil {
		w.public.indexRevealed(recorded.Body)
	}
	if record := recorded.Body.Record; record != nil {
		w.Roster.apply(record)
	}
	w.Head, w.Next, w.Position = recorded.Head(), recorded.Next, logged.Position
}

// add returns the entry's search words. It takes them if they are known, since writing lines is slow.
func (w *writer) add(recorded *events.Entry, words string) string {
	body := w.bodyOf(recorded)
	e := newEntry(recorded, body)
	if e.Target != 0 {
		w.addToTarget(e)
	}
	switch {
	case e.Record != nil:
		e.Consequences.Roster = w.Roster.changeBy(e.Record)
	case e.Ruling != nil:
		w.addRuling(e, body.Ruling)
	case e.IsPlay():
		w.state = w.play(e, w.state)
		w.recent = w.recent.then(e.Place, w.state)
	}
	w.saveEntry(e)
	if words == "" {
		words = w.wordsOf(e)
	}
	w.index(e, words)
	w.indexNewNames(e)
	w.noteDisputes(e)
	if e.Seq%snapshotEvery == 0 {
		w.saveSnapshot(false, events.PlaceOf(e.Seq), w.state)
		w.saveSnapshot(true, events.PlaceOf(e.Seq), w.state)
	}
	return words
}

// play folds an entry into the state before it, and notes on the entry what that changed.
func (r *Reader) play(e *Entry, before *rules.State) *rules.State {
	after := rules.Apply(before, e.Effects())
	e.Changes, e.Battle = nil, 0
	if after != before {
		e.Changes = r.changes(before, after)
	}
	for _, st := range []*rules.State{before, after} {
		if scene := st.Scene(e.Scene); scene != nil && scene.Battle != nil {
			e.Battle = scene.Battle.ID.Entry
		}
	}
	return after
}

// addToTarget files a ruling or a record under the scene and the sheets of the entry it concerns.
func (w *writer) addToTarget(e *Entry) {
	var target *Entry
	if w.err == nil {
		target, w.err = w.Entry(e.Target)
	}
	if target == nil {
		return
	}
	if !e.IsPlay() {
		e.Scene, e.Battle = target.Scene, target.Battle
	}
	w.mention(target, e)
	switch e.Verb {
	case rules.Word(events.Overturn):
		target.OverturnedBy = e.Seq
		w.saveEntry(target)
	case rules.Word(events.Posted):
		target.Post = e.Post
		w.saveEntry(target)
	case rules.Word(events.Revealed):
		target.Revealed = true
		w.saveEntry(target)
	}
}

func (w *writer) saveEntry(e *Entry) {
	e.refersTo = w.refersTo(e.Intent)
	w.exec(saveEntry, append([]any{w.key}, e.columns()...)...)
	w.touch(e.Seq, w.sheetsOf(e))
	w.noteMoves(e)
}

func (w *writer) finish() error {
	for each := w; each != nil; each = each.public {
		if each.saveSheets(); each.err != nil {
			return each.err
		}
	}
	_, err := w.tx.Exec(`UPDATE campaigns SET seq = ?, hash = ?, salt = ?, key_hash = ?, position = ?, damage = ?, roster = ?, sealed = ? WHERE key = ?`,
		w.Head.Seq, w.Head.Hash, w.Next.Salt, w.Next.Key, w.Position, asJSON(&w.Damage), asJSON(&w.Roster), w.Sealed, w.key)
	return err
}
