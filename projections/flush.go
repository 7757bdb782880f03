package projections

import (
	"errors"
	"maps"
	"slices"
	"time"

	"letopis/internal/history"
)

// A quiet store writes each entry at once. A busy one gathers them, since
// a transaction costs about as much as a dozen entries.
const (
	flushesPerSecond = 10
	flushBurst       = 20
	maxLag           = 500 * time.Millisecond
	retryAfter       = time.Second
)

func (s *Store) scheduleFlush(c *campaign) {
	if c.scheduled.Swap(true) {
		return
	}
	turn := s.pace.Reserve()
	if turn.Delay() > maxLag {
		turn.Cancel()
	}
	time.AfterFunc(min(turn.Delay(), maxLag), func() { s.flushInBackground(c) })
}

func (s *Store) flushInBackground(c *campaign) {
	c.scheduled.Store(false)
	if err := s.flush(c); err != nil && !errors.Is(err, ErrClosed) && !c.scheduled.Swap(true) {
		time.AfterFunc(retryAfter, func() { s.flushInBackground(c) })
	}
}

// Flush returns once SQLite has all that has been applied.
func (s *Store) Flush() error {
	s.mu.Lock()
	behind := slices.SortedFunc(maps.Keys(s.progress.behind), byKey)
	s.mu.Unlock()
	return s.flush(behind...)
}

// Failure returns why SQLite has stopped following the log, if it has.
func (s *Store) Failure() error {
	for _, c := range s.all() {
		if err := c.failure.Load(); err != nil {
			return *err
		}
	}
	return nil
}

// isAhead is called with flushing held.
func (c *campaign) isAhead(head *history.Head) bool {
	return c.saved == nil || c.saved.Head != head.Head || c.saved.Damage != head.Damage
}

// flush stores campaigns, given in the order of their keys, in one transaction.
// The rows are worked out first, so that other campaigns wait only for SQLite itself.
func (s *Store) flush(campaigns ...*campaign) error {
	var statements []statement
	heads := map[*campaign]*history.Head{}
	for _, c := range campaigns {
		c.flushing.Lock()
		defer c.flushing.Unlock()
		head := c.now.Load().head
		if !c.isAhead(head) {
			continue
		}
		w := s.newWriter(c, head)
		if err := w.write(); err != nil {
			return err
		}
		if statements, heads[c] = append(statements, w.statements...), head; w.damage != nil {
			_ = s.stop(c, *w.damage) // fails only as the store closes, and the campaign's row has the reason too
		}
	}
	err := s.commit(statements, heads)
	for c := range heads {
		if c.failure.Store(nil); err != nil {
			c.failure.Store(&err)
		}
		c.trim()
	}
	return err
}

func (s *Store) commit(statements []statement, heads map[*campaign]*history.Head) error {
	if len(heads) == 0 && !s.checkpointIsDue() {
		return nil
	}
	s.db.writing.Lock()
	defer s.db.writing.Unlock()
	position := s.checkpointWith(heads)
	if err := s.db.write(append(statements, statement{`UPDATE checkpoint SET position = ?`, row{int64(position)}})); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.progress.stored = position
	for c, head := range heads {
		c.saved = head.Unloaded()
		c.stored.Store(int64(head.Head.Seq))
		if s.progress.behind[c] = max(s.progress.behind[c], head.Position); !c.isAhead(c.now.Load().head) {
			delete(s.progress.behind, c)
		}
	}
	return nil
}

// checkpointIsDue is true after messages that changed no campaign.
func (s *Store) checkpointIsDue() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.progress.behind) == 0 && s.progress.stored != s.progress.applied
}

// checkpointWith returns the position up to which SQLite will lack nothing, once it has the heads.
func (s *Store) checkpointWith(heads map[*campaign]*history.Head) uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	position := s.progress.applied
	for c, complete := range s.progress.behind {
		switch head := heads[c]; {
		case head == nil:
			position = min(position, complete)
		case head.Head != c.now.Load().head.Head:
			position = min(position, max(complete, head.Position))
		}
	}
	return position
}
