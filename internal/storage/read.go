package storage

import (
	"context"

	"github.com/google/uuid"

	"letopis/projections"
)

// Read gives work a campaign as it stands. Work may run again: see [Storage.withStore].
func (s *Storage) Read(ctx context.Context, id uuid.UUID, work func(*projections.Reader) error) error {
	return s.withStore(ctx, func(st *store) error {
		r, err := st.Reader(ctx, id)
		if err != nil {
			return err
		}
		s.markUnfinished(r.Campaign)
		return work(r)
	})
}

// Flush returns once SQLite has all that has been applied.
func (s *Storage) Flush(ctx context.Context) error {
	return s.withStore(ctx, func(st *store) error { return st.Flush() })
}

// Campaigns lists them all, oldest first.
func (s *Storage) Campaigns(ctx context.Context) ([]*projections.Campaign, error) {
	if err := s.catchUpIfBehind(ctx); err != nil {
		return nil, err
	}
	return s.Known(ctx)
}

// Clocks returns the clocks of deadlines, by campaign, as far as this server has followed the log.
func (s *Storage) Clocks() map[uuid.UUID][]projections.Clock { return s.current().Clocks() }

// Lag counts the entries that SQLite does not have yet.
func (s *Storage) Lag() int64 { return s.current().Lag() }

// Known is [Storage.Campaigns] from memory alone, so it answers when the log does not.
func (s *Storage) Known(ctx context.Context) ([]*projections.Campaign, error) {
	all, err := s.current().Campaigns(ctx)
	for _, c := range all {
		s.markUnfinished(c)
	}
	return all, err
}

// Find returns the campaign with an id or a name, or nil. A request starts with it, and so reads
// every entry that any server has acknowledged before.
func (s *Storage) Find(ctx context.Context, idOrName string) (*projections.Campaign, error) {
	c, err := s.current().Find(ctx, idOrName)
	switch {
	case err != nil:
	case c != nil && s.Journal.Shared():
		err = s.catchUpOne(ctx, c.ID)
	default:
		err = s.catchUpIfBehind(ctx)
	}
	if err != nil {
		return nil, err
	}
	if c, err = s.current().Find(ctx, idOrName); c != nil {
		s.markUnfinished(c)
	}
	return c, err
}
