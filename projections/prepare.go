package projections

import (
	"letopis/events"
	"letopis/internal/history"
)

// maxUnstored bounds the entries that a campaign holds only in memory. Past it, a write waits for SQLite.
const maxUnstored = 1000

// Prepared is a campaign's next head, made before its entry is appended to the log.
// So an entry that cannot be applied is refused, and never recorded.
type Prepared struct {
	reader *Reader
	head   *history.Head
}

// Prepare applies an entry that follows the reader's head. Nobody sees it until [Prepared.Publish].
func (r *Reader) Prepare(e *events.Entry) (*Prepared, error) {
	if r.Head.Seq-r.source.Stored() >= maxUnstored {
		if err := r.awaitIndex(); err != nil {
			return nil, err
		}
	}
	head, err := r.Apply(e)
	if err != nil {
		return nil, err
	}
	return &Prepared{r, head}, nil
}

// Publish shows the head to all, once its entry has a position in the log.
func (p *Prepared) Publish(position uint64) error {
	s, c := p.reader.source.store, p.reader.source.campaign
	c.changing.Lock()
	defer c.changing.Unlock()
	// The entry may have been read back from the log meanwhile.
	if now := c.now.Load().head; now.Head == p.reader.Head {
		p.head.Position, p.head.Damage = position, now.Damage
		if err := s.publish(c, p.head); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.progress.note(position)
	return nil
}
