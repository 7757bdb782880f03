package projections

import (
	"context"
	"time"

	"letopis/internal/history"
	"letopis/rules"
)

// load returns the present moment with its head loaded. The caller holds changing.
func (s *Store) load(c *campaign) (*moment, error) {
	c.lastUsed.Store(time.Now().Unix())
	now := c.now.Load()
	if now.head.Loaded() {
		return now, nil
	}
	head, err := s.readerAt(context.Background(), c, now).Load()
	if err != nil {
		return nil, err
	}
	now = &moment{head, now.later}
	c.now.Store(now)
	return now, nil
}

// trim frees the entries that SQLite now has. If the head is being changed, the next one will be trimmed.
func (c *campaign) trim() {
	if c.changing.TryLock() {
		defer c.changing.Unlock()
		now := c.now.Load()
		c.now.Store(&moment{now.head.Trimmed(rules.Seq(c.stored.Load())), now.later})
	}
}

// A head that has not been used for bareAfter lets go of its latest entries, which are most of it.
const bareAfter = 3 * time.Second

// Evict frees the heads that nobody has used for some time. They are loaded again when needed.
func (s *Store) Evict(after time.Duration) {
	for _, c := range s.all() {
		switch idle := time.Since(time.Unix(c.lastUsed.Load(), 0)); {
		case idle >= after:
			c.shrink((*history.Head).Unloaded)
		case idle >= bareAfter:
			c.shrink((*history.Head).Bare)
		}
	}
}

// shrink passes over a head that is being changed, or that SQLite has yet to store.
func (c *campaign) shrink(smaller func(*history.Head) *history.Head) {
	if !c.changing.TryLock() {
		return
	}
	defer c.changing.Unlock()
	if !c.flushing.TryLock() {
		return
	}
	defer c.flushing.Unlock()
	if now := c.now.Load(); now.head.Loaded() && !c.isAhead(now.head) {
		c.now.Store(&moment{smaller(now.head), now.later})
	}
}
