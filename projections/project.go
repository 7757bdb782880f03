package projections

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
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

// Project is [Store.Apply] and [Store.Flush], and moves the checkpoint to a position, even backward.
func (s *Store) Project(_ context.Context, position uint64, batch []Logged) error {
	if err := s.Apply(position, batch); err != nil {
		return err
	}
	s.mu.Lock()
	s.progress.applied = position
	s.mu.Unlock()
	return s.Flush()
}

// Apply adds messages to their campaigns' heads, passing over those that they have. SQLite follows in a
// moment. Through is a position up to which no other message is missing, or 0. A message that is
// damaged, does not follow its campaign's head or cannot be applied stops that campaign and no other.
func (s *Store) Apply(through uint64, batch []Logged) error {
	s.writes.Store(true)
	var order []*campaign
	each := map[*campaign][]Logged{}
	for _, logged := range batch {
		c := s.findOrStart(logged.Campaign)
		if each[c] = append(each[c], logged); len(each[c]) == 1 {
			order = append(order, c)
		}
	}
	for _, c := range order {
		if err := s.applyTo(c, each[c]); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.progress.reach(through)
	for _, logged := range batch {
		s.progress.note(logged.Position)
	}
	return nil
}

func (s *Store) applyTo(c *campaign, batch []Logged) error {
	c.changing.Lock()
	defer c.changing.Unlock()
	head := c.now.Load().head
	batch = slices.DeleteFunc(batch, func(l Logged) bool { return l.Position != 0 && l.Position <= head.Position })
	if len(batch) == 0 || head.Damage != nil {
		return nil
	}
	var entries []*events.Entry
	var damage error
	for i := 0; i < len(batch) && damage == nil; i++ {
		if damage = batch[i].Damage; damage == nil {
			entries = append(entries, batch[i].Entry)
		}
	}
	now, err := s.load(c)
	if err != nil {
		return err
	}
	// What is in the log must be applied, whoever is waiting for it.
	next, err := s.readerAt(context.Background(), c, now).Apply(entries...)
	if applied := next.Head.Seq - head.Head.Seq; applied > 0 {
		next.Position = batch[applied-1].Position
	}
	switch {
	case ofFile(err):
		return err
	case err != nil:
		next.Damage = whyUnusable(head.ID, next.Head.Seq+1, err)
	case damage != nil:
		next.Damage = &fault.From(damage).Message
	}
	return s.publish(c, next)
}

var unusable = text.Say("entry {1} has the right hashes, but Letopis cannot use it: {2}", "у записи {1} верные хеши, но Letopis не может её применить: {2}")

func whyUnusable(campaign uuid.UUID, seq rules.Seq, err error) *rules.Message {
	if fault.Is(err, fault.CodeCorrupt) {
		return &fault.From(err).Message
	}
	if failure, ok := errors.AsType[*fault.Panic](err); ok {
		slog.Debug("an entry cannot be applied", "campaign", campaign, "entry", seq, "stack", failure.Stack)
	}
	return new(unusable.With(seq, err.Error()))
}

// publish makes a head the present one. The caller holds changing.
func (s *Store) publish(c *campaign, head *history.Head) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return ErrClosed
	}
	s.writes.Store(true)
	old := c.now.Load()
	later := old.later
	for _, step := range head.StepsAfter(old.head.Head.Seq) {
		if step.Was != nil {
			next := &rewrite{was: step.Was}
			later.next.Store(next)
			later = next
		}
	}
	if head.Name != old.head.Name {
		s.unname(c, old.head.Name)
		s.name(c, head.Name)
	}
	if _, behind := s.progress.behind[c]; !behind {
		s.progress.behind[c] = s.progress.applied
	}
	c.now.Store(&moment{head, later})
	s.scheduleFlush(c)
	return nil
}

// MarkDamaged stops a campaign taking entries. It keeps the first reason given.
func (s *Store) MarkDamaged(_ context.Context, id uuid.UUID, why rules.Message) error {
	c := s.findOrStart(id)
	if err := s.stop(c, why); err != nil {
		return err
	}
	return s.flush(c)
}

func (s *Store) stop(c *campaign, why rules.Message) error {
	c.changing.Lock()
	defer c.changing.Unlock()
	stopped := *c.now.Load().head
	if stopped.Damage != nil {
		return nil
	}
	stopped.Damage = &why
	return s.publish(c, &stopped)
}
